import * as z from 'zod';
import type { Audience } from '../policies/public';
import { addDays, addYear } from '../site/calendar';
import { earlierPeriodsOf, employmentOn } from './employment';
import { lessons } from './lessons';
import { type Person, responsibilityOf } from './roster';

/** The time to read a changed policy, and the notice before a lesson falls due again. HIPAA sets neither. */
export const NOTICE_DAYS = 30;
export const CONFIDENTIALITY = { slug: 'confidentiality', title: 'Confidentiality agreement' };

export const obligation = z.object({
  kind: z.enum(['confidentiality', 'policy', 'lesson']),
  slug: z.string(),
  title: z.string(),
  state: z.enum(['done', 'due', 'overdue']),
  dueDate: z
    .string()
    .nullable()
    .describe('By the practice’s calendar. For a lesson that is done, when it is due again'),
  doneOn: z.string().nullable().describe('The last time that counts. A lesson can be due again and have one'),
  edition: z.number().optional().describe('Of a policy: the one in force'),
  outside: z
    .object({ enteredOn: z.string(), hasProof: z.boolean() })
    .optional()
    .describe('Of a lesson: `doneOn` is that of training taken elsewhere'),
});
export type Obligation = z.infer<typeof obligation>;

/** The last time that one person did each thing, by slug. */
export interface Completions {
  confidentialityOn?: string;
  policies: Record<string, { edition: number; on: string }>;
  lessons: Record<string, string>;
  /** A lesson was also passed before its day in `lessons`. */
  hasRetaken?: true;
  /** Details of the lessons whose last completion was training taken elsewhere. */
  outside?: Record<string, Obligation['outside']>;
}

export interface PolicyInForce {
  slug: string;
  title: string;
  audience: Audience;
  edition: number;
  /** The last edition that staff had to read, and when it took effect. */
  lastMaterial: number;
  lastMaterialOn: string;
}

export interface Requirements {
  today: string;
  policies: PolicyInForce[];
  /** The days that the practice's policy gives a new hire. */
  trainingDays: number;
}

const AUDIENCES: Record<ReturnType<typeof responsibilityOf>, Audience[]> = {
  staff: ['everyone'],
  it: ['everyone', 'it'],
  manager: ['everyone', 'officers'],
  both: ['everyone', 'officers', 'it'],
};

const later = (a: string, b: string): string => (a > b ? a : b);

/** What one person owes and has done. Someone who has left, or has not started, owes nothing. `listedOn` is the day when they were put on the roster. */
export function obligationsOf(
  person: Person & { listedOn: string },
  done: Completions,
  { today, policies, trainingDays }: Requirements,
): Obligation[] {
  if (employmentOn(person, today) !== 'current') return [];
  const audiences = AUDIENCES[responsibilityOf(person)];
  const startDue = later(addDays(person.startedOn || person.listedOn, trainingDays), person.listedOn);
  // After a rehire, nothing from an earlier period counts.
  const countsAfter = earlierPeriodsOf(person).reduce((last, { leftOn }) => later(last, leftOn), '');
  const counted = (day: string | undefined): string | null => (day && day > countsAfter ? day : null);
  const owed = (dueDate: string): Pick<Obligation, 'state' | 'dueDate'> => ({
    dueDate,
    state: dueDate < today ? 'overdue' : 'due',
  });
  const once = (doneOn: string | null, dueDate: string): Pick<Obligation, 'state' | 'dueDate' | 'doneOn'> =>
    doneOn ? { doneOn, state: 'done', dueDate: null } : { doneOn, ...owed(dueDate) };

  function policyObligation({ slug, title, edition, lastMaterial, lastMaterialOn }: PolicyInForce): Obligation {
    const signed = done.policies[slug];
    const doneOn = signed && signed.edition >= lastMaterial ? counted(signed.on) : null;
    const dueDate =
      lastMaterialOn > (person.startedOn || person.listedOn) ? addDays(lastMaterialOn, NOTICE_DAYS) : startDue;
    return { kind: 'policy', slug, title, edition, ...once(doneOn, later(dueDate, startDue)) };
  }

  function lessonObligation({ slug, title }: (typeof lessons)[number]): Obligation {
    const doneOn = counted(done.lessons[slug]);
    const dueDate = doneOn ? addYear(doneOn) : startDue;
    const isFresh = doneOn !== null && addDays(dueDate, -NOTICE_DAYS) > today;
    const outside = doneOn ? done.outside?.[slug] : undefined;
    const state = isFresh ? { state: 'done' as const, dueDate } : owed(dueDate);
    return { kind: 'lesson', slug, title: title.en, doneOn, ...state, ...(outside && { outside }) };
  }

  return [
    { kind: 'confidentiality', ...CONFIDENTIALITY, ...once(counted(done.confidentialityOn), startDue) },
    ...lessons
      .filter(({ audience }) => audience === 'everyone' || audiences.includes('officers'))
      .map(lessonObligation),
    ...policies.filter(({ audience }) => audiences.includes(audience)).map(policyObligation),
  ];
}

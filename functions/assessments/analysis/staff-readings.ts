import type { Reading } from '../../../shared/assessments/basis';
import { formatCount, formatNumber, pluralize } from '../../../shared/text/format';
import type { Obligation } from '../../../shared/workforce/public';
import { starterId } from '../../questions/public';
import type { Facts } from './conditions';
import type { LeavingReadingRule, StaffReadingRule } from './rules';

// A contributor can be given these questions, and a report goes to outsiders, so a message counts people and names none.

type Verdict = Omit<Reading, 'categoryId' | 'systemIds' | 'vendorIds'>;

interface Holder {
  id: string;
  obligations: Obligation[];
}

const GRID = '/staff?tab=training';

const WORDS = {
  lesson: {
    done: 'Training on this is on record',
    lacking: 'overdue for training on this. Training taken elsewhere counts once it is recorded.',
  },
  confidentiality: {
    done: 'A signed confidentiality agreement is on record',
    lacking: 'overdue to sign the confidentiality agreement.',
  },
};

function toReading(question: string, verdict: Verdict | undefined): Reading | undefined {
  return verdict && { categoryId: starterId(question), ...verdict, systemIds: [], vendorIds: [] };
}

function against(lacking: Holder[], people: Holder[], words: string): Verdict {
  const share = `${formatNumber(lacking.length)} of ${formatCount(people.length, 'person')} on the roster`;
  return {
    answer: lacking.length === people.length ? 'no' : 'partly',
    // The staff may have done this without a record of it.
    isProposed: false,
    message: `${share} ${pluralize(lacking.length, 'is', 'are')} ${words}`,
    recordIds: lacking.map(({ id }) => id),
    correction: { label: 'See who is behind', address: GRID },
  };
}

function having(people: Holder[], matches: (obligation: Obligation) => boolean): Holder[] {
  return people.filter(({ obligations }) => obligations.some(matches));
}

/** A newcomer whose deadline has not passed counts neither for a Yes nor against it. */
function readDone({ staff, settles = false }: StaffReadingRule, people: Holder[]): Verdict | undefined {
  const lacking = having(people, ({ state, doneOn }) => state === 'overdue' && !doneOn);
  if (lacking.length > 0) return against(lacking, people, WORDS[staff].lacking);
  if (having(people, ({ doneOn }) => !doneOn).length > 0) return undefined;
  const unproved = having(people, ({ outside }) => outside?.hasProof === false).length;
  const caveat =
    unproved > 0 ? ` For ${formatCount(unproved, 'person')}, it was taken elsewhere and has no proof.` : '';
  return {
    answer: 'yes',
    isProposed: settles && unproved === 0,
    message: `${WORDS[staff].done} for everyone on the roster (${formatCount(people.length, 'person')}).${caveat}`,
    evidence: [{ label: 'The staff’s training and signatures', address: GRID }],
  };
}

/** A renewal that is not yet due does not show that any was made, so this says nothing for a Yes. */
function readRenewals(people: Holder[]): Verdict | undefined {
  const lapsed = having(people, ({ state, doneOn }) => state === 'overdue' && doneOn !== null);
  return lapsed.length > 0 ? against(lapsed, people, 'overdue to repeat training from over a year ago.') : undefined;
}

/** What the roster says about a question on training or signatures. Of an empty roster, nothing is said. */
export function readStaff(rule: StaffReadingRule, { staff }: Facts): Reading | undefined {
  const isAsked = ({ kind, slug }: Obligation): boolean =>
    kind === rule.staff && (rule.lessons?.includes(slug) ?? true);
  const people = (staff?.people ?? [])
    .map(({ id, obligations }) => ({ id, obligations: obligations.filter(isAsked) }))
    .filter(({ obligations }) => obligations.length > 0);
  if (people.length === 0) return undefined;
  return toReading(rule.question, rule.renewed ? readRenewals(people) : readDone(rule, people));
}

/** A tick does not say when the step was taken, so this never proposes a Yes. */
export function readLeavings({ question, leaving }: LeavingReadingRule, { staff }: Facts): Reading | undefined {
  const steps = staff?.leavingSteps.filter(({ subject }) => subject === leaving) ?? [];
  if (steps.length === 0) return undefined;
  const open = steps.filter(({ isDone }) => !isDone);
  const named = open.length > 0 ? open : steps;
  const leavers = [...new Set(named.map(({ personId }) => personId))];
  const who = formatCount(leavers.length, 'person who has left', 'people who have left');
  const what = leaving === 'access' ? 'access to every system has ended' : 'keys and devices are back';
  if (open.length === 0)
    return toReading(question, {
      answer: 'yes',
      isProposed: false,
      message: `For ${who}, the leaving checklist shows that ${what}.`,
      evidence: [{ label: 'The roster’s leaving checklists', address: '/staff' }],
    });
  return toReading(question, {
    answer: 'partly',
    isProposed: false,
    message: `For ${who}, the leaving checklist does not show that ${what}.`,
    recordIds: leavers,
    correction: { label: 'Open the checklist', address: `/staff/${leavers[0]}` },
  });
}

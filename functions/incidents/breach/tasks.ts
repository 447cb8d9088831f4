import type { Breach, Deadline } from '../../../shared/incidents/breach/schemas';
import { incidentAddress, incidentReference } from '../../../shared/incidents/register';
import { addDays, dayIn, formatCalendarDay } from '../../../shared/site/calendar';
import { isInPart } from '../../lib/http/list-parts';
import { derivedId } from '../../lib/ids';
import { readSummary, type SummaryCache } from '../../lib/store/summaries';
import type { Table } from '../../lib/store/table';
import { byPractice, readByPractice } from '../../lib/tasks/figures';
import { countTasks, type NewTask, type ReadFigures, type TaskSource } from '../../lib/tasks/sources';
import { readProfile } from '../../practices/public';
import { readIncidents } from '../store';
import { earliest } from './clocks';
import { BREACH_COUNTS, breachCountKey, type BreachCounts } from './count-cache';
import { breachRules } from './rules';
import { readBreaches } from './store';

/** Raise the number when `tasksOf` or `assess` changes. */
const COUNT_VERSION = derivedId(2, breachRules);
const SUGGESTED = 'The date is only a suggestion.';

/**
 * The suggested date for a notice without a legal deadline. The credit agencies' notice gets none during a police
 * delay: it follows Florida's letters, but the law may not delay it with them.
 */
function suggestionFor(
  { duty }: Deadline,
  { federal, deadlines, notices, today }: Breach,
): [detail: string, day: string | null] {
  const usual = addDays(federal.clockStartsOn, breachRules.suggestedDays);
  const letters = duty === 'fl-credit-agencies' ? deadlines.find((each) => each.duty === 'fl-individuals') : undefined;
  const { heldUntil = usual, noticeIds = [] } = letters ?? {};
  if (heldUntil <= usual) return [SUGGESTED, usual];
  const mailedOn = notices.filter(({ id }) => noticeIds.includes(id)).map(({ sentOn }) => sentOn);
  const freeOn = earliest(heldUntil, ...mailedOn);
  if (freeOn <= today) return [SUGGESTED, freeOn > usual ? freeOn : usual];
  return [
    `It is due without unreasonable delay. The letters are held until ${formatCalendarDay(heldUntil)}: ask the police and a lawyer now whether this must wait too.`,
    null,
  ];
}

/** A task names its incident only by its reference, since everything else about it may be patient data. */
function tasksOf(practiceId: string, breach: Breach): NewTask[] {
  const { incidentId, federal, florida, deadlines, today } = breach;
  const reference = incidentReference({ id: incidentId });
  const task = (kind: string, key: string, title: string, detail: string, dueDate: string | null): NewTask => ({
    kind,
    id: `${incidentId}/${key}`,
    title,
    detail: `${reference}. ${detail}`,
    dueDate,
    address: incidentAddress(practiceId, incidentId),
  });
  const open = deadlines.filter(({ doneOn }) => !doneOn);
  const isCertain = ({ onlyIf }: Deadline): boolean => !onlyIf;
  const tasks = open.filter(isCertain).map((deadline) => {
    const { key, duty, law, title, citation, dueOn, heldUntil } = deadline;
    const basis =
      law === 'other' ? 'Its law was not checked.' : `Required by ${law === 'federal' ? '45 CFR ' : ''}${citation}.`;
    const hold = heldUntil && heldUntil > today ? ` Do not send it before ${formatCalendarDay(heldUntil)}.` : '';
    const kind = duty === 'hhs-annual' ? 'breach-log' : 'breach-notice';
    if (dueOn) return task(kind, key, title, basis + hold, dueOn);
    const [detail, day] = suggestionFor(deadline, breach);
    return task(kind, key, title, `${basis} ${detail}`, day);
  });
  const soonest = (among: Deadline[]): string | undefined => {
    const [first, ...others] = among.flatMap(({ dueOn }) => dueOn ?? []);
    return first && earliest(first, ...others);
  };
  const presumed = open.filter(({ law }) => law !== 'other' && { federal, florida }[law].status === 'presumed');
  const decideBy = soonest(presumed);
  const countBy = soonest(open.filter((deadline) => !isCertain(deadline)));
  if (decideBy) {
    const detail = 'It counts as one until an owner or your consultant signs otherwise.';
    tasks.push(task('breach-decision', 'decide', 'Decide whether an incident is a breach', detail, decideBy));
  }
  if (countBy && (!decideBy || countBy < decideBy)) {
    const detail = 'More notices may be due by this date, depending on the numbers.';
    tasks.push(task('breach-notice', 'count', 'Finish counting the people affected', detail, countBy));
  }
  return tasks;
}

async function readTasks(table: Table, practiceId: string): Promise<NewTask[]> {
  const breaches = await readBreaches(table, practiceId, await readIncidents(table, practiceId));
  return breaches.flatMap((breach) => tasksOf(practiceId, breach));
}

async function countBreachTasks(table: Table, practiceId: string): Promise<BreachCounts> {
  // Taken before the count, so that one which runs past midnight is not kept for the new day.
  const day = dayIn((await readProfile(table, practiceId)).timeZone);
  const tasks = await readTasks(table, practiceId);
  return { counts: countTasks(tasks), onlyOn: tasks.length > 0 ? day : undefined };
}

const readBreachFigures: ReadFigures = async (firmTable, practices, factCaches) => {
  const [caches, facts] = await Promise.all([
    readByPractice<SummaryCache<BreachCounts>>(firmTable, BREACH_COUNTS, practices).then(byPractice),
    factCaches.then(byPractice),
  ]);
  return async (practiceId, today, { table }) => {
    // Logging an incident creates the facts' cache, so a practice without that has no incident.
    if (!facts.has(practiceId)) return { counts: {} };
    const stored = caches.get(practiceId) ?? breachCountKey(practiceId);
    const cache = (stored.cachedSummary?.onlyOn ?? today) === today ? stored : { ...stored, cachedSummary: undefined };
    const { counts } = await readSummary(table, cache, COUNT_VERSION, () => countBreachTasks(table, practiceId));
    return { counts };
  };
};

export const breachTasks: TaskSource = {
  permission: 'incidents.read',
  kinds: {
    'breach-decision': {
      waitsFor: 'practice',
      attention: { rank: 4, place: 'incidents', one: 'incident to decide', many: 'incidents to decide' },
    },
    'breach-notice': {
      waitsFor: 'practice',
      attention: { rank: 5, place: 'incidents', one: 'incident task', many: 'incident tasks' },
    },
    'breach-log': {
      waitsFor: 'practice',
      attention: {
        rank: 6,
        place: 'incidents',
        withinDays: 60,
        one: 'yearly report entry due',
        many: 'yearly report entries due',
      },
    },
  },
  list: async ({ table }, practiceId, part) =>
    (await readTasks(table, practiceId)).filter(({ id }) => isInPart(id, part)),
  followsFacts: true,
  figures: readBreachFigures,
  grants: {
    writes: ['SUMMARIES#incidents'],
    reads: ['INCIDENTS#*', 'BREACHES#*', 'PROFILE#*', 'SUMMARIES#facts'],
  },
};

import pMap from 'p-map';
import type { Values } from '../../shared/api/registers/definition';
import type { Scope } from '../../shared/scope/public';
import { addMonths } from '../../shared/site/calendar';
import { earlierPeriodsOf, employmentOn, workedOn } from '../../shared/workforce/employment';
import type { Leaving } from '../../shared/workforce/leaving-routes';
import {
  type Completions,
  type Obligation,
  obligationsOf,
  type PolicyInForce,
} from '../../shared/workforce/obligations';
import { type Person, roster } from '../../shared/workforce/roster';
import { type Training, training } from '../../shared/workforce/training';
import type { Cutoff } from '../lib/cutoff';
import type { RecordItem } from '../lib/registers/items';
import { type Entered, type ListAsOf, listAsOf } from '../lib/registers/list-as-of';
import { readPastRecords } from '../lib/registers/past-records';
import type { Table } from '../lib/store/table';
import { listSigned, NONE_COMPLETED, readCompletionsOf, withCompletion } from './completions';
import { leavingsOf } from './leaving/checklist';
import { readMarksOf } from './leaving/marks';
import { rosterStore } from './roster';
import { creditsOf, withOutsideTraining } from './training/credit';
import { trainingStore } from './training/store';

export interface StaffAsOf {
  roster: ListAsOf<Person>;
  training: ListAsOf<Training>;
  /** Those who worked there on the day. Nobody is given time to catch up, so go by `doneOn`. */
  staff: (Entered<Person> & { obligations: Obligation[] })[];
  /** The leavings of the twelve months up to the day. */
  leavings: (Leaving & { person: Person })[];
  /** Each person's last pass of a lesson, where that came after the cutoff. */
  passesSince: { personId: string; slug: string; on: string }[];
}

/** Signatures are read only for someone who has signed or passed something since. */
async function completionsOn(
  table: Table,
  { practiceId, personId, day }: { practiceId: string; personId: string; day: string },
  latest: Completions = NONE_COMPLETED,
): Promise<Completions> {
  const { confidentialityOn = '', lessons, policies } = latest;
  const days = [confidentialityOn, ...Object.values(lessons), ...Object.values(policies).map(({ on }) => on)];
  if (days.every((each) => each <= day)) return latest;
  const signed = await listSigned(table, practiceId, personId);
  return signed.filter(({ on }) => on <= day).reduceRight<Completions>(withCompletion, NONE_COMPLETED);
}

/** Whether someone could have passed a lesson after the cutoff. A leaver needs a later edit to get a new link. */
function mayPassAfter(person: RecordItem, { day, isByThen }: Cutoff): boolean {
  const isGone = person.isDeleted ?? employmentOn(person as Values, day) === 'left';
  return !isGone || !person.saved || !isByThen(person.saved.at);
}

/** The staff, by what had been entered at the cutoff. `policies` and `systems` are those of that day. */
export async function readStaffAsOf(
  table: Table,
  practiceId: string,
  cutoff: Cutoff,
  { policies, systems }: { policies: PolicyInForce[]; systems: Scope['systems'] },
): Promise<StaffAsOf> {
  const { day, timeZone, isByThen } = cutoff;
  const [pastRoster, pastTraining] = await Promise.all([
    readPastRecords({ table, store: rosterStore, practiceId }, cutoff),
    readPastRecords({ table, store: trainingStore, practiceId }, cutoff),
  ]);
  const [people, records] = [listAsOf(pastRoster, roster, cutoff), listAsOf(pastTraining, training, cutoff)];
  const staff = people.entries.filter((person) => workedOn(person, day));
  const yearBefore = addMonths(day, -12);
  const isOfYear = ({ leftOn }: Pick<Person, 'leftOn'>): boolean => leftOn >= yearBefore && leftOn <= day;
  const leavers = people.entries.filter((person) => [...earlierPeriodsOf(person), person].some(isOfYear));
  const [completions, allMarks] = await Promise.all([
    readCompletionsOf(table, practiceId, [
      ...staff,
      ...pastRoster.present.all.filter((each) => mayPassAfter(each, cutoff)),
    ]),
    readMarksOf(table, practiceId, leavers),
  ]);
  const outside = creditsOf(records.entries);
  async function withObligations(person: Entered<Person>): Promise<StaffAsOf['staff'][number]> {
    const own = await completionsOn(table, { practiceId, personId: person.id, day }, completions.get(person.id));
    const done = withOutsideTraining(own, outside[person.id], timeZone);
    // Someone's last day counts as a day of work here, though their access ends on it.
    const atWork = { ...person, startedOn: '', leftOn: '', listedOn: day };
    return { ...person, obligations: obligationsOf(atWork, done, { today: day, policies, trainingDays: 0 }) };
  }
  const marks = new Map([...allMarks].map(([id, own]) => [id, own.filter(({ by }) => isByThen(by.at))]));
  const facts = { roster: people.entries, systems, marks, timeZone, accounts: [] };
  return {
    roster: people,
    training: records,
    staff: await pMap(staff, withObligations, { concurrency: 8 }),
    leavings: leavers.flatMap((person) =>
      leavingsOf(person, facts, day)
        .filter(isOfYear)
        .map((each) => ({ ...each, person })),
    ),
    passesSince: [...completions.keys()]
      .sort()
      .flatMap((personId) =>
        Object.entries(completions.get(personId)?.lessons ?? {}).flatMap(([slug, on]) =>
          on > day ? { personId, slug, on } : [],
        ),
      ),
  };
}

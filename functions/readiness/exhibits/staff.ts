import { presentEntries } from '../../lib/registers/list-as-of';
import { formatCount } from '../../../shared/text/format';
import { systemOptions } from '../../../shared/workforce/public';
import { groupBy } from '../../lib/lists';
import type { Cell } from '../../lib/typeset/blocks';
import { bold, cell, chip, labeled, muted, paragraph, table } from '../../lib/typeset/builders';
import type { Records } from '../records';
import { dayText, type FoundExhibit, listingSince, listingThen, nameOf, tableOr } from './exhibit';

const TITLES_SHOWN = 4;

export type Member = Records['staff'][number];

export function personCell({ asked }: Records, { id, name, jobTitle, startedOn }: Member): Cell {
  const facts = [jobTitle, startedOn && `since ${dayText(startedOn)}`].filter(Boolean).join(', ');
  return cell(
    bold(name),
    facts && muted(facts),
    asked?.personIds.includes(id) && chip('In the incident', 'warnStrong'),
  );
}

/** Names people as the roster did on the day, or else as it does now. */
export function staffNames({ roster }: Records): (ids: string[]) => string {
  const names = new Map([...presentEntries(roster), ...roster.entries].map(({ id, name }) => [id, name]));
  return (ids) => ids.map((id) => names.get(id) ?? 'Someone deleted from the roster').join('; ');
}

/** A line for each day of signing, and one that names what is not signed. */
function signaturesCell({ obligations }: Member): Cell {
  const owed = obligations.filter(({ kind }) => kind === 'policy');
  const byDay = [...groupBy(owed, ({ doneOn }) => doneOn ?? 'none')].sort(([a], [b]) => a.localeCompare(b));
  const signedCount = owed.filter(({ doneOn }) => doneOn).length;
  return cell(
    bold(`${signedCount} of ${owed.length} signed`),
    ...byDay.map(([day, signed]) => {
      const titles = signed.map(({ title }) => title).join('; ');
      if (day === 'none') return paragraph('cell', bold('Not signed: ', 'bad'), titles);
      return labeled(
        `Signed ${dayText(day)}`,
        signed.length > TITLES_SHOWN ? formatCount(signed.length, 'policy', 'policies') : titles,
      );
    }),
  );
}

function policyRows({ staff }: Records): Cell[][] {
  const owed = staff.flatMap(({ obligations }) => obligations.filter(({ kind }) => kind === 'policy'));
  return [...groupBy(owed, ({ title }) => title)].map(([title, all]) => [
    cell(title),
    cell(String(all[0]?.edition)),
    cell(`${all.filter(({ doneOn }) => doneOn).length} of ${all.length}`),
  ]);
}

export function signaturesExhibit(records: Records): FoundExhibit | undefined {
  const { staff } = records;
  const days = staff.flatMap(({ obligations }) =>
    obligations.flatMap(({ kind, doneOn }) => (kind === 'policy' && doneOn) || []),
  );
  if (days.length === 0) return undefined;
  return listingThen(records, {
    id: 'signatures',
    title: 'The staff’s signatures on the policies',
    about:
      'Everyone who worked at the practice on this day, with the policies that were theirs to read. Each signed through a personal link, and the portal set the date. A signature counts until its policy changes materially.',
    entered: days,
    compose: () => [
      table(
        { Person: 150, Policies: 350 },
        staff.map((person) => [personCell(records, person), signaturesCell(person)]),
      ),
      paragraph('heading', 'By policy'),
      table({ Policy: 330, Edition: 60, 'Signed by its readers': 110 }, policyRows(records), 'compact'),
    ],
  });
}

/** Those of the twelve months up to the day, without people who were long gone when they were listed. */
export function recentLeavings({ leavings }: Records): Records['leavings'] {
  return leavings.filter(({ state }) => state !== 'long-gone');
}

export function accessExhibit(records: Records): FoundExhibit | undefined {
  const { staff, systems, day, dayOf } = records;
  if (staff.length === 0) return undefined;
  const leavings = recentLeavings(records);
  const choices = systemOptions(systems.entries, day);
  const accessRow = (person: Member): Cell[] => [
    personCell(records, person),
    cell(
      choices
        .filter(({ id }) => person.systemIds.includes(id))
        .map(({ name }) => name)
        .join('; ') || muted('None recorded'),
    ),
    cell(dayText(person.enteredOn)),
  ];
  const leavingRow = ({ person, leftOn, steps }: (typeof leavings)[number]): Cell[] => [
    cell(bold(person.name), muted(`Left ${dayText(leftOn)}`)),
    cell(
      ...steps.map(({ title, done }) =>
        labeled(title, done ? `ticked off by ${nameOf(done)}, ${dayText(dayOf(done.at))}` : 'not ticked off'),
      ),
    ),
  ];
  return listingThen(records, {
    id: 'access',
    title: 'Who could reach which system',
    about: 'From the practice’s roster and leaving checklists. It is not a printout of the systems’ own accounts.',
    entered: [
      ...staff.map(({ enteredOn }) => enteredOn),
      ...leavings.flatMap(({ steps }) => steps.map(({ done }) => done && dayOf(done.at))),
    ],
    compose: () => [
      table({ Person: 150, Systems: 275, 'Last edited': 75 }, staff.map(accessRow)),
      paragraph('heading', 'Access ended in the 12 months before'),
      tableOr({ Person: 150, Steps: 350 }, leavings.map(leavingRow), 'The roster has nobody who left in that time.'),
    ],
  });
}

export function rosterChanges(records: Records): FoundExhibit[] {
  const { since } = records.roster;
  const row = ({ name, jobTitle, startedOn, leftOn, enteredOn, change }: (typeof since)[number]): Cell[] => [
    cell(bold(name), jobTitle && muted(jobTitle)),
    cell(dayText(startedOn)),
    cell(dayText(leftOn, '')),
    cell(dayText(enteredOn), muted(change)),
  ];
  return listingSince(records, {
    id: 'roster',
    title: 'Changes to the roster',
    about: 'Each person who was added, changed or deleted, as they are recorded now.',
    entered: since.map(({ enteredOn }) => enteredOn),
    compose: () => [table({ Person: 245, Started: 85, Left: 85, 'Last edited': 85 }, since.map(row))],
  });
}

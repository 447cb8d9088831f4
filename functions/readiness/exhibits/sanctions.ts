import { incidentReference } from '../../../shared/incidents/public';
import type { Block, Cell } from '../../lib/typeset/blocks';
import { bold, cell, labeled, muted } from '../../lib/typeset/builders';
import type { Records } from '../records';
import { dayText, type FoundExhibit, listingSince, listingThen, tableOr } from './exhibit';
import { staffNames } from './staff';

type Sanction = Records['sanctions']['entries'][number] & { change?: string };

function compose(records: Records, sanctions: Sanction[]): Block[] {
  const namesOf = staffNames(records);
  const row = (each: Sanction): Cell[] => [
    cell(bold(namesOf(each.personIds)), ...each.incidentIds.map((id) => muted(incidentReference({ id })))),
    cell(each.whatHappened, labeled('Action', each.actionTaken)),
    cell(dayText(each.decidedOn), muted(each.decidedBy)),
    cell(dayText(each.enteredOn), each.change && muted(each.change)),
  ];
  return [
    tableOr({ Person: 100, 'What happened': 235, Decided: 90, Entered: 75 }, sanctions.map(row), 'None is on record.'),
  ];
}

/** The exhibits are listed even when empty, so that a manager cannot tell whether there are sanctions. */
export function sanctionExhibits(records: Records): FoundExhibit[] {
  const {
    sanctions: { entries, since },
    roster,
    isToday,
  } = records;
  const about = 'What the practice decided about staff who broke a rule or were involved in an incident.';
  const then = listingThen(records, {
    ...{ id: 'sanctions', title: 'Record of sanctions', about },
    entered: entries.map(({ enteredOn }) => enteredOn),
    compose: () => compose(records, entries),
  });
  const later = listingSince(records, {
    ...{ id: 'sanctions', title: 'Sanctions entered', about },
    entered: isToday ? [] : [null, ...since.map(({ enteredOn }) => enteredOn)],
    compose: () => compose(records, since),
  });
  return [
    ...(roster.entries.length > 0 ? [then] : []),
    ...(roster.entries.length + roster.since.length > 0 ? later : []),
  ].map((each) => ({ ...each, permission: 'sanctions.manage' }));
}

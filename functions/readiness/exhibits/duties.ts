import { INTERVALS } from '../../../shared/duties/public';
import { formatCount } from '../../../shared/text/format';
import type { DutyAsOf } from '../../duties/public';
import type { Cell } from '../../lib/typeset/blocks';
import { bold, cell, chip, labeled, muted, table } from '../../lib/typeset/builders';
import type { Records } from '../records';
import { dayText, fileExhibits, type FoundExhibit, listingSince, listingThen, nameOf } from './exhibit';

type Completion = DutyAsOf['since'][number]['completion'];

function completionCells({ doneOn, note, files, enteredOn, by }: Completion): [Cell, Cell, Cell] {
  const proof = files.length > 0 && muted(`${formatCount(files.length, 'file')} attached as proof`);
  return [
    cell(bold(dayText(doneOn))),
    cell(note, proof, !note && !proof && muted('No note or file')),
    cell(dayText(enteredOn), muted(nameOf(by))),
  ];
}

function periodRow({ dueDate, status, completion }: DutyAsOf['periods'][number]): Cell[] {
  const due = cell(dayText(dueDate), status === 'late' && chip('Done late', 'warn'));
  return [
    due,
    ...(completion
      ? completionCells(completion)
      : [cell(status === 'stopped' ? chip('Stopped', 'neutral') : chip('Not done', 'bad')), cell(), cell()]),
  ];
}

function laterRow({ completion, undone }: DutyAsOf['since'][number]): Cell[] {
  const [done, record, entered] = completionCells(completion);
  if (!undone) return [done, record, entered];
  return [
    done,
    cell(labeled('Withdrawn as a mistake', undone.reason)),
    cell(dayText(undone.enteredOn), muted(nameOf(undone.by))),
  ];
}

export function dutyExhibits(records: Records, id: string): FoundExhibit[] {
  const duty = records.duties.find((each) => each.id === id);
  if (!duty) return [];
  const { title, schedule, periods, since } = duty;
  const done = periods.flatMap(({ completion }) => completion ?? []);
  const interval = schedule?.recurrence ? INTERVALS[schedule.recurrence.interval].words.toLowerCase() : 'stopped';
  const listing = listingThen(records, {
    id: `duty.${id}`,
    title: `Record of the duty “${title}”`,
    about: `Each time that it was due or done in the 12 months up to this day. Its schedule, which the practice sets: ${interval}.`,
    entered: done.map(({ enteredOn }) => enteredOn),
    compose: () => [table({ Due: 72, Done: 72, 'What was recorded': 256, Entered: 100 }, periods.map(periodRow))],
  });
  const proofOf = ({ id: entryId, files, doneOn, enteredOn }: Completion): FoundExhibit[] =>
    fileExhibits(records, files, { id: `duty.${entryId}`, title: `Proof of “${title}”`, date: doneOn, enteredOn });
  return [
    ...(done.length > 0 ? [listing] : []),
    ...done.flatMap(proofOf),
    ...listingSince(records, {
      id: `duty.${id}`,
      title: `Entries for “${title}”`,
      about: 'Each shows the day on which the work was done, and the day on which that was entered.',
      entered: since.map(({ completion, undone }) => (undone ?? completion).enteredOn),
      compose: () => [table({ Done: 72, 'What was recorded': 328, Entered: 100 }, since.map(laterRow))],
    }),
    ...since.flatMap(({ completion, undone }) =>
      undone || completion.doneOn > records.day ? [] : proofOf(completion),
    ),
  ];
}

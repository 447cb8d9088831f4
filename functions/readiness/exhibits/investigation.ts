import { incidentReference } from '../../../shared/incidents/public';
import { formatCount, pluralize } from '../../../shared/text/format';
import type { Cell } from '../../lib/typeset/blocks';
import { bold, cell, chip, labeled, muted, paragraph } from '../../lib/typeset/builders';
import type { Case } from '../cases';
import { namesText } from '../checks';
import type { Records } from '../records';
import { dayText, fileExhibits, type FoundExhibit, nameOf, tableOr } from './exhibit';
import { caseDocument } from './incident';

function actionRow(
  { action, owner, dueDate, doneOn, droppedBecause, proof, enteredOn }: Case['actions'][number],
  index: number,
): Cell[] {
  const files = proof.length > 0 && muted(`${formatCount(proof.length, 'file')} attached as proof`);
  return [
    cell(`${index + 1}. ${action}`, droppedBecause && labeled('Dropped', droppedBecause), files),
    cell(owner, muted(`Due ${dayText(dueDate)}`)),
    cell(
      doneOn ? bold(dayText(doneOn)) : chip(droppedBecause ? 'Dropped' : 'Open', droppedBecause ? 'neutral' : 'warn'),
    ),
    cell(dayText(enteredOn)),
  ];
}

/** "action 1", or "actions 1 and 2". A package encloses a file only once. */
function actionsProvedBy(versionId: string, actions: Case['actions']): string {
  const numbers = actions.flatMap(({ proof }, index) =>
    proof.some((file) => file.versionId === versionId) ? String(index + 1) : [],
  );
  return `${pluralize(numbers.length, 'action')} ${namesText(numbers)}`;
}

export function investigationExhibits({ dayOf }: Records, found: Case): FoundExhibit[] {
  const { incident, breach, notes, actions } = found;
  const { mitigation, outcome, closedOn, discoveredOn, files } = incident;
  const noteRow = ({ day, text, entered }: Case['notes'][number]): Cell[] => [
    cell(bold(dayText(day))),
    cell(text),
    cell(dayText(dayOf(entered.at)), muted(nameOf(entered))),
  ];
  const document = caseDocument(found, closedOn || discoveredOn, {
    id: 'investigation',
    title: 'investigation and correction',
    about: 'What the practice found and did, from its incident log. A note cannot be changed once it is entered.',
    entered: [
      incident.enteredOn,
      ...notes.map(({ entered }) => dayOf(entered.at)),
      ...actions.map(({ enteredOn }) => enteredOn),
    ],
    compose: () => [
      paragraph('heading', 'Notes'),
      tableOr({ Day: 72, Note: 328, Entered: 100 }, notes.map(noteRow), 'None is recorded.'),
      paragraph('heading', 'What was done to limit the harm'),
      paragraph('body', mitigation || 'Not recorded.'),
      paragraph('heading', 'Corrective actions'),
      tableOr({ Action: 245, Who: 105, Done: 75, 'Last edited': 75 }, actions.map(actionRow), 'None is recorded.'),
      paragraph('heading', 'Outcome'),
      paragraph('body', outcome || 'Not recorded.'),
      paragraph('body', bold(closedOn ? `Closed on ${dayText(closedOn)}.` : 'Still open.')),
    ],
  });
  const [name, followed] = [incidentReference(incident), { day: breach.today }];
  const attached = files.flatMap((file, index) => {
    const uploadedOn = dayOf(file.lastModified);
    const title = `${name}: attached file${files.length > 1 ? ` (${index + 1} of ${files.length})` : ''}`;
    return fileExhibits(followed, [file], { id: 'incident', title, date: uploadedOn, enteredOn: uploadedOn });
  });
  const proof = actions.flatMap(({ id, proof: own, doneOn, enteredOn }) =>
    own.flatMap((file) =>
      fileExhibits(followed, [file], {
        id: `action.${id}`,
        title: `${name}: proof of corrective ${actionsProvedBy(file.versionId, actions)}`,
        date: doneOn || (enteredOn ?? discoveredOn),
        enteredOn,
      }),
    ),
  );
  return [document, ...attached, ...proof];
}

import pMap from 'p-map';
import { ACTIONS_PATH } from '../../../../shared/incidents/actions';
import { type Incident, incidentReference, INCIDENTS_PATH } from '../../../../shared/incidents/register';
import type { Note } from '../../../../shared/incidents/schemas';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { withoutOverrides } from '../../../../shared/text/direction';
import { api } from '../../../session/api';
import { type BinderPart, stampText, storedPart } from '../../binder/public';
import { fetchActions, proofLink } from '../actions/queries';
import { fileLink } from '../queries';

const EXPORTS = [
  [
    `GET ${INCIDENTS_PATH}/export`,
    'incident log',
    'Every security incident and privacy complaint, with its outcome and the day it was entered',
  ],
  [
    `GET ${INCIDENTS_PATH}/history/export`,
    'incident log history',
    'Every change to the log, with who made it and when',
  ],
  [
    `GET ${ACTIONS_PATH}/export`,
    'corrective actions',
    'What was to be changed after each incident, and when it was done',
  ],
  [
    `GET ${ACTIONS_PATH}/history/export`,
    'corrective actions history',
    'Every change to those actions, with who made it and when',
  ],
] as const;

function noteText({ day, text, entered }: Note): string {
  // Typed lines are indented, so that none can pass for a note.
  return [`${formatCalendarDay(day)} (entered ${stampText(entered)})`, ...text.split('\n')].join('\n    ');
}

async function incidentParts(practiceId: string, folder: string, incident: Incident): Promise<BinderPart[]> {
  const { id, files } = incident;
  const reference = incidentReference(incident);
  const notes = await api(`GET ${INCIDENTS_PATH}/{id}/notes`, { params: { clientGroup: practiceId, id } });
  const notesPart: BinderPart = {
    folder,
    name: `${reference} notes.txt`,
    about: [`The notes of ${reference}, each with its own day and the day it was entered`],
    open: () => Promise.resolve(new Blob([withoutOverrides(`${notes.map(noteText).join('\n\n')}\n`)])),
  };
  const attached = files.map((file) =>
    storedPart(folder, file, `A file of ${reference}`, (signal) => fileLink(practiceId, id, file.versionId, signal)),
  );
  return notes.length > 0 ? [notesPart, ...attached] : attached;
}

/** The log and the corrective actions, with their histories, notes and files. */
export async function logParts(practiceId: string, folder: string, incidents: Incident[]): Promise<BinderPart[]> {
  const call = { params: { clientGroup: practiceId }, query: { format: 'xlsx' } } as const;
  const sheets = EXPORTS.map(([route, name, about]): BinderPart => ({
    folder,
    name: `${name}.xlsx`,
    about: [about],
    open: (signal) => api(route, { ...call, signal }),
  }));
  const proofs = (await fetchActions(practiceId)).flatMap(({ id, action, proof }) =>
    proof.map((file) =>
      storedPart(folder, file, `Proof of the corrective action “${action}”`, (signal) =>
        proofLink(practiceId, id, file.versionId, signal),
      ),
    ),
  );
  const ofEach = await pMap(incidents, (incident) => incidentParts(practiceId, folder, incident), { concurrency: 4 });
  return [...sheets, ...ofEach.flat(), ...proofs];
}

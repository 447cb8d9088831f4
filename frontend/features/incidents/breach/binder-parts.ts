import pMap from 'p-map';
import { describeFacts } from '../../../../shared/incidents/breach/describe-facts';
import type { Breach, BreachEntry, Deadline } from '../../../../shared/incidents/breach/schemas';
import { LAWS, METHODS } from '../../../../shared/incidents/breach/words';
import { type Incident, incidentReference } from '../../../../shared/incidents/register';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { withoutOverrides } from '../../../../shared/text/direction';
import { formatCount } from '../../../../shared/text/format';
import { api } from '../../../session/api';
import { type BinderPart, stampText, storedPart } from '../../binder/public';
import { paramsOf, proofLink } from './queries';

const STATUSES = {
  presumed: 'presumed a breach, with no signed decision in force',
  breach: 'signed as a breach',
  'no-breach': 'signed as no breach',
  'not-applicable': 'does not apply',
};

function deadlineText({ title, dueOn, doneOn, onlyIf }: Deadline): string {
  const due = dueOn ? `due ${formatCalendarDay(dueOn)}` : 'no date';
  return `${title}: ${due}, ${doneOn ? `done ${formatCalendarDay(doneOn)}` : 'not recorded as done'}. ${onlyIf ?? ''}`.trim();
}

function entryLines(entry: BreachEntry): string[] {
  const by = stampText(entry.by);
  switch (entry.kind) {
    case 'facts':
      return [
        `Answered ${by}`,
        ...describeFacts(entry.changes).map(([label, text]) => `${label}: ${text || 'cleared'}`),
      ];
    case 'decision':
      return [`Signed ${by}`, entry.text, entry.signature.statement, `SHA-256: ${entry.signature.sha256}`];
    case 'notice':
      return [
        `Notice ${entry.id.slice(0, 6)} recorded ${by}`,
        ...entry.covers.map(({ title, people }) => (people ? `${title}: ${formatCount(people, 'person')}` : title)),
        `${formatCalendarDay(entry.sentOn)}: ${METHODS[entry.method]}. ${entry.note}`.trim(),
        ...entry.files.map(({ fileName }) => `Proof: ${fileName}`),
      ];
    case 'proof':
      return [
        `Proof of notice ${entry.noticeId.slice(0, 6)} added ${by}`,
        ...entry.files.map(({ fileName }) => fileName),
      ];
    case 'undone':
      return [`Notice ${entry.noticeId.slice(0, 6)} undone ${by}`, entry.reason];
  }
}

function textOf(reference: string, { today, federal, florida, deadlines, entries }: Breach): string {
  const groups = [
    [
      `${reference}, as of ${formatCalendarDay(today)}`,
      `${LAWS.federal}: ${STATUSES[federal.status]}`,
      `${LAWS.florida}: ${STATUSES[florida.status]}`,
      ...deadlines.map(deadlineText),
    ],
    ...entries.map(entryLines),
  ];
  // Typed lines are indented, so that none can pass for an entry.
  return `${groups.map((lines) => lines.join('\n').replaceAll('\n', '\n    ')).join('\n\n')}\n`;
}

export async function breachParts(practiceId: string, folder: string, incidents: Incident[]): Promise<BinderPart[]> {
  async function partsOf(incident: Incident): Promise<BinderPart[]> {
    const params = paramsOf({ practiceId, incident });
    const breach = await api('GET /api/incidents/{clientGroup}/{id}/breach', { params });
    const reference = incidentReference(incident);
    const record: BinderPart = {
      folder,
      name: `${reference} breach assessment.txt`,
      about: [`Whether ${reference} is a breach: its answers, signed decisions, deadlines and notices`],
      open: () => Promise.resolve(new Blob([withoutOverrides(textOf(reference, breach))])),
    };
    const proofs = breach.notices
      .flatMap(({ files }) => files)
      .map((file) =>
        storedPart(folder, file, `Proof of a notice of ${reference}`, (signal) =>
          proofLink({ practiceId, incident }, file.versionId, signal),
        ),
      );
    return [record, ...proofs];
  }
  return (await pMap(incidents, partsOf, { concurrency: 4 })).flat();
}

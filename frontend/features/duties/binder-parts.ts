import pMap from 'p-map';
import { yearOf } from '../../../shared/duties/intervals';
import type { Duty, Entry, PeriodHistory } from '../../../shared/duties/schemas';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { withoutOverrides } from '../../../shared/text/direction';
import { safeName } from '../../../shared/text/file-names';
import { api } from '../../session/api';
import { type BinderPart, EVIDENCE_FOLDER, storedPart } from '../binder/public';
import { fetchPeriods, proofLink } from './queries';
import { entryText, firstYearOf, scheduleText, STATUSES } from './words';

export const folders = [EVIDENCE_FOLDER];

/** A period that was done early or moved can be due this many years from now. */
const YEARS_AHEAD = 3;

function entryLines(entry: Entry): string[] {
  if (entry.kind !== 'done') return [entryText(entry)];
  const note = entry.note ? [`Note: ${entry.note}`] : [];
  return [entryText(entry), ...note, ...entry.files.map(({ fileName }) => `Proof: ${fileName}`)];
}

function periodText({ dueDate, status, entries }: PeriodHistory): string {
  const heading = `Due ${formatCalendarDay(dueDate)}: ${STATUSES[status][0]}`;
  // Typed lines are indented too, so that none can pass for a period.
  return [heading, ...entries.flatMap(entryLines).flatMap((line) => line.split('\n'))].join('\n    ');
}

function proofParts(duty: Duty, { id, doneOn, entries }: PeriodHistory): BinderPart[] {
  const completion = entries.findLast((entry) => entry.kind === 'done');
  if (!doneOn || !completion) return [];
  const about = `Proof of the duty “${duty.title}”, done on ${formatCalendarDay(doneOn)}`;
  return completion.files.map((file) =>
    storedPart(EVIDENCE_FOLDER, file, about, (signal) => proofLink(duty, id, file.versionId, signal)),
  );
}

/** A duty's record and its proof. One that has neither fallen due nor been touched has nothing to show. */
function dutyParts(duty: Duty, all: PeriodHistory[]): BinderPart[] {
  const periods = all.filter(
    ({ dutyId, status, entries }) => dutyId === duty.id && (status === 'missed' || entries.length > 0),
  );
  if (periods.length === 0 && duty.schedules.every(({ source }) => source !== 'person')) return [];
  const schedules = duty.schedules.map((schedule) => scheduleText(schedule).replaceAll('\n', ' '));
  const heading = `${duty.title}, as of ${formatCalendarDay(duty.today)}`;
  const text = [heading, ['Schedule', ...schedules].join('\n    '), ...periods.map(periodText)].join('\n\n');
  const record: BinderPart = {
    folder: EVIDENCE_FOLDER,
    name: `Duty - ${safeName(duty.title)}.txt`,
    about: [`The record of the duty “${duty.title}”: its schedules, and each time that it was done or missed`],
    open: () => Promise.resolve(new Blob([withoutOverrides(`${text}\n`)])),
  };
  return [record, ...periods.flatMap((period) => proofParts(duty, period))];
}

export async function listParts(practiceId: string): Promise<BinderPart[]> {
  const listed = await api('GET /api/duties/{clientGroup}', { params: { clientGroup: practiceId } });
  const duties = listed.filter(({ recordedIn }) => !recordedIn);
  if (!duties[0]) return [];
  const first = firstYearOf(duties);
  const years = Array.from({ length: yearOf(duties[0].today) + YEARS_AHEAD - first + 1 }, (_, index) => first + index);
  const periods = (await pMap(years, (year) => fetchPeriods(practiceId, year), { concurrency: 4 })).flat();
  return duties.flatMap((duty) => dutyParts(duty, periods));
}

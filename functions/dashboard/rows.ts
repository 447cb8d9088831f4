import { includesPractice, type Practices } from '../../shared/access/permissions';
import type { PendingPractice, PracticeRow } from '../../shared/dashboard/routes';
import { BAA_WARNING_DAYS } from '../../shared/scope/public';
import { addDays, isOverdue } from '../../shared/site/calendar';
import { compareNames } from '../../shared/text/file-names';
import { findPractices, type GroupRecord, practiceName } from '../lib/access/directory';
import { ACTIVITY, type ActivityItem } from '../lib/audit/activity';
import type { Platform } from '../lib/platform';
import { byPractice, type PracticeFigures, practicesToRead, readByPractice, readFigures } from '../lib/tasks/figures';
import { figuresInTime } from '../lib/tasks/figures-in-time';
import { countDue, type Reason, type TaskSource } from '../lib/tasks/sources';
import { consultantsByPractice } from './consultants';

function baaReasons(baa: GroupRecord['baa'], today: string): Reason[] {
  if (!baa) return [{ rank: 100, place: 'people', text: 'No BAA with us on record' }];
  if (!isOverdue(baa.endsOn, addDays(today, BAA_WARNING_DAYS + 1))) return [];
  return [{ rank: 80, place: 'people', text: `Our BAA ${isOverdue(baa.endsOn, today) ? 'has ended' : 'ends soon'}` }];
}

/** Orders rows by their most urgent reason, and on a tie by the next. */
function byUrgency([a, ...restOfA]: Reason[], [b, ...restOfB]: Reason[]): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return a.rank - b.rank || byUrgency(restOfA, restOfB);
}

function toRow(
  practice: PendingPractice,
  { baa }: GroupRecord,
  { today, counts, columns, attention, dueSoon }: PracticeFigures,
  lastActivity: string | null,
): { row: PracticeRow; reasons: Reason[] } {
  const reasons = practice.archived ? [] : [...attention, ...baaReasons(baa, today)].sort((a, b) => a.rank - b.rank);
  const row = {
    ...columns,
    ...practice,
    today,
    overdueLeavingSteps: countDue(counts, 'leaving', today),
    overdueDuties: countDue(counts, 'duty', today),
    openRequests: countDue(counts, 'request'),
    overdueRequests: countDue(counts, 'request', today),
    requestsToReview: countDue(counts, 'request-review'),
    baasEnding: countDue(counts, 'vendor-baa', addDays(today, BAA_WARNING_DAYS + 1)),
    baasMissing: countDue(counts, 'vendor-without-baa'),
    dueSoon,
    baa: baa ?? null,
    lastActivity,
    reasons,
    attention: reasons.map(({ text }) => text),
  };
  // The features give the other columns, and the response schema refuses a row that lacks one.
  return { row: row as PracticeRow, reasons };
}

/** A row for each practice. After `milliseconds`, one whose figures are not cached is listed as pending instead. */
export async function listRows(
  platform: Platform,
  sources: TaskSource[],
  practices: Practices,
  milliseconds: number,
): Promise<{ rows: PracticeRow[]; pending: PendingPractice[] }> {
  const { table } = platform;
  const read = practicesToRead(practices);
  const [groups, figuresOf, activities, consultants] = await Promise.all([
    findPractices(table, read),
    readFigures(platform, sources, read),
    readByPractice<ActivityItem>(table, ACTIVITY, read).then(byPractice),
    consultantsByPractice(table, practices),
  ]);
  const visible = [...groups].filter(([practiceId]) => includesPractice(practices, practiceId));
  const found = await figuresInTime(table, figuresOf, visible, milliseconds);
  const rows: ReturnType<typeof toRow>[] = [];
  const pending: PendingPractice[] = [];
  for (const [practiceId, group] of visible) {
    const practice = {
      clientGroup: practiceId,
      name: practiceName(group) || practiceId,
      archived: group.archivedAt !== undefined,
      consultants: consultants.get(practiceId) ?? [],
    };
    const figures = found.get(practiceId);
    if (figures) rows.push(toRow(practice, group, figures, activities.get(practiceId)?.at ?? null));
    else pending.push(practice);
  }
  return {
    rows: rows
      .sort((a, b) => byUrgency(a.reasons, b.reasons) || compareNames(a.row.name, b.row.name))
      .map(({ row }) => row),
    pending: pending.sort((a, b) => compareNames(a.name, b.name)),
  };
}

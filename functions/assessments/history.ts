import type { FindingRecord } from '../../shared/assessments/schemas';
import { cite } from '../documents/public';
import type { Item, Table } from '../lib/store/table';
import type { AssessmentRecord } from './records';

// A plan, and an assessment that was made elsewhere, stay editable. What an edit replaces is kept first, so that a
// past day can be read. It was true until then even if the edit fails.

interface PlanVersion extends Item {
  practice: string;
  finding: FindingRecord;
}

/** A risk of an assessment that was made elsewhere. No signature fixes its rating, or that it is listed. */
export interface RiskVersion extends PlanVersion {
  replacedAt: string;
}

interface RecordVersion extends Item, Pick<AssessmentRecord, 'earlier' | 'reports' | 'stage'> {
  practice: string;
  replacedAt: string;
}

function partition({ id }: AssessmentRecord): string {
  return `ASSESSMENT#${id}#history`;
}

/** US days end on a full UTC hour, so a version that is replaced within its hour never stood at a day's end. */
function isOfThisHour(time: string): boolean {
  return time.slice(0, 13) === new Date().toISOString().slice(0, 13);
}

/** When a finding was last rated or planned. */
export function changedAt({ rating, plan }: FindingRecord): string {
  return [rating?.by.at ?? '', plan?.by.at ?? ''].sort().at(-1) ?? '';
}

/** Archives a finding's plan and proof, or the whole risk if it was made elsewhere. Call it before a removal. */
export async function keepFinding(table: Table, record: AssessmentRecord, finding: FindingRecord): Promise<void> {
  const { id, practice, earlier, ownFindingIds } = record;
  const since = earlier ? ownFindingIds.includes(finding.id) && changedAt(finding) : finding.plan?.by.at;
  if (!since || isOfThisHour(since)) return;
  await Promise.all((finding.plan?.proof ?? []).map((file) => cite(table, practice, file, `${id}/history`)));
  await table.put<PlanVersion | RiskVersion>({
    pk: partition(record),
    sk: `${earlier ? 'risk' : 'plan'}#${finding.id}#${since}`,
    practice,
    finding,
    ...(earlier && { replacedAt: new Date().toISOString() }),
  });
}

/** Returns a table that archives a finding before overwriting it. */
export function keepingFindings(table: Table, record: AssessmentRecord): Table {
  const findingIn = (item: (Item & { part?: FindingRecord }) | undefined): FindingRecord | undefined =>
    item?.sk.startsWith('finding#') ? item.part : undefined;
  return table.withWriteHook(async ({ seen, item }, write) => {
    const finding = findingIn(seen);
    const isReplanned = finding?.plan?.by.at !== findingIn(item)?.plan?.by.at;
    if (finding && (isReplanned || record.earlier)) await keepFinding(table, record, finding);
    return write();
  });
}

/** The replaced versions, oldest first. */
export async function listRiskVersions(table: Table, record: AssessmentRecord): Promise<RiskVersion[]> {
  const versions = await table.list<RiskVersion>(partition(record), 'risk#');
  return versions.sort((a, b) => a.replacedAt.localeCompare(b.replacedAt));
}

export async function listEarlierPlans(table: Table, record: AssessmentRecord): Promise<FindingRecord[]> {
  return (await table.list<PlanVersion>(partition(record), 'plan#')).map(({ finding }) => finding);
}

/** Call this before correcting or removing an assessment that was made elsewhere. */
export async function keepRecord(table: Table, record: AssessmentRecord): Promise<void> {
  const { practice, earlier, reports, stage, revision, assigned } = record;
  if (isOfThisHour(assigned.at)) return;
  const key = { pk: partition(record), sk: `record#${revision}` };
  await table.put<RecordVersion>({ ...key, practice, earlier, reports, stage, replacedAt: new Date().toISOString() });
}

/** An assessment that was made elsewhere, as it stood at a cutoff. */
export async function readRecordAsOf(
  table: Table,
  record: AssessmentRecord,
  isByThen: (time: string) => boolean,
): Promise<AssessmentRecord> {
  const versions = await table.list<RecordVersion>(partition(record), 'record#');
  const [then] = versions
    .filter(({ replacedAt }) => !isByThen(replacedAt))
    .sort((a, b) => a.replacedAt.localeCompare(b.replacedAt));
  return then ? { ...record, earlier: then.earlier, reports: then.reports, stage: then.stage } : record;
}

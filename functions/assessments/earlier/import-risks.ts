import type { Stamp } from '../../../shared/access/stamp';
import { keysOf } from '../../../shared/api/keys-of';
import { suggestedPlan, toFinding } from '../../../shared/assessments/findings';
import { type RiskColumn, riskColumnLabels } from '../../../shared/assessments/labels';
import { EARLIER_RISKS, type RiskImportOptions, type RiskImportReport } from '../../../shared/assessments/risk-import';
import type { FindingRecord } from '../../../shared/assessments/schemas';
import { truncate } from '../../../shared/text/typed-text';
import { ApiError } from '../../lib/errors';
import { derivedId } from '../../lib/ids';
import { actionOf, applyPlan, type ImportRequest, type PlannedRow } from '../../lib/spreadsheets/apply-plan';
import { normalizeText } from '../../lib/spreadsheets/cells';
import { buildReport } from '../../lib/spreadsheets/import-report';
import { Problems } from '../../lib/spreadsheets/problems';
import type { FileTable } from '../../lib/spreadsheets/read-table';
import type { AuthorizedAssessment } from '../access';
import { type ContentItem, type FilledItem, listItemsOfKind, newItem } from '../contents';
import { listOwnFindings } from '../findings';
import { trackContents } from '../track-contents';
import { requireEarlier } from './record';
import { readRiskTable } from './risk-columns';
import { readRiskRows, type RiskRow, type RiskValues } from './risk-rows';

type RiskItem = ContentItem<'finding'>;
type PlannedRisk = PlannedRow<FilledItem<'finding'>> & { stored?: RiskItem; wasAccepted: boolean };

/** Gives each risk an id from its text, so that a repeat finds it. Rows of one text are told apart by their order. */
function withIds(
  assessmentId: string,
  rows: RiskRow[],
  table: FileTable<RiskColumn>,
): (RiskRow & { id: string; hash: string })[] {
  const rowOfHash = new Map<string, number>();
  const counts = new Map<string, number>();
  return rows.flatMap((risk) => {
    const [text, hash] = [normalizeText(risk.values.threat), derivedId(risk.values)];
    const twin = rowOfHash.get(hash);
    if (twin) {
      table.passedOver.push({ row: risk.row, reason: `It repeats row ${twin}.`, text: risk.values.threat });
      return [];
    }
    rowOfHash.set(hash, risk.row);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return [{ ...risk, hash, id: derivedId('risk', assessmentId, text, counts.get(text)) }];
  });
}

/** A row on top of its stored finding, which keeps what no file has: its person, its proof and its systems. */
function toRecord(id: string, values: RiskValues, stored: FindingRecord | undefined, by: Stamp): FindingRecord {
  const { threat, likelihood, impact, reason, statedLevel, action, owner, dueDate, status } = values;
  return {
    ...{ id, version: (stored?.version ?? 0) + 1, isOwn: true, carried: false, statedLevel },
    rating: { threat, likelihood, impact, reason, systemIds: stored?.rating?.systemIds ?? [], by },
    plan: { ...(stored?.plan ?? suggestedPlan({})), action, owner, dueDate, status, acceptance: undefined, by },
  };
}

function changedColumns(before: FindingRecord, after: FindingRecord): RiskColumn[] {
  const [was, now] = [before, after].map((record): Partial<Record<RiskColumn, unknown>> => {
    const finding = toFinding(record.id, record);
    return { ...finding, notes: finding.reason };
  });
  return keysOf(riskColumnLabels).filter((column) => was?.[column] !== now?.[column]);
}

export async function importRisks(
  assessment: AuthorizedAssessment,
  request: ImportRequest<RiskImportOptions>,
): Promise<RiskImportReport> {
  const { table, record, by } = assessment;
  const { file, options } = request;
  requireEarlier(record);
  const parsed = await readRiskTable(file, options);
  const problems = new Problems(parsed, riskColumnLabels);
  const risks = withIds(record.id, readRiskRows(parsed, problems), parsed);
  parsed.passedOver.sort((a, b) => a.row - b.row);
  if (new Set([...record.ownFindingIds, ...risks.map(({ id }) => id)]).size > EARLIER_RISKS)
    throw new ApiError(413, 'too_large', `An assessment made elsewhere can have at most ${EARLIER_RISKS} risks.`);

  const items = new Map((await listItemsOfKind(table, record.id, 'finding')).map((item) => [item.sk, item]));
  const rows = risks.flatMap(({ row, id, hash, values, wasAccepted }): PlannedRisk[] => {
    const empty = newItem(record, 'finding', id);
    const stored = items.get(empty.sk);
    const before = record.ownFindingIds.includes(id) ? stored?.part : undefined;
    const part = toRecord(id, values, before, by);
    // Importing the same row again changes nothing, even if its risk has been edited since.
    const changedFields = before && stored?.imported?.hash !== hash ? changedColumns(before, part) : [];
    if (changedFields.length > 0 && before?.version !== stored?.imported?.version && !options.overwrite) {
      problems.addOutdated(row, problems.editMessage(values.threat, changedFields));
      return [];
    }
    const item = { ...(stored ?? empty), part, imported: { hash, version: part.version } };
    return [{ row, id, action: actionOf(before, changedFields), changedFields, item, stored, wasAccepted }];
  });

  // The ids are added to the record once, before the first row. An id without a written row is ignored.
  let listing: Promise<unknown> | undefined;
  async function write({ item, stored }: PlannedRisk): Promise<string | undefined> {
    await (listing ??= listOwnFindings(
      assessment,
      rows.map(({ id }) => id),
    ));
    const latest = (await trackContents(table, record).replace(stored, item)) ?? (await table.get<RiskItem>(item));
    if (latest?.imported?.hash === item.imported?.hash) return undefined;
    return 'Someone changed this risk during the import, so the row was left out.';
  }
  const result = await applyPlan({ rows, problems: problems.all, write }, request);
  const { records, ...report } = buildReport(parsed, result, options, ({ id, item, wasAccepted }) => {
    const { threat, level, status, dueDate, owner } = toFinding(id, item.part);
    return { threat: truncate(threat, 300), level, status, dueDate, owner, wasAccepted };
  });
  return { ...report, risks: records };
}

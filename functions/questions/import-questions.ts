import type { QuestionImportOptions, QuestionImportReport } from '../../shared/questions';
import type { AuditEntry } from '../lib/audit';
import type { Table } from '../lib/table';
import { applyPlan } from '../spreadsheets/apply-plan';
import { readTable } from '../spreadsheets/read-table';
import { changedFields, isLive, lastPosition, listItems, type QuestionItem, questionItem, questionKey } from './bank';
import { QuestionPlan, type PlannedQuestion, settleColumns } from './plan-import';
import { questionTable } from './question-cells';

export async function importQuestions(
  table: Table,
  audit: AuditEntry,
  file: Buffer,
  options: QuestionImportOptions,
): Promise<QuestionImportReport> {
  const read = await readTable(file, questionTable, options);
  settleColumns(read, options.columns);
  const items = await listItems(table);
  const { rows, problems } = new QuestionPlan(read, items.filter(isLive), options);

  const stored = new Map(items.map((item) => [item.sk, item]));
  const start = lastPosition();
  const write = async ({ id, content, earlier, row }: PlannedQuestion): Promise<string | undefined> => {
    if (await table.replace(stored.get(id), questionItem(id, content, start + row, earlier))) return undefined;
    const latest = await table.get<QuestionItem>(questionKey(id));
    // A repeat of this same import may have got there first.
    if (isLive(latest) && changedFields(latest, content).length === 0) return undefined;
    return 'Someone changed this question during the import, so the row was left out.';
  };
  return {
    ...read,
    ...(await applyPlan({ rows, problems: problems.all, write }, options, audit)),
    questions: options.dryRun ? rows.map(({ id, content }) => ({ categoryId: id, ...content })) : undefined,
  };
}

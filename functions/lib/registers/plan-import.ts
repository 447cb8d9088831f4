import { isDeepStrictEqual } from 'node:util';
import type { Related, Values } from '../../../shared/api/registers/definition';
import { contentSchema, type Schema } from '../../../shared/api/registers/schemas';
import {
  changedFields,
  completeChange,
  fieldsOf,
  fileFieldsOf,
  findFutureDays,
  labelsOf,
  nameOf,
  problemsOf,
} from '../../../shared/api/registers/values';
import { plural } from '../../../shared/text/format';
import { actionOf, type PlannedRow } from '../spreadsheets/apply-plan';
import { undoesEdit } from '../spreadsheets/outdated-rows';
import { Problems } from '../spreadsheets/problems';
import { isDayFirst } from '../spreadsheets/read-day';
import type { FileTable } from '../spreadsheets/read-table';
import { cellReader } from './columns';
import { isRecord, type RecordItem, type StoredItem } from './items';
import { matchRows } from './match-rows';
import type { RecordSet } from './record-set';
import { readVersion, versionCode } from './record-version';
import { findRelatedProblem, renameUpdater } from './references';
import type { RowRules } from './row-rules';
import type { ListRef } from './store';
import { freeId, identityOf, nameId } from './unique-names';
import { nextVersion } from './versions';

export interface PlannedRecord extends PlannedRow<RecordItem> {
  /** The version that the row replaces. For a row that is added, one in the trash. */
  existing?: RecordItem;
}

/** Works out what each row of a file would do to one register. */
export class ImportPlan {
  readonly rows: PlannedRecord[] = [];
  readonly problems: Problems<string>;
  private readonly content: Schema<Values>;
  private readonly byCode: Map<string, StoredItem>;
  private readonly trashed: Map<string, RecordItem>;
  private readonly deletedNames: Set<string | undefined>;
  private readonly rowOfId = new Map<string, number>();
  /** The version assumed for a row that gives none: 1 for an old export, which may predate any edit. */
  private readonly assumedVersion: number | undefined;
  private room: number;

  constructor(
    file: FileTable<string>,
    private readonly ref: ListRef,
    private readonly records: RecordSet,
    private readonly options: { overwrite: boolean; related: Related; today: string; rules?: RowRules },
  ) {
    const { register, store, practiceId } = ref;
    const labels = labelsOf(register);
    this.problems = new Problems(file, labels);
    this.content = contentSchema(register);
    this.byCode = new Map(records.items.map((item) => [versionCode(practiceId, item.id), item]));
    this.trashed = new Map(
      records.trashed(register.name).map((item) => [identityOf(register, records.valuesOf(item)), item]),
    );
    this.deletedNames = new Set(records.items.flatMap((item) => (isRecord(item) ? [] : item.deletedName)));
    this.room = store.limit - records.size;
    const headers = file.columns.map(({ header }) => header).filter(Boolean);
    const unversioned = register.firstFields?.map((field) => labels[field]);
    this.assumedVersion = isDeepStrictEqual(headers, unversioned) ? 1 : undefined;

    const read = this.readRows(file);
    const rows = read.map(({ values }) => values);
    const matches = options.rules?.match(records, rows) ?? matchRows(register, records, rows);
    for (const { row, values } of read) {
      const match = matches.get(values) ?? [];
      if (typeof match === 'string') this.problems.add(row, register.identity[0], match);
      else this.planRow(row, values, match);
    }
  }

  private readRows(file: FileTable<string>): { row: number; values: Values }[] {
    const { register, store } = this.ref;
    const read = cellReader(register, store.sheets?.[register.name], this.options.related);
    const updateRenamed = renameUpdater(register, this.records);
    const dated = fieldsOf(register).filter(([, { kind }]) => kind === 'day' || kind === 'yesNo');
    const mayBeDayFirst = file.records.some(({ cells }) => dated.some(([field]) => isDayFirst(cells[field] ?? '')));
    return file.records.flatMap((record) => {
      const values = this.problems.readRow(record, (field, cell) => read(field, cell, mayBeDayFirst));
      return values ? { row: record.row, values: updateRenamed(values) } : [];
    });
  }

  private planRow(row: number, cells: Values, candidates: RecordItem[]): void {
    const { ref, records, problems } = this;
    const { register } = ref;
    const { code, version } = readVersion(cells.version);
    // The record that the row was exported from, if it is one of this practice's.
    const origin = this.byCode.get(code);
    const [listed, another] = isRecord(origin) && candidates.includes(origin) ? [origin] : candidates;
    if (another)
      return problems.add(
        row,
        register.identity[0],
        `Several ${plural(register.noun)} have this name. ${this.adviceOnNamesakes()}`,
      );

    const existing = listed ?? this.trashed.get(identityOf(register, cells));
    const before = existing && records.valuesOf(existing);
    // A column that the file lacks keeps the stored value.
    const merged = this.options.rules?.merge(cells, before) ?? { values: { ...before, ...cells } };
    if (!('values' in merged)) return problems.add(row, merged.field, merged.message);
    const { data, error } = this.content.safeParse(merged.values);
    for (const { path, message } of error?.issues ?? []) problems.add(row, String(path[0]), message);
    if (!data) return;
    const storedFiles = fileFieldsOf(register).map((field) => [field, before?.[field] ?? []] as const);
    const values = completeChange(
      register,
      this.options.today,
      { ...data, ...Object.fromEntries(storedFiles) },
      before,
    );
    const problem =
      problemsOf(register, values)[0] ??
      findFutureDays(register, this.options.today, values, before)[0] ??
      findRelatedProblem(register, this.options.related, values, before);
    if (problem) return problems.add(row, problem.field, problem.message);

    const id = existing?.id ?? this.newId(values);
    const firstRow = this.rowOfId.get(id);
    if (firstRow)
      return problems.add(
        row,
        register.identity[0],
        `Row ${firstRow} has the same ${register.noun}.${this.adviceOnTwins()}`,
      );
    this.rowOfId.set(id, row);
    const undone = listed
      ? this.undoneEdit(values, listed, origin, version)
      : this.undoneRemoval(values, origin, version);
    if (undone && !this.options.overwrite) return problems.addOutdated(row, undone);
    if (!listed && this.room-- <= 0) return problems.add(row, undefined, ref.store.fullError().message);

    const changed = listed && before ? changedFields(register, before, values) : [];
    const action = actionOf(listed, changed);
    const item =
      listed && action === 'unchanged' ? listed : nextVersion(ref, records, { id, values, existing, by: 'import' });
    this.rows.push({ row, id, item, existing, action, changedFields: changed });
  }

  /** An id for a new record. With `rules`, two rows of one name can each get their own. */
  private newId(values: Values): string {
    return freeId(this.ref, this.records, values, this.options.rules && this.rowOfId);
  }

  private labelOf(field: string): string {
    return this.ref.register.fields[field]?.label.toLowerCase() ?? field;
  }

  private adviceOnNamesakes(): string {
    const others = this.ref.register.identity.slice(1).map((field) => this.labelOf(field));
    return others.length > 0
      ? `Give its ${others.join(' or ')}, or rename one of them first.`
      : 'Rename one of them first.';
  }

  private adviceOnTwins(): string {
    const { serialField } = this.ref.register;
    return serialField ? ` If they are two, give each its own ${this.labelOf(serialField)}.` : '';
  }

  private undoneEdit(
    values: Values,
    listed: RecordItem,
    origin: StoredItem | undefined,
    version: number,
  ): string | undefined {
    const before = this.records.valuesOf(listed);
    const changed = changedFields(this.ref.register, before, values);
    const isOriginDeleted = origin && (!isRecord(origin) || origin.isDeleted);
    const exportedAt = origin === listed ? version : isOriginDeleted ? 0 : this.assumedVersion;
    const stored = Object.assign(before, { version: listed.version, replaced: listed.replaced });
    const undoes = undoesEdit<Values>(stored, values, changed, exportedAt);
    return undoes ? this.problems.editMessage(this.records.nameOf(listed), changed) : undefined;
  }

  private undoneRemoval(values: Values, origin: StoredItem | undefined, version: number): string | undefined {
    const { register } = this.ref;
    const name = nameOf(register, values);
    const wasDeleted =
      this.trashed.has(identityOf(register, values)) || this.deletedNames.has(nameId(this.ref, values));
    if (wasDeleted || (origin && (!isRecord(origin) || origin.isDeleted))) return this.problems.deletionMessage(name);
    return isRecord(origin) && origin.version > version
      ? `'${name}' was renamed or moved after the file was made. The row would add it again as it was.`
      : undefined;
  }
}

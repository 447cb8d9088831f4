import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '../../../shared/api/limits';
import type { RegisterRecord, Values } from '../../../shared/api/registers/definition';
import {
  nounWithArticle,
  changedFields,
  completeChange,
  findFutureDays,
  formLabelOf,
  pickValues,
  problemsOf,
} from '../../../shared/api/registers/values';
import { dayIn } from '../../../shared/site/calendar';
import { formatNumber } from '../../../shared/text/format';
import type { AuditEntry } from '../audit/audit';
import { ApiError, invalidField, requireVersion } from '../errors';
import { derivedId } from '../ids';
import { announce } from '../store/notices';
import { attachFiles } from './files';
import type { RecordItem } from './items';
import { removeExcess } from './limit';
import { withTrackedWrites } from './present';
import { readRecords, type RecordSet } from './record-set';
import { findRelatedProblem, referencesOf, renameUpdater } from './references';
import { type ListEditor, type ListRef, readRelated, readTimeZone } from './store';
import { freeId, holdsName } from './unique-names';
import { moveToTrash, nextVersion, saveVersion } from './versions';

const ATTEMPTS = 12;

export function recordNotFound({ register }: ListRef): ApiError {
  return new ApiError(404, 'entry_not_found', `There is no such ${register.noun}. Someone may have deleted it.`);
}

/** Runs a step on the present records. Undefined means that another writer was first, so it runs again. */
function retryOnConflict<Result>(
  list: ListEditor,
  step: (editor: ListEditor, records: RecordSet) => Promise<Result | undefined>,
): Promise<Result> {
  return withTrackedWrites(list, async (editor) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = await step(editor, await readRecords(editor));
      if (result !== undefined) return result;
      await sleep(Math.random() * 20 * (attempt + 1));
    }
    throw new ApiError(409, 'busy', 'Others are changing this list at the same moment. Please try again.');
  });
}

function requireUnlisted(ref: ListRef, records: RecordSet, values: Values, existing?: RecordItem): void {
  const { name, identity, fields, serialField, allowsNamesakes } = ref.register;
  if (allowsNamesakes || (existing && holdsName(ref, records, existing, values))) return;
  if (!records.listed(name).some((other) => holdsName(ref, records, other, values))) return;

  const places = referencesOf(ref.register).filter(({ field }) => identity.includes(field));
  const where = places.map(({ field }) => ` at this ${fields[field]?.label.toLowerCase()}`).join('');
  const serial = serialField && fields[serialField];
  const advice = existing?.isDeleted
    ? ' Rename or delete that one first.'
    : serial && ` If this is another one, give it its own ${formLabelOf(serial).toLowerCase()}.`;
  const message = `${nounWithArticle(ref.register, 'A')} with this name is already listed${where}.${advice ?? ''}`;
  throw new ApiError(409, 'already_listed', message, { [identity[0]]: message });
}

/** Gives the values with what follows from them, or throws their first problem. */
async function validate(ref: ListRef, given: Values, before?: Values): Promise<Values> {
  const today = dayIn(await readTimeZone(ref));
  const values = completeChange(ref.register, today, given, before);
  const problem =
    problemsOf(ref.register, values)[0] ??
    findFutureDays(ref.register, today, values, before)[0] ??
    findRelatedProblem(ref.register, await readRelated(ref), values, before);
  if (problem) throw invalidField(problem.field, problem.message);
  return values;
}

/** Lists a record that is new, or comes from the trash. */
async function enlist(
  editor: ListEditor,
  records: RecordSet,
  item: RecordItem,
  trashed?: RecordItem,
): Promise<RegisterRecord | undefined> {
  const { limit, fullError } = editor.store;
  requireUnlisted(editor, records, records.valuesOf(item), trashed);
  if (records.size >= limit) throw fullError();
  const written = await saveVersion(editor, records, item, trashed);
  if (written && (await removeExcess(editor, [written])).length > 0) throw fullError();
  return written && records.toRecord(written);
}

export interface Addition {
  requestId: string;
  audit: Pick<AuditEntry, 'begin'>;
}

export function addRecord(list: ListEditor, content: Values, { requestId, audit }: Addition): Promise<RegisterRecord> {
  const values = pickValues(list.register, content);
  return retryOnConflict(list, async (editor, records) => {
    const repeated = records.all.find((item) => item.requestId === requestId);
    const id = editor.register.allowsNamesakes ? derivedId(requestId) : freeId(editor, records, values);
    await audit.begin({ targets: [repeated?.id ?? id] });
    if (repeated) return records.toRecord(repeated);
    await validate(editor, values);
    const item = nextVersion(editor, records, { id, values: await attachFiles(editor, id, values) });
    const { table, store, practiceId: practice } = editor;
    const added = store.notice ? await announce(table, item, { kind: store.notice, practice }, { eventId: id }) : item;
    return enlist(editor, records, { ...added, requestId });
  });
}

/** A form that was opened before a renaming still has the former name in its reference, and must not undo it. */
function keepRenames({ register }: ListRef, records: RecordSet, values: Values, before: Values): Values {
  const updated = renameUpdater(register, records)(values);
  const kept = changedFields(register, values, updated).filter((field) => updated[field] === before[field]);
  return { ...values, ...Object.fromEntries(kept.map((field) => [field, before[field]])) };
}

export function changeRecord(
  list: ListEditor,
  id: string,
  content: Values & { version?: number },
): Promise<RegisterRecord> {
  const { register } = list;
  return retryOnConflict(list, async (editor, records) => {
    const existing = records.find(register.name, id);
    if (!existing || existing.isDeleted) throw recordNotFound(editor);
    const before = records.valuesOf(existing);
    const values = keepRenames(editor, records, pickValues(register, { ...before, ...content }), before);
    // Checked before the version, so that a retried request succeeds.
    if (changedFields(register, before, values).length === 0) return records.toRecord(existing);
    requireVersion(content.version, existing.version, register.noun);
    requireUnlisted(editor, records, values, existing);
    const complete = await validate(editor, values, before);
    const written = await saveVersion(
      editor,
      records,
      nextVersion(editor, records, { id, values: await attachFiles(editor, id, complete, before), existing }),
      existing,
    );
    return written && records.toRecord(written);
  });
}

export async function deleteRecord(list: ListEditor, id: string): Promise<void> {
  await retryOnConflict(list, async (editor, records) => {
    const existing = records.find(editor.register.name, id);
    if (!existing || existing.isDeleted) return true;
    if (records.all.length - records.size >= limits.trashedRecords) {
      const message = `The trash is full, with ${formatNumber(limits.trashedRecords)} entries. Restore one from it, and change that in place of adding a new one.`;
      throw new ApiError(409, 'trash_full', message);
    }
    return moveToTrash(editor, records, existing);
  });
}

export function restoreRecord(list: ListEditor, id: string): Promise<RegisterRecord> {
  return retryOnConflict(list, async (editor, records) => {
    const existing = records.find(editor.register.name, id);
    if (!existing) throw new ApiError(404, 'entry_not_found', `There is no such ${editor.register.noun} in the trash.`);
    if (!existing.isDeleted) return records.toRecord(existing);
    const item = nextVersion(editor, records, { id, values: records.valuesOf(existing), existing });
    return enlist(editor, records, item, existing);
  });
}

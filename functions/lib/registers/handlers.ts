import { stampNow } from '../../../shared/access/stamps';
import type { DownloadContracts } from '../../../shared/api/registers/download-route';
import type { RegisterContracts, TrashedRecord } from '../../../shared/api/registers/routes';
import { dayIn, officeDay } from '../../../shared/site/calendar';
import { compareText } from '../../../shared/text/format';
import { ApiError, invalidField } from '../errors';
import type { Handler, PracticeContext } from '../http/handlers';
import { partOf } from '../http/list-parts';
import { spreadsheetResponse } from '../spreadsheets/write-xlsx';
import type { Table } from '../store/table';
import { importDeadline } from '../store/write-rows';
import { readChanges } from './changes';
import { addRecord, changeRecord, deleteRecord, recordNotFound, restoreRecord } from './edit-records';
import { exportRows, historyRows } from './export-rows';
import { findAttached, hooksOf, maskChanges, maskFiles, maskRecord } from './files';
import { importRecords } from './import-records';
import { readPastList } from './past-list';
import { readRecords } from './record-set';
import { type ListEditor, type ListRef, readTimeZone, type RegisterStore } from './store';

/** A handler's type without its route key, since `atPath` changes the key. */
type AtAnyPath<Each> = Each extends (context: infer Context) => infer Result
  ? (context: { [Part in keyof Context]: Context[Part] }) => Result
  : never;
type RegisterHandlers = { [Key in keyof RegisterContracts]: AtAnyPath<Handler<Key, RegisterContracts[Key]>> };
type DownloadHandlers = { [Key in keyof DownloadContracts]: AtAnyPath<Handler<Key, DownloadContracts[Key]>> };
type ListContext = PracticeContext & { params: unknown };

async function readTrash(ref: ListRef): Promise<TrashedRecord[]> {
  const records = await readRecords(ref);
  const entries = await maskFiles(
    ref,
    records.trashed(ref.register.name).map((item) => records.toRecord(item)),
  );
  return entries
    .flatMap((entry) => {
      const deleted = records.find(ref.register.name, entry.id)?.saved;
      return deleted ? { id: entry.id, entry, deleted } : [];
    })
    .sort((a, b) => compareText(b.deleted.at, a.deleted.at));
}

/** The path's `{list}` chooses the register. Without one it is the store's first. */
export function listAt(table: Table, store: RegisterStore, context: ListContext): ListRef {
  const { list } = context.params as { list?: string };
  const register = store.registers.find(({ name }) => list === undefined || name === list);
  if (!register)
    throw new ApiError(404, 'list_not_found', `The lists are: ${store.registers.map(({ name }) => name).join(', ')}.`);
  return { table, store, register, practiceId: context.practice.id, files: store.files?.(context) };
}

export function downloadHandler(table: Table, store: RegisterStore): DownloadHandlers {
  return {
    'POST /{id}/download': async (context) => {
      const ref = listAt(table, store, context);
      const file = findAttached(ref, await readChanges(ref, context.params.id), context.body.versionId);
      context.audit.about({ targets: [context.params.id, file.versionId] });
      return { url: await hooksOf(ref).link(file) };
    },
  };
}

export function registerHandlers(table: Table, store: RegisterStore): RegisterHandlers {
  const listOf = (context: ListContext): ListRef => listAt(table, store, context);

  function editorOf(context: ListContext): ListEditor {
    return { ...listOf(context), author: stampNow(context.caller) };
  }

  async function beginEdit(context: ListContext & { params: { id: string } }): Promise<ListEditor> {
    const editor = editorOf(context);
    await context.audit.begin({ targets: [context.params.id] });
    return editor;
  }

  return {
    'POST ': async (context) => maskRecord(listOf(context), await addRecord(editorOf(context), context.body, context)),
    'PUT /{id}': async (context) =>
      maskRecord(listOf(context), await changeRecord(await beginEdit(context), context.params.id, context.body)),
    'DELETE /{id}': async (context) => {
      await deleteRecord(await beginEdit(context), context.params.id);
      return { id: context.params.id };
    },
    'GET /trash': async (context) => partOf(await readTrash(listOf(context)), context.query.part),
    'POST /{id}/restore': async (context) =>
      maskRecord(listOf(context), await restoreRecord(await beginEdit(context), context.params.id)),
    'GET /{id}/history': async (context) => {
      const ref = listOf(context);
      const changes = await readChanges(ref, context.params.id);
      if (changes.length === 0) throw recordNotFound(ref);
      return partOf(await maskChanges(ref, changes.reverse()), context.query.part);
    },
    'GET /as-of': async (context) => {
      const ref = listOf(context);
      const today = dayIn(await readTimeZone(ref));
      const { day = today } = context.query;
      if (day > today) throw invalidField('day', 'Choose today or an earlier day.');
      const past = await readPastList(ref, day);
      return { ...past, entries: await maskFiles(ref, past.entries) };
    },
    'GET /export': async (context) => {
      const ref = listOf(context);
      const { name, title } = ref.register;
      context.audit.about({ targets: [name] });
      return spreadsheetResponse(`${name}-${officeDay()}.${context.query.format}`, title, await exportRows(ref));
    },
    'GET /history/export': async (context) => {
      const ref = listOf(context);
      const { name } = ref.register;
      context.audit.about({ targets: [name] });
      const rows = await historyRows(ref, context.query);
      return spreadsheetResponse(`${name}-history-${officeDay()}.${context.query.format}`, 'History', rows);
    },
    'POST /import': (context) => {
      const { upload, query, audit } = context;
      return importRecords(editorOf(context), {
        file: upload.bytes,
        options: query,
        audit,
        deadline: importDeadline(),
      });
    },
  };
}

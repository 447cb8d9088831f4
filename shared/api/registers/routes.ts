import * as z from 'zod';
import type { PracticePermission } from '../../access/roles';
import { type Stamp, stamp } from '../../access/stamp';
import { fileResponse } from '../contract';
import { importOptions, type ImportReport, importReport } from '../imports';
import { limits } from '../limits';
import { listPart } from '../list-parts';
import type { Register, RegisterRecord, Values } from './definition';
import { recordChange } from './history';
import { anyRecordSchema, contentSchema, replacementSchema, type Schema } from './schemas';

export type RegisterImportOptions = z.output<ReturnType<typeof importOptions<string>>>;
export type RegisterImportReport = ImportReport & { entries?: RegisterRecord[]; warnings?: string[] };

export interface TrashedRecord {
  id: string;
  entry: RegisterRecord;
  deleted: Stamp;
}

export interface PastList {
  day: string;
  entries: RegisterRecord[];
  beforeHistory: { id: string; name: string }[];
}

const day = (name: string): z.ZodOptional<z.ZodISODate> =>
  z.iso.date(`${name} must be a date like 2027-03-31.`).optional();
const asOfQuery = z.object({ day: day('The day').describe('Today, if it is left out') });
const exportQuery = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });
const historyExportQuery = exportQuery.extend({ from: day('The first day'), to: day('The last day') });
const recordHistory = z.array(recordChange);

type Contract<Response, Parts = unknown> = Parts & {
  permission: PracticePermission;
  practice: 'path';
  summary: string;
  response: Schema<Response>;
  changes?: string;
  discloses?: string;
  status?: 201;
};

/** The routes that every register has, each by its method and the end of its path. */
export type RegisterContracts = {
  'POST ': Contract<RegisterRecord, { body: Schema<Values> }>;
  'PUT /{id}': Contract<RegisterRecord, { body: Schema<Values & { version?: number }> }>;
  'DELETE /{id}': Contract<{ id: string }>;
  'GET /trash': Contract<TrashedRecord[], { query: typeof listPart }>;
  'POST /{id}/restore': Contract<RegisterRecord>;
  'GET /{id}/history': Contract<z.infer<typeof recordHistory>, { query: typeof listPart }>;
  'GET /as-of': Contract<PastList, { query: typeof asOfQuery }>;
  'GET /export': Contract<Response, { query: typeof exportQuery }>;
  'GET /history/export': Contract<Response, { query: typeof historyExportQuery }>;
  'POST /import': Contract<
    RegisterImportReport,
    { query: ReturnType<typeof importOptions<string>>; upload: { mediaType: string; maxBytes: number } }
  >;
};

interface RegisterAccess {
  read: PracticePermission;
  edit: PracticePermission;
  /** The first part of the audit actions. */
  audit: string;
}

/**
 * The contracts of one register, or of several whose path has `{list}`. Put them at their path with `atPath`.
 * The bodies' schemas are lazy, since a function's process serves few of its routes.
 */
export function registerContracts(
  registers: readonly [Register, ...Register[]],
  { read, edit, audit }: RegisterAccess,
): RegisterContracts {
  const reader = { permission: read, practice: 'path' } as const;
  const editor = { permission: edit, practice: 'path' } as const;
  const entry = anyRecordSchema(registers);
  const columns = [
    ...new Set(registers.flatMap(({ fields, importColumns }) => Object.keys({ ...fields, ...importColumns }))),
    'version',
  ];
  const lists = registers.map(({ name }) => `\`${name}\``).join(', ');
  return {
    'POST ': {
      ...editor,
      summary: `Add an entry to a list: ${lists}`,
      changes: `${audit}.add`,
      body: z.lazy(() => contentSchema(...registers)),
      status: 201,
      response: entry,
    },
    'PUT /{id}': {
      ...editor,
      summary:
        'Replace an entry, keeping any left-out field that has no default. With `version`, an edit made over a newer one gets 409',
      changes: `${audit}.change`,
      body: z.lazy(() => replacementSchema(...registers)),
      response: entry,
    },
    'DELETE /{id}': {
      ...editor,
      summary: 'Move an entry to the trash. It is no error if it has gone already',
      changes: `${audit}.delete`,
      response: z.object({ id: z.string() }),
    },
    'GET /trash': {
      ...reader,
      summary: "A list's deleted entries, the latest first",
      query: listPart,
      response: z.array(z.object({ id: z.string(), entry, deleted: stamp })),
    },
    'POST /{id}/restore': {
      ...editor,
      summary: 'Bring an entry back from the trash, with its id. It is no error if it is back already',
      changes: `${audit}.restore`,
      response: entry,
    },
    'GET /{id}/history': {
      ...reader,
      summary: 'Who changed what in an entry and when, the latest first',
      query: listPart,
      response: recordHistory,
    },
    'GET /as-of': {
      ...reader,
      summary: "A list as it stood at the end of a day, by the firm's calendar",
      query: asOfQuery,
      response: z.object({
        day: z.string(),
        entries: z.array(entry),
        beforeHistory: z
          .array(z.object({ id: z.string(), name: z.string() }))
          .describe('Entries whose history began after that day, so that nothing is known of them then'),
      }),
    },
    'GET /export': {
      ...reader,
      summary: 'One list as a spreadsheet. An empty list gives the template',
      discloses: `${audit}.export`,
      query: exportQuery,
      response: fileResponse,
    },
    'GET /history/export': {
      ...reader,
      summary: 'Every change to a list as a spreadsheet, also of the entries in its trash',
      discloses: `${audit}.export-history`,
      query: historyExportQuery,
      response: fileResponse,
    },
    'POST /import': {
      ...editor,
      summary: 'Add and change entries of one list from the CSV or XLSX file that is the body. Nothing is deleted',
      changes: `${audit}.import`,
      query: importOptions(columns, registers[0].identity[0]),
      upload: { mediaType: 'application/octet-stream', maxBytes: limits.spreadsheetBytes },
      response: importReport.extend({
        entries: z.array(entry).optional().describe('In a dry run: each of `rows`, as it would be saved'),
        warnings: z.array(z.string()).optional().describe('In a dry run: what else the import would bring about'),
      }),
    },
  };
}

import * as z from 'zod';
import type { Routes } from '../api/contract';
import { limits } from '../api/limits';
import { listPart, pageQuery } from '../api/list-parts';
import { label } from './labels';
import {
  arrival,
  fileName,
  fileVersion,
  id,
  keyedUpload,
  namedFile,
  namedFiles,
  namedVersion,
  newestFiles,
  restricted,
  size,
  trashEntry,
  uploadLink,
  uploadOptions,
  uploadReport,
} from './schemas';

/** `client` holds a practice's uploads, and `gcf` the firm's deliveries to it. */
export type Panel = 'client' | 'gcf';

const NAMES_REQUIRED = 'File names are required';

const reader = { permission: 'documents.read', practice: 'path' } as const;
const uploader = { permission: 'documents.upload', practice: 'path' } as const;
const own = { allowsOwn: true } as const;
const deliverer = { permission: 'documents.deliver', practice: 'path' } as const;
const recipient = { permission: 'practice.represent', practice: 'path' } as const;

const list = {
  summary: 'List the current version of each file, by name',
  ...reader,
  query: listPart,
  response: z.array(fileVersion),
} as const;

const newest = {
  summary: 'A page of files, the last uploaded first. Without `pageSize` that is 50, or all of a short list',
  ...reader,
  query: pageQuery,
  response: newestFiles,
} as const;

const upload = {
  summary: 'Get an address to PUT a file to. A name that exists under the same label gets a new version',
  changes: 'documents.upload',
  body: z.object({
    FileName: fileName,
    ContentType: z.string().max(255).optional(),
    Size: size.optional(),
    ...uploadOptions,
    Restricted: restricted,
  }),
  response: uploadLink,
} as const;

const uploadMany = {
  summary: 'Get addresses for several files, in their order',
  changes: 'documents.upload',
  body: z.object({ files: z.array(keyedUpload).min(1).max(limits.uploadsPerCall), Restricted: restricted }),
  response: z.array(uploadLink),
} as const;

const confirm = {
  summary: 'Ask whether an upload arrived. Optional: lists find it too',
  discloses: 'documents.confirm-upload',
  body: uploadReport,
  response: arrival,
} as const;

const confirmMany = {
  summary: 'Ask whether several uploads arrived, in their order',
  discloses: 'documents.confirm-upload',
  body: z.object({ files: z.array(uploadReport).min(1).max(limits.uploadsPerCall) }),
  response: z.array(arrival),
} as const;

const download = {
  summary: "Get a five-minute address for a file, or for one version of it. The address does not hold the file's name",
  ...reader,
  discloses: 'documents.download',
  body: namedFile.extend({
    ContentType: z.string().max(255).optional(),
    VersionId: id.optional(),
  }),
  response: z.object({ url: z.url(), current: fileVersion }),
} as const;

// A POST, so that file names stay out of addresses and access logs.
const versions = {
  summary: "List a file's versions, newest first",
  ...reader,
  query: listPart,
  body: namedFile,
  response: z.array(fileVersion),
} as const;

const remove = {
  summary: 'Move files, with all their versions, to the trash',
  changes: 'documents.delete',
  deleteTwin: true,
  bodyBytes: limits.requestBytes,
  body: z
    .array(
      z.union([fileName, namedFile], {
        error: ({ path = [] }) =>
          `item ${Number(path.at(-1)) + 1} must be text. An object with \`FileName\` and \`FileId\` also names a file.`,
      }),
      `${NAMES_REQUIRED}, as a list.`,
    )
    .min(1, NAMES_REQUIRED)
    .max(limits.fileNamesPerDelete, `At most ${limits.fileNamesPerDelete} files can be deleted at once.`),
  response: z.object({ deleted: z.array(z.string()) }),
} as const;

const trash = { summary: 'List the trash, newest first', query: listPart, response: z.array(trashEntry) } as const;

const restore = {
  summary: 'Take a file out of the trash',
  changes: 'documents.restore',
  body: namedVersion,
  response: z.object({ current: fileVersion }),
} as const;

const restrict = {
  summary: 'Restrict files, with all their versions, to owners and the firm, or lift that',
  permission: 'documents.restrict',
  practice: 'path',
  changes: 'documents.restrict',
  body: z.object({ files: namedFiles, Restricted: z.boolean() }),
  response: z.array(fileVersion),
} as const;

const relabel = {
  summary: 'Give files a label. An empty one removes it',
  changes: 'documents.label',
  body: z.object({ files: namedFiles, Label: label }),
  response: z.array(fileVersion),
} as const;

const receipt = { body: namedVersion, response: fileVersion } as const;

export const documentRoutes = {
  'GET /api/documents/documents/{clientGroup?}': {
    summary: "A test call: the names of the practice's uploads",
    ...reader,
    query: listPart,
    response: z.array(z.string()),
  },

  'GET /api/documents/clientdocumentslist/{clientGroup?}': { ...list, ...own },
  'GET /api/documents/clientdocumentsnewest/{clientGroup}': { ...newest, ...own },
  'POST /api/documents/generatepresigneduploadurl/{clientGroup?}': { ...upload, ...uploader, ...own },
  'POST /api/documents/clientdocumentsconfirm/{clientGroup?}': { ...confirm, ...uploader, ...own },
  'POST /api/documents/clientdocumentsuploadmany/{clientGroup}': { ...uploadMany, ...uploader, ...own },
  'POST /api/documents/clientdocumentsconfirmmany/{clientGroup}': { ...confirmMany, ...uploader, ...own },
  'POST /api/documents/generatepresigneddownloadurl/{clientGroup?}': { ...download, ...own },
  'POST /api/documents/clientdocumentsversions/{clientGroup?}': { ...versions, ...own },
  'POST /api/documents/clientdocumentsdelete/{clientGroup?}': { ...remove, ...uploader, ...own },
  'GET /api/documents/clientdocumentstrash/{clientGroup?}': { ...trash, ...uploader, ...own },
  'POST /api/documents/clientdocumentsrestore/{clientGroup?}': { ...restore, ...uploader, ...own },
  'POST /api/documents/clientdocumentsrestrict/{clientGroup}': restrict,
  'POST /api/documents/clientdocumentslabel/{clientGroup}': { ...relabel, ...uploader },

  'GET /api/documents/gcfdocumentslist/{clientGroup?}': list,
  'GET /api/documents/gcfdocumentsnewest/{clientGroup}': newest,
  'POST /api/documents/generatepresignedgcfuploadurl/{clientGroup?}': { ...upload, ...deliverer },
  'POST /api/documents/gcfdocumentsconfirm/{clientGroup?}': { ...confirm, ...deliverer },
  'POST /api/documents/gcfdocumentsuploadmany/{clientGroup}': { ...uploadMany, ...deliverer },
  'POST /api/documents/gcfdocumentsconfirmmany/{clientGroup}': { ...confirmMany, ...deliverer },
  'POST /api/documents/generatepresignedgcfdownloadurl/{clientGroup?}': download,
  'POST /api/documents/gcfdocumentsversions/{clientGroup?}': versions,
  'POST /api/documents/gcfdocumentsdelete/{clientGroup?}': { ...remove, ...deliverer },
  'GET /api/documents/gcfdocumentstrash/{clientGroup?}': { ...trash, ...deliverer },
  'POST /api/documents/gcfdocumentsrestore/{clientGroup?}': { ...restore, ...deliverer },
  'POST /api/documents/gcfdocumentsrestrict/{clientGroup}': restrict,
  'POST /api/documents/gcfdocumentslabel/{clientGroup}': { ...relabel, ...deliverer },

  'POST /api/documents/gcfdocumentsdownloaded/{clientGroup?}': {
    ...receipt,
    ...recipient,
    summary: 'Confirm, as a member of the practice, that all of a delivered version was received',
    changes: 'documents.confirm-download',
  },
  'POST /api/documents/gcfdocumentsaskacknowledgement/{clientGroup?}': {
    ...receipt,
    ...deliverer,
    summary: 'Ask the practice to acknowledge the current version of a delivery',
    changes: 'documents.ask-acknowledgement',
  },
  'POST /api/documents/gcfdocumentsacknowledge/{clientGroup?}': {
    ...receipt,
    ...recipient,
    summary: 'Acknowledge the current version of a delivery, as a member who has confirmed its download',
    changes: 'documents.acknowledge',
  },
  'GET /api/documents/gcfdocumentskept/{clientGroup}': {
    ...deliverer,
    summary: 'List the acknowledged versions of deleted deliveries, which are kept for the audit binder',
    query: listPart,
    response: z.array(fileVersion.omit({ version: true })),
  },
  'POST /api/documents/gcfdocumentskeptdownload/{clientGroup}': {
    ...deliverer,
    summary: 'Get a five-minute address for an acknowledged version, deleted or not',
    discloses: 'documents.download',
    body: namedVersion,
    response: z.object({ url: z.url() }),
  },
} as const satisfies Routes;

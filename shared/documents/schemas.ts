import * as z from 'zod';
import { stamp } from '../access/stamp';
import { limits } from '../api/limits';
import { nextPage } from '../api/list-parts';
import { FILE_TOO_LARGE, fileNameProblem, normalizeFileName } from '../text/file-names';
import { label } from './labels';

/** The most files that one call restricts or labels. */
export const FILES_PER_CHANGE = 250;

export const fileName = z
  .string()
  .superRefine((name, context) => {
    const message = fileNameProblem(name);
    if (message) context.addIssue({ code: 'custom', message });
  })
  .overwrite(normalizeFileName);

export const id = z.string().regex(/^[0-9a-f]{32}$/, 'The id is not one that this service issued.');

export const fileVersion = z.object({
  fileId: z.string().describe('The same for all versions of a file. It tells two files of one name apart'),
  fileName: z.string(),
  label: z.string().optional().describe('A folder path, such as `Policies/2024`'),
  folder: z.string().optional().describe('The label that the file was first uploaded with'),
  isRestricted: z.boolean().optional().describe('Only owners and the firm see it'),
  sourceModifiedAt: z.number().optional().describe("The upload's `ModifiedAt`"),
  size: z.number(),
  lastModified: z.iso.datetime(),
  versionId: z.string(),
  version: z.number().describe('Counts from 1, oldest first'),
  uploadedBy: z.string().describe("The uploader's username"),
  uploadedByName: z.string(),
  downloaded: stamp.optional().describe("Of a delivery: when a member's browser first confirmed that all of it came"),
  downloadedBy: z.array(z.string()).optional().describe('The usernames of all who have confirmed that'),
  acknowledgementAsked: stamp.optional().describe('A request that is still open passes on to the next version'),
  acknowledged: stamp.optional(),
  earlierAcknowledged: stamp
    .extend({ version: z.number() })
    .optional()
    .describe('The last acknowledgement of an earlier version'),
});
export type FileEntry = z.infer<typeof fileVersion>;

export const newestFiles = z.object({ files: z.array(fileVersion), next: nextPage });
export type NewestFiles = z.infer<typeof newestFiles>;

export const trashEntry = fileVersion.extend({
  deletedAt: z.iso.datetime(),
  deletedBy: z.string(),
  restorableUntil: z.iso.datetime(),
});
export type TrashEntry = z.infer<typeof trashEntry>;

export const namedFile = z.object({
  FileName: fileName,
  FileId: id.optional().describe('Needed only when several files have the name'),
});
export type NamedFile = z.infer<typeof namedFile>;

export const namedFiles = z
  .array(namedFile)
  .min(1, 'Choose at least one file.')
  .max(FILES_PER_CHANGE, `At most ${FILES_PER_CHANGE} files can be changed at once.`);

export const namedVersion = z.object({ FileName: fileName, VersionId: id });
export type NamedVersion = z.infer<typeof namedVersion>;

export const size = z.int().min(0).max(limits.fileBytes, FILE_TOO_LARGE);

export const uploadOptions = {
  KeepBoth: z
    .boolean()
    .optional()
    .describe('If the name is taken, store the file as `name (2).pdf` and not as a new version'),
  Label: label.optional().describe('A folder path. Files of one name with different labels are different files'),
  ModifiedAt: z.int().optional().describe("When the sender's copy last changed, in milliseconds since 1970"),
};

export const restricted = z
  .boolean()
  .optional()
  .describe('Restrict the file, with any earlier versions, before it arrives. Needs `documents.restrict`');

export const keyedUpload = z.object({
  FileName: fileName,
  Size: size,
  Key: z.uuid().describe("This file's Idempotency-Key"),
  ...uploadOptions,
});
export type KeyedUpload = z.infer<typeof keyedUpload>;

export const uploadLink = z.object({
  url: z.url(),
  versionId: z.string(),
  fileName: z.string().describe('The name that the file gets'),
});
export type UploadLink = z.infer<typeof uploadLink>;

export const arrival = z.object({
  stored: fileVersion.nullable().describe('Null while nothing has arrived'),
  current: fileVersion.nullable(),
  isStorageStarting: z
    .boolean()
    .optional()
    .describe("A new practice's bucket takes no file yet. Send it again shortly"),
});
export type Arrival = z.infer<typeof arrival>;

export const uploadReport = namedVersion.extend({
  SentBytes: size
    .optional()
    .describe(
      "Give it if the PUT got 200. The file then counts at once, also while a new practice's bucket does not list it",
    ),
});
export type UploadReport = z.infer<typeof uploadReport>;

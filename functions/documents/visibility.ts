import { can } from '../../shared/access/permissions';
import type { Permission } from '../../shared/access/roles';
import type { Caller } from '../lib/access/authentication';
import type { PracticeContext } from '../lib/http/handlers';
import { fileIdOf, isDelivery, isVersion, type Row } from './rows';
import { isRestricted, settingsAmong } from './settings';

/** Undefined stands for any of the practice's managers, as the reader of a report or a mail. */
export type Reader = Caller | undefined;

/**
 * Who reads the files of a piece of work. Someone without `permission` was given that work, and sees what colleagues
 * attached to it, so they read as anyone at the practice does.
 */
export function fileReader({ caller, practice }: PracticeContext, permission: Permission): Reader {
  return can(caller, permission, practice.id) ? caller : undefined;
}

/** Whether a reader sees every file of the practice. */
export function seesAll(reader: Reader, practiceId: string): boolean {
  return reader !== undefined && can(reader, 'documents.restricted', practiceId);
}

export function seesOwnOnly(reader: Reader, practiceId: string): boolean {
  return reader !== undefined && !can(reader, 'documents.read', practiceId);
}

/** The rows of one panel, as if the files that the reader may not see had never been uploaded. */
export function visibleRows(rows: Row[], reader: Reader, practiceId: string): Row[] {
  if (seesAll(reader, practiceId)) return rows;
  const settings = settingsAmong(rows);
  const isOwnOnly = seesOwnOnly(reader, practiceId);
  const versions = rows
    .filter(isVersion)
    .filter((row) => !isRestricted(row, settings))
    .filter((row) => !isOwnOnly || (row.uploadedBy.sub === reader?.sub && !isDelivery(row)));
  const versionIds = new Set(versions.map(({ versionId }) => versionId));
  const fileIds = new Set(versions.map(fileIdOf));
  return rows.filter((row) => {
    if (row.kind === 'settings') return fileIds.has(row.fileId);
    return row.kind === 'trash' ? row.versionIds.some((id) => versionIds.has(id)) : versionIds.has(row.versionId);
  });
}

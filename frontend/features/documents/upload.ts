import { limits } from '../../../shared/api/limits';
import { labelProblem, normalizeLabel, pathOf } from '../../../shared/documents/labels';
import { FILE_TOO_LARGE, fileNameProblem, normalizeFileName } from '../../../shared/text/file-names';
import type { FileToUpload } from './panel-api';

export interface Upload extends FileToUpload {
  state: 'chosen' | 'refused' | 'waiting' | 'sending' | 'done' | 'failed' | 'unconfirmed' | 'cancelled';
  sentBytes: number;
  note?: string;
  /** The previous attempt may have arrived. Only the server can say whether it did. */
  wasUnconfirmed?: boolean;
  /** Set once the upload is done. */
  versionId?: string;
  /** Set once the upload is done. With `keepsBoth` it can differ from the file's name. */
  storedName?: string;
}

export function isActive({ state }: Upload): boolean {
  return state === 'waiting' || state === 'sending';
}

export function hasFailed({ state }: Upload): boolean {
  return state === 'failed' || state === 'unconfirmed';
}

export function isChosen({ state }: Upload): boolean {
  return state === 'chosen';
}

export function toUpload(file: File, folder = ''): Upload {
  const note =
    fileNameProblem(file.name) ?? labelProblem(folder) ?? (file.size > limits.fileBytes ? FILE_TOO_LARGE : undefined);
  const label = normalizeLabel(folder) || undefined;
  return { id: crypto.randomUUID(), file, label, state: note ? 'refused' : 'chosen', sentBytes: 0, note };
}

export function uploadPath({ file, label }: Upload): string {
  return pathOf({ fileName: file.name, label });
}

/** Equal for two copies of a file that has not changed, as far as one can tell without reading it. */
export function fingerprint(label: string | undefined, name: string, size: number, modifiedAt?: number): string {
  return JSON.stringify([label, normalizeFileName(name), size, modifiedAt]);
}

export function fingerprintOf({ label, file }: Upload): string {
  return fingerprint(label, file.name, file.size, Math.round(file.lastModified));
}

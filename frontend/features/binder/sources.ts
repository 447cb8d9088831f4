import { createContext } from 'react';
import type { Stamp } from '../../../shared/access/stamp';
import type { Attachment } from '../../../shared/documents/public';
import { formatOfficeDate } from '../../../shared/site/calendar';
import { openLink } from '../../lib/save-link';

/** Several features put files here. Folders are in the order of their numbers. */
export const EVIDENCE_FOLDER = '3 Evidence';

/** One exhibit of a package, before it is fetched. */
export interface BinderPart {
  /** Where the untouched file goes, with `name`. */
  folder: string;
  name: string;
  /** By default, the file's name. */
  title?: string;
  /** The document's date and the day it was entered, which are stamped on its pages. */
  dates?: string;
  /** It was not on record on the day that the package is about. */
  isLater?: boolean;
  /** A PDF that is made for this package, and so has no original to enclose. */
  isTypeset?: boolean;
  /** What it is, for the index. */
  about: string[];
  size?: number;
  /** A stored file's id, as the audit trail names it. */
  versionId?: string;
  /** Whoever makes the binder may not see the file, so the index only says that there is one. */
  isRestricted?: boolean;
  open: (signal: AbortSignal) => Promise<Blob | ReadableStream<Uint8Array>>;
}

/** What a feature's `binder-parts.ts` exports. The index lists every folder, even an empty one. */
export interface BinderSource {
  folders: string[];
  listParts: (practiceId: string) => Promise<BinderPart[]> | BinderPart[];
}

export const BinderSources = createContext<(() => Promise<BinderSource>)[]>([]);

export function storedPart(
  folder: string,
  file: Omit<Attachment, 'panel'>,
  about: string,
  link: (signal: AbortSignal) => Promise<{ url: string }>,
): BinderPart {
  const { fileName: name, size, versionId, isRestricted } = file;
  return {
    folder,
    name,
    size,
    versionId,
    isRestricted,
    about: [about],
    open: async (signal) => openLink((await link(signal)).url, signal),
  };
}

export function stampText({ name, at }: Stamp): string {
  return `by ${name} on ${formatOfficeDate(at)}`;
}

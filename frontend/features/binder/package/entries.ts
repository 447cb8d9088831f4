import { safeName } from '../../../../shared/text/file-names';
import { truncate } from '../../../../shared/text/typed-text';
import { zipEntryNames } from '../../../lib/zip-entry-names';
import { ORIGINALS_FOLDER, type PackagePlan } from '../plan';
import type { BinderPart } from '../sources';

export const LETTER_NAME = 'Cover letter.pdf';
export const INDEX_NAME = 'index.html';
export const MISSING_NAME = 'What is missing.txt';
export const SUMS_NAME = 'SHA256SUMS.txt';

/** Keeps a name within the 255 bytes that most disks allow, in any script. */
const NAME_CHARACTERS = 70;

export interface PackageFile {
  path: string;
  /** Absent until the file is in the zip, and for one that is left out. */
  content?: { size: number; sha256: string };
}

export interface Entry {
  number: number;
  title: string;
  part: BinderPart;
  /** The numbers of the items that cite it. */
  items: string[];
  original: PackageFile;
  /** The copy with stamped pages, or else the slip sheet. */
  stamped: PackageFile;
  /** The stamps on its first and last page. */
  pages?: string;
  /** Why the file could not be stamped, and so has a slip sheet. */
  unstampable?: string;
}

export function entriesOf({ parts, items }: PackagePlan): Entry[] {
  const digits = Math.max(3, String(parts.length).length);
  const label = (index: number): string => `Exhibit ${String(index + 1).padStart(digits, '0')}`;
  const originals = zipEntryNames(
    parts.map(({ folder, name }, index) =>
      folder === ORIGINALS_FOLDER ? `${folder}/${label(index)}/${safeName(name)}` : `${folder}/${name}`,
    ),
  );
  return parts.map((part, index) => {
    const title = part.title ?? part.name;
    const shortName = safeName(truncate(title.replace(/\.pdf$/i, '').replaceAll(/\n|: /g, ', '), NAME_CHARACTERS));
    return {
      number: index + 1,
      title,
      part,
      items: items.filter((item) => item.parts.includes(part)).map(({ number }) => number),
      original: { path: originals[index] ?? part.name },
      stamped: { path: `Exhibits/${label(index)} - ${shortName}.pdf` },
    };
  });
}

export function isEnclosed({ stamped }: Entry): boolean {
  return stamped.content !== undefined;
}

export function whyLeftOut({ part }: Entry): string {
  return part.isRestricted ? 'it is restricted to owners and the firm' : 'it had been deleted for good';
}

import type { FileEntry, NamedFile } from '../../shared/documents/schemas';
import { compareNames } from '../../shared/text/file-names';
import { compareText } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import { groupBy } from '../lib/lists';
import { toEntries } from './entries';
import { liveFiles, type Row, type StoredRow } from './rows';
import { settingsAmong } from './settings';

export interface LiveFile {
  /** Oldest first, as are `entries`. */
  versions: StoredRow[];
  entries: FileEntry[];
  current: FileEntry;
}

export type FileQuery = NamedFile & { VersionId?: string };

export function fileNotFound(fileName: string): ApiError {
  return new ApiError(404, 'file_not_found', `There is no file named '${fileName}'.`);
}

/** The files among some rows of one panel, without what is in the trash. */
export class LiveFiles {
  readonly all: LiveFile[];
  private readonly byName: Map<string, LiveFile[]>;

  constructor(rows: Row[]) {
    const settings = settingsAmong(rows);
    this.all = [...liveFiles(rows).values()].flatMap((versions) => {
      const entries = toEntries(versions, settings);
      return entries.slice(-1).map((current) => ({ versions, entries, current }));
    });
    this.byName = groupBy(this.all, ({ current }) => current.fileName);
  }

  /** The current version of each file, by name. */
  list(): FileEntry[] {
    const files = this.all.map(({ current }) => current);
    return files.sort((a, b) => compareNames(a.fileName, b.fileName) || compareNames(a.label ?? '', b.label ?? ''));
  }

  matching({ FileName, FileId, VersionId }: FileQuery): LiveFile[] {
    return (this.byName.get(FileName) ?? [])
      .filter(({ current }) => !FileId || current.fileId === FileId)
      .filter(({ versions }) => !VersionId || versions.some(({ versionId }) => versionId === VersionId));
  }

  /** The file to read. Of several that a bare name matches, that is the newest, and one without a label comes first. */
  toRead(query: FileQuery): LiveFile {
    const [file] = this.matching(query).sort(
      ({ current: a }, { current: b }) =>
        Number(Boolean(a.label)) - Number(Boolean(b.label)) || compareText(b.lastModified, a.lastModified),
    );
    if (!file) throw fileNotFound(query.FileName);
    return file;
  }

  /** The file to change, if it exists. A change never guesses between several. */
  toChange(query: FileQuery): LiveFile | undefined {
    const [file, another] = this.matching(query);
    if (another)
      throw new ApiError(409, 'ambiguous_name', `Several files are named '${query.FileName}'. Give the FileId of one.`);
    return file;
  }
}

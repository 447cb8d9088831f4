import { derivedId } from '../lib/ids';
import { groupBy } from '../lib/lists';
import type { FilePanel } from './file-panel';
import { fileIdOf, isVersion, liveFiles, type Row, type VersionRow } from './rows';
import { isRestricted, labelOf, settingsAmong } from './settings';

interface Wanted {
  fileName: string;
  versionId: string;
  label: string | undefined;
  isRestricted: boolean;
}

export interface ChosenFile extends Pick<VersionRow, 'fileId' | 'folder'> {
  /** Empty for a new file. */
  versions: VersionRow[];
}

/** The file of this name and label that an upload continues. The caller must see every version of it. */
function existingFile(panel: FilePanel, rows: Row[], { versionId, label }: Wanted): ChosenFile | undefined {
  const settings = settingsAmong(rows);
  const live = liveFiles(rows);
  const visible = new Set(panel.visible(rows));
  const candidates = [...groupBy(rows.filter(isVersion), fileIdOf)].flatMap(([id, versions]) => {
    const [row] = versions;
    if (!row || !versions.every((each) => visible.has(each))) return [];
    const isRetry = versions.some((each) => each.versionId === versionId);
    const hasLabel = labelOf(row, settings) === label;
    // A relabelled file still matches its first folder, so dropping the same tree again adds no duplicates.
    if (!isRetry && !hasLabel && row.folder !== label) return [];
    // A restricted file outranks an open one, since joining the open one could disclose the upload.
    const rank = [isRetry, live.has(id), isRestricted(row, settings), hasLabel, !row.fileId].map(Number).join('');
    return [{ rank, fileId: row.fileId, folder: row.folder, versions }];
  });
  return candidates.sort((a, b) => b.rank.localeCompare(a.rank))[0];
}

/**
 * A new file's id is derived, so that two people who upload one name at once make two versions of one file. A
 * contributor's upload and a restricted one get other ids, since nobody else's may join them in that way.
 */
function newFile(panel: FilePanel, rows: Row[], { fileName, label, isRestricted: isForOwners }: Wanted): ChosenFile {
  const taken = new Set([...rows.filter(isVersion).map(fileIdOf), ...settingsAmong(rows).keys()]);
  const circle = panel.isOwnOnly ? panel.person.sub : isForOwners && 'restricted';
  if (!label && !circle && !taken.has(derivedId(fileName))) return { versions: [] };
  for (let number = 1; ; number++) {
    const fileId = derivedId(fileName, label, circle, number);
    if (!taken.has(fileId)) return { fileId, folder: label, versions: [] };
  }
}

/**
 * Which file an upload becomes a version of, given all rows of its name. A file that the caller may not see is passed
 * over: the upload becomes another file of the same name, so nothing in the answer speaks of the hidden one.
 */
export function chooseFile(panel: FilePanel, rows: Row[], wanted: Wanted): ChosenFile {
  return existingFile(panel, rows, wanted) ?? newFile(panel, rows, wanted);
}

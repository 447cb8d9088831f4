import { formatCount } from '../../../shared/text/format';

export interface PickedFiles {
  files: File[];
  /** The folder path of each file that came from a folder. */
  folders: Map<File, string>;
  /** The names of the system's own files, which are left out. */
  skipped: string[];
  /** The paths of the files and folders that the browser could not read. */
  unreadable: string[];
}

/** What macOS, Windows and Office put in folders unasked. */
const SYSTEM_FILE = /^(\.DS_Store|\.localized|Thumbs\.db|ehthumbs\.db|desktop\.ini|Icon\r|\._.*|~\$.*)$/i;

function noFiles(): PickedFiles {
  return { files: [], folders: new Map(), skipped: [], unreadable: [] };
}

function addFile(picked: PickedFiles, file: File, folder: string): void {
  if (folder && SYSTEM_FILE.test(file.name)) {
    picked.skipped.push(file.name);
    return;
  }
  picked.files.push(file);
  if (folder) picked.folders.set(file, folder);
}

/** The files of a file input, which has a folder's paths if it asked for a folder. */
export function fromInput(files: File[]): PickedFiles {
  const picked = noFiles();
  for (const file of files) addFile(picked, file, (file.webkitRelativePath || '').split('/').slice(0, -1).join('/'));
  return picked;
}

/** A browser hands over a folder's entries a hundred at a time. */
async function* entriesOf(directory: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = directory.createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    yield* entries;
  }
}

async function addEntry(picked: PickedFiles, entry: FileSystemEntry, folder: string): Promise<void> {
  const path = folder ? `${folder}/${entry.name}` : entry.name;
  try {
    if (entry.isDirectory) {
      for await (const child of entriesOf(entry as FileSystemDirectoryEntry)) await addEntry(picked, child, path);
    } else {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      addFile(picked, file, folder);
    }
  } catch {
    picked.unreadable.push(path);
  }
}

/** The files of a drop, and of every folder in it. Call it during the event, since the browser then empties `items`. */
export async function fromDrop(items: DataTransferItemList): Promise<PickedFiles> {
  const dropped = [...items].map((item) => ({ file: item.getAsFile(), entry: item.webkitGetAsEntry() }));
  const picked = noFiles();
  for (const { file, entry } of dropped) {
    if (entry?.isDirectory) await addEntry(picked, entry, '');
    else if (file) addFile(picked, file, '');
  }
  return picked;
}

const NAMES_SHOWN = 5;

function listSome(names: string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length > NAMES_SHOWN ? ` and ${distinct.length - NAMES_SHOWN} more` : '';
  return distinct.slice(0, NAMES_SHOWN).join(', ') + more;
}

/** A sentence for each reason that something will not be uploaded. */
export function describeLeftOut({ files, skipped, unreadable }: PickedFiles): string[] {
  return [
    skipped.length > 0 && `Skipped ${formatCount(skipped.length, 'system file')}: ${listSome(skipped)}.`,
    unreadable.length > 0 && `Could not be read, and will not be uploaded: ${listSome(unreadable)}.`,
    files.length === 0 && 'There was no file to upload.',
  ].filter((sentence) => typeof sentence === 'string');
}

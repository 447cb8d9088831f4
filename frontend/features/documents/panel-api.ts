import type { Panel } from '../../../shared/documents/routes';
import {
  type Arrival,
  type FileEntry,
  FILES_PER_CHANGE,
  type NamedFile,
  type TrashEntry,
  type UploadLink,
  type UploadReport,
} from '../../../shared/documents/schemas';
import { compareNames, extensionOf } from '../../../shared/text/file-names';
import { queryClient } from '../../lib/query-client';
import { api } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';
import { session } from '../../session/session';

/** `isPinned` asks for this exact version, not the file's current one. */
export type FileToDownload = FileEntry & { isPinned?: true };

export interface FileToUpload {
  /** Also the Idempotency-Key, so that a retry cannot make a second version. */
  id: string;
  file: File;
  /** If the name is taken, add a number to it instead of storing a new version. */
  keepsBoth?: boolean;
  label?: string;
  isRestricted?: boolean;
}

export type Version = Pick<FileEntry, 'fileName' | 'versionId' | 'downloadedBy'>;

export interface FileList {
  files: FileEntry[];
  isAll: boolean;
}

function byName(a: FileEntry, b: FileEntry): number {
  return compareNames(a.fileName, b.fileName) || compareNames(a.label ?? '', b.label ?? '');
}

function toNamedFile({ fileName, fileId }: FileEntry): NamedFile {
  return { FileName: fileName, FileId: fileId };
}

function inBatches(files: FileEntry[]): FileEntry[][] {
  return Array.from({ length: Math.ceil(files.length / FILES_PER_CHANGE) }, (_, index) =>
    files.slice(index * FILES_PER_CHANGE, (index + 1) * FILES_PER_CHANGE),
  );
}

/** The API calls and cached file list of one panel: a practice's uploads, or its deliveries. */
export class PanelApi {
  readonly listKey: string[];
  private readonly params: { clientGroup: string };

  constructor(
    readonly practiceId: string,
    readonly panel: Panel,
  ) {
    this.params = { clientGroup: practiceId };
    this.listKey = ['documents', practiceId, panel];
  }

  list(signal?: AbortSignal): Promise<FileEntry[]> {
    const { panel, params } = this;
    return fetchAllParts(`GET /api/documents/${panel}documentslist/{clientGroup?}`, { params, signal }, byName);
  }

  /** All of a short list, and the first page of a long one. */
  async newest(): Promise<FileList> {
    const { panel, params } = this;
    const { files, next } = await api(`GET /api/documents/${panel}documentsnewest/{clientGroup}`, {
      params,
      query: {},
    });
    return { files: files.sort(byName), isAll: next === undefined };
  }

  trash(): Promise<TrashEntry[]> {
    const { panel, params } = this;
    return fetchAllParts(`GET /api/documents/${panel}documentstrash/{clientGroup?}`, { params }, (a, b) =>
      b.deletedAt.localeCompare(a.deletedAt),
    );
  }

  versions(file: FileEntry): Promise<FileEntry[]> {
    const { panel, params } = this;
    return fetchAllParts(
      `POST /api/documents/${panel}documentsversions/{clientGroup?}`,
      { params, body: toNamedFile(file) },
      (a, b) => b.version - a.version,
    );
  }

  /** A call restricts all of its uploads or none, so a mixed batch takes two calls. */
  async startUploads(uploads: FileToUpload[]): Promise<UploadLink[]> {
    const { panel, params } = this;
    const links = new Map<FileToUpload, UploadLink | undefined>();
    for (const Restricted of new Set(uploads.map(({ isRestricted }) => isRestricted))) {
      const alike = uploads.filter(({ isRestricted }) => isRestricted === Restricted);
      const files = alike.map(({ id, file, keepsBoth, label }) => ({
        FileName: file.name,
        Size: file.size,
        Key: id,
        KeepBoth: keepsBoth,
        Label: label,
        ModifiedAt: label ? Math.round(file.lastModified) : undefined,
      }));
      const body = { files, Restricted };
      const answers = await api(`POST /api/documents/${panel}documentsuploadmany/{clientGroup}`, { params, body });
      alike.forEach((upload, index) => links.set(upload, answers[index]));
    }
    return uploads.flatMap((upload) => links.get(upload) ?? []);
  }

  async confirmUploads(files: UploadReport[]): Promise<Arrival[]> {
    const { panel, params } = this;
    const arrivals = await api(`POST /api/documents/${panel}documentsconfirmmany/{clientGroup}`, {
      params,
      body: { files },
    });
    this.addToList(...arrivals.flatMap(({ current }) => current ?? []));
    return arrivals;
  }

  /** A presigned URL. Unless the file is pinned it is for the current version, which may be newer than the list's. */
  async downloadAddress(
    { fileName, fileId, versionId, isPinned }: FileToDownload,
    signal: AbortSignal,
  ): Promise<{ url: string; version: Version }> {
    const route =
      `POST /api/documents/generatepresigned${this.panel === 'gcf' ? 'gcf' : ''}downloadurl/{clientGroup?}` as const;
    const body = {
      FileName: fileName,
      FileId: fileId,
      ContentType: extensionOf(fileName),
      VersionId: isPinned && versionId,
    };
    const { url, current } = await api(route, { params: this.params, body, signal });
    if (current.versionId !== versionId) this.addToList(current);
    return { url, version: isPinned ? { fileName, versionId } : current };
  }

  async stamp(
    kind: 'downloaded' | 'askacknowledgement' | 'acknowledge',
    { fileName, versionId }: Version,
  ): Promise<void> {
    const body = { FileName: fileName, VersionId: versionId };
    const stamped = await api(`POST /api/documents/gcfdocuments${kind}/{clientGroup?}`, { params: this.params, body });
    this.editList((files) => files.map((file) => (file.versionId === versionId ? stamped : file)));
  }

  /** Records that deliveries were downloaded in full. If that fails, the firm just sees no download. */
  async confirmDownloads(versions: Version[]): Promise<void> {
    const { user } = session.get();
    if (this.panel !== 'gcf' || !user?.permissions.includes('practice.represent')) return;
    for (const version of versions)
      if (!version.downloadedBy?.includes(user.username)) await this.stamp('downloaded', version).catch(console.warn);
  }

  async remove(files: FileEntry[]): Promise<void> {
    const { panel, params } = this;
    for (const batch of inBatches(files)) {
      await api(`POST /api/documents/${panel}documentsdelete/{clientGroup?}`, { params, body: batch.map(toNamedFile) });
      const deleted = new Set(batch.map(({ fileId }) => fileId));
      this.editList((listed) => listed.filter(({ fileId }) => !deleted.has(fileId)));
    }
  }

  async restrict(files: FileEntry[], Restricted: boolean): Promise<void> {
    const { panel, params } = this;
    for (const batch of inBatches(files)) {
      const body = { files: batch.map(toNamedFile), Restricted };
      this.addToList(...(await api(`POST /api/documents/${panel}documentsrestrict/{clientGroup}`, { params, body })));
    }
  }

  async relabel(files: FileEntry[], Label: string): Promise<void> {
    const { panel, params } = this;
    for (const batch of inBatches(files)) {
      const body = { files: batch.map(toNamedFile), Label };
      this.addToList(...(await api(`POST /api/documents/${panel}documentslabel/{clientGroup}`, { params, body })));
    }
  }

  async restore({ fileName, versionId }: TrashEntry): Promise<FileEntry> {
    const { panel, params } = this;
    const body = { FileName: fileName, VersionId: versionId };
    const { current } = await api(`POST /api/documents/${panel}documentsrestore/{clientGroup?}`, { params, body });
    this.addToList(current);
    return current;
  }

  reloadList(): Promise<void> {
    return queryClient.invalidateQueries({ queryKey: this.listKey });
  }

  private addToList(...arrived: FileEntry[]): void {
    if (arrived.length === 0) return;
    this.editList((files) => {
      const byId = new Map(files.map((file) => [file.fileId, file]));
      for (const current of arrived) {
        const listed = byId.get(current.fileId);
        // Responses about one file can arrive out of order.
        const isOutdated = listed && listed.version > current.version && listed.lastModified >= current.lastModified;
        if (!isOutdated) byId.set(current.fileId, current);
      }
      return [...byId.values()];
    });
  }

  /** Updates the cached lists at once, ahead of the refetch that follows every change. */
  private editList(edit: (files: FileEntry[]) => FileEntry[]): void {
    const queryKey = this.listKey;
    // A fetch that is in flight may predate this change.
    void queryClient.cancelQueries({ queryKey }).then(async () => {
      queryClient.setQueriesData<FileList>({ queryKey }, (list) => list && { ...list, files: edit(list.files) });
      await queryClient.invalidateQueries({ queryKey, predicate: ({ state }) => state.data === undefined });
    });
  }
}

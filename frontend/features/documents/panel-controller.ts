import type { Panel } from '../../../shared/documents/routes';
import type { FileEntry } from '../../../shared/documents/schemas';
import { formatCount } from '../../../shared/text/format';
import type { Tone } from '../../components/notice';
import { messageOf, today } from '../../lib/format';
import { sleep } from '../../lib/sleep';
import { Store } from '../../lib/store';
import { recordTransfer, registerWork } from '../../session/activity';
import { downloadFiles, type FileFailure } from './download-files';
import { PanelApi, type Version } from './panel-api';
import { describeLeftOut, type PickedFiles } from './picked-files';
import { fingerprint, fingerprintOf, hasFailed, isChosen, type Upload } from './upload';
import { UploadQueue } from './upload-queue';

interface PanelStatus {
  tone: Tone;
  title: string;
  detail?: string;
  failures?: FileFailure[];
  retry?: () => void;
}

interface DownloadProgress {
  fraction: number;
  cancel: () => void;
}

function uploadStatus(batch: Upload[]): PanelStatus {
  const done = batch.filter(({ state }) => state === 'done').length;
  const detail = `${done} of ${formatCount(batch.length, 'file')} uploaded.`;
  if (batch.some((upload) => hasFailed(upload) || upload.state === 'refused'))
    return { tone: 'bad', title: 'Upload failed', detail };
  return done < batch.length
    ? { tone: 'info', title: 'Upload cancelled', detail }
    : { tone: 'good', title: 'Upload completed' };
}

/** Whether an upload would add nothing to these files, as when a folder is dropped again. */
function isAmong(files: FileEntry[]): (upload: Upload) => boolean {
  const byFingerprint = new Map(
    files.flatMap((file) =>
      [file.folder, file.label].map(
        (label) => [fingerprint(label, file.fileName, file.size, file.sourceModifiedAt), file] as const,
      ),
    ),
  );
  return (upload) => {
    const stored = upload.label ? byFingerprint.get(fingerprintOf(upload)) : undefined;
    return stored !== undefined && (stored.isRestricted === true || !upload.isRestricted);
  };
}

/** A panel's uploads, download and status message. It lives outside React, so transfers continue on other screens. */
export class PanelController {
  private static readonly all = new Map<string, PanelController>();

  readonly status = new Store<PanelStatus | undefined>(undefined);
  readonly progress = new Store<DownloadProgress | undefined>(undefined);
  /** How many batches of uploads have ended with every file stored. */
  readonly completedUploads = new Store(0);
  /** Sentences about the files that were picked and are not sent. */
  readonly leftOut = new Store<string[]>([]);
  readonly queue: UploadQueue;

  private constructor(readonly api: PanelApi) {
    this.queue = new UploadQueue(api, {
      started: () => this.status.set({ tone: 'info', title: 'Uploading started' }),
      ended: (batch) => {
        const status = uploadStatus(batch);
        this.status.set(status);
        if (status.tone !== 'good') return;
        this.queue.remove(({ state, note }) => state === 'done' && !note);
        this.completedUploads.set(this.completedUploads.get() + 1);
      },
    });
    for (const store of [this.queue.uploads, this.progress]) store.subscribe(recordTransfer);
    registerWork({ isRunning: () => this.isRunning, hasUnsent: () => this.hasUnsent, finish: () => this.finish() });
  }

  static of(practiceId: string, panel: Panel): PanelController {
    const key = `${panel}/${practiceId}`;
    const controller = PanelController.all.get(key) ?? new PanelController(new PanelApi(practiceId, panel));
    PanelController.all.set(key, controller);
    return controller;
  }

  private get isRunning(): boolean {
    return this.queue.isRunning || this.progress.get() !== undefined;
  }

  private get hasUnsent(): boolean {
    return this.queue.uploads.get().some((upload) => isChosen(upload) || hasFailed(upload));
  }

  pick(picked: PickedFiles): void {
    this.queue.add(picked.files, { folders: picked.folders });
    this.leftOut.set(describeLeftOut(picked));
  }

  /** Sends the chosen files, except those of a folder that are here already. */
  async upload(options: Pick<Upload, 'label' | 'isRestricted'>): Promise<void> {
    const { queue } = this;
    queue.prepare(options);
    const chosen = queue.uploads.get().filter(isChosen);
    if (chosen.some(({ label }) => label)) {
      // If the list cannot be read, the only harm is that an unchanged file gets another version.
      const unchanged = new Set(chosen.filter(isAmong(await this.api.list().catch(() => []))).map(({ id }) => id));
      queue.remove(({ id }) => unchanged.has(id));
      const sentence = `Already here, and not sent again: ${formatCount(unchanged.size, 'file')}.`;
      if (unchanged.size > 0) this.leftOut.set([...new Set([...this.leftOut.get(), sentence])]);
    }
    // A file that was chosen while the list was read has not been prepared.
    const prepared = new Set(chosen.map(({ id }) => id));
    queue.start(({ id }) => prepared.has(id));
  }

  /** Returns whether every file was saved. */
  async download(files: FileEntry[]): Promise<boolean> {
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    const totalBytes = files.reduce((sum, file) => sum + file.size, 1);
    let received = 0;
    const onBytes = (bytes: number): void => {
      recordTransfer();
      received += bytes;
      const fraction = Math.floor((received / totalBytes) * 100) / 100;
      const shown = this.progress.get();
      if (shown?.cancel === cancel && shown.fraction !== fraction) this.progress.set({ fraction, cancel });
    };
    this.status.set({ tone: 'info', title: 'Downloading started' });
    this.progress.set({ fraction: 0, cancel });

    const zipName = `${this.api.practiceId}-${this.api.panel === 'gcf' ? 'delivered' : 'uploads'}-${today()}.zip`;
    const completed = new Map<FileEntry, Version>();
    const onComplete = (file: FileEntry, version: Version): void => void completed.set(file, version);
    const transfer = { api: this.api, signal: controller.signal, onBytes, onComplete };
    const failures = await downloadFiles(transfer, files, zipName).catch((error: unknown) =>
      files.map((file) => ({
        file,
        reason: error instanceof Error ? messageOf(error) : 'The download was stopped.',
      })),
    );
    const wasCancelled = controller.signal.aborted && failures.length > 0;
    // After a failure, prefetches may still be running.
    controller.abort();
    this.progress.set(undefined);

    const missing = new Set(failures.map(({ file }) => file));
    void this.api.confirmDownloads([...completed].flatMap(([file, version]) => (missing.has(file) ? [] : version)));
    const retry = (): void => void this.download(files.filter((file) => missing.has(file)));
    if (wasCancelled) this.status.set({ tone: 'info', title: 'Download cancelled' });
    else if (failures.length > 0)
      this.status.set({ tone: 'bad', title: 'Some files failed to download', failures, retry });
    else this.status.set({ tone: 'good', title: 'Download completed' });
    return failures.length === 0;
  }

  /** Like `download`, for a panel whose list has not been read whole. */
  async downloadAll(): Promise<boolean> {
    const reading = new AbortController();
    this.status.set({ tone: 'info', title: 'Downloading started' });
    this.progress.set({ fraction: 0, cancel: () => reading.abort() });
    let files: FileEntry[];
    try {
      files = await this.api.list(reading.signal);
    } catch (error) {
      const failure = { tone: 'bad', title: 'The files could not be listed.', detail: messageOf(error) } as const;
      this.progress.set(undefined);
      this.status.set(reading.signal.aborted ? { tone: 'info', title: 'Download cancelled' } : failure);
      return false;
    }
    return this.download(files);
  }

  /** Returns whether every file went to the trash. */
  async remove(files: FileEntry[]): Promise<boolean> {
    this.status.set({ tone: 'info', title: 'Deleting…' });
    try {
      await this.api.remove(files);
      this.status.set({ tone: 'good', title: 'Files deleted successfully.' });
      return true;
    } catch (error) {
      this.status.set({
        tone: 'bad',
        title: 'Error deleting files. Please try again later.',
        detail: messageOf(error),
      });
      return false;
    }
  }

  private async finish(): Promise<boolean> {
    while (this.isRunning) await sleep(200);
    return !this.hasUnsent;
  }
}

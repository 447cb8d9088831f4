import { limits } from '../../../shared/api/limits';
import type { UploadLink } from '../../../shared/documents/schemas';
import { normalizeFileName } from '../../../shared/text/file-names';
import { messageOf } from '../../lib/format';
import { putFile } from '../../lib/put-file';
import { sleep } from '../../lib/sleep';
import { Store } from '../../lib/store';
import type { PanelApi } from './panel-api';
import { fingerprintOf, hasFailed, isActive, isChosen, toUpload, type Upload } from './upload';
import { UploadConfirmations } from './upload-confirmations';
import { UploadLinks } from './upload-links';

interface AddOptions extends Pick<Upload, 'keepsBoth'> {
  /** The folder of each file that came from one. */
  folders?: ReadonlyMap<File, string>;
}

type Outcome = Pick<Upload, 'state' | 'note' | 'versionId' | 'storedName'> & { id?: string };

/** How long to wait after a failed PUT, since bytes that are still in flight may complete it. */
const IN_FLIGHT_MS = 500;
const NEW_STORAGE_WAIT_MS = 5000;

function rejectOnAbort(signal: AbortSignal): Promise<never> {
  return new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason as Error)));
}

/** One panel's uploads. It lives outside React, so they go on while the user looks at another screen. */
export class UploadQueue {
  readonly uploads = new Store<Upload[]>([]);
  private readonly running = new Map<string, AbortController>();
  /** The running uploads that count against `uploadsAtOnce`. One that only awaits confirmation does not. */
  private readonly sending = new Set<string>();
  private readonly links: UploadLinks;
  private readonly confirmations: UploadConfirmations;
  private batch = new Set<string>();

  constructor(
    private readonly api: PanelApi,
    private readonly events: { started?: () => void; ended: (batch: Upload[]) => void },
  ) {
    this.links = new UploadLinks(api);
    this.confirmations = new UploadConfirmations(api);
  }

  get isRunning(): boolean {
    return this.uploads.get().some(isActive);
  }

  /** Adds files to the queue. A folder's file that is queued already is restarted, unless it is on its way. */
  add(files: File[], { keepsBoth, folders }: AddOptions = {}): void {
    const { isRunning } = this;
    const offered = files.map((file) => ({ ...toUpload(file, folders?.get(file)), keepsBoth }));
    const inFolders = new Set(offered.filter(({ label }) => label).map(fingerprintOf));
    const kept = this.uploads
      .get()
      .filter((upload) => isRunning || upload.state !== 'done')
      .filter((upload) => isActive(upload) || !inFolders.has(fingerprintOf(upload)));
    const coming = new Set(
      kept.filter((upload) => isChosen(upload) || (upload.label && isActive(upload))).map(fingerprintOf),
    );
    this.uploads.set([...kept, ...offered.filter((upload) => !coming.has(fingerprintOf(upload)))]);
  }

  /** Labels and restricts the files that have not started yet. One from a folder keeps its own label. */
  prepare({ label, isRestricted }: Pick<Upload, 'label' | 'isRestricted'>): void {
    this.change(isChosen, (upload) => ({ label: upload.label ?? label, isRestricted }));
  }

  remove(shouldRemove: (upload: Upload) => boolean): void {
    this.uploads.set(this.uploads.get().filter((upload) => isActive(upload) || !shouldRemove(upload)));
  }

  start(shouldStart: (upload: Upload) => boolean): void {
    const starting = new Set(
      this.uploads
        .get()
        .filter((upload) => shouldStart(upload) && !isActive(upload) && upload.state !== 'done')
        .map(({ id }) => id),
    );
    if (starting.size === 0) return;
    // Earlier failures that are still listed count in this batch's result too.
    const unsent = this.uploads.get().filter((upload) => upload.state === 'refused' || hasFailed(upload));
    this.batch = new Set([...this.batch, ...starting, ...unsent.map(({ id }) => id)]);
    this.change(
      ({ id }) => starting.has(id),
      ({ state }) => ({ state: 'waiting', sentBytes: 0, note: undefined, wasUnconfirmed: state === 'unconfirmed' }),
    );
    this.events.started?.();
    this.advance();
  }

  cancel(shouldStop: (upload: Upload) => boolean): void {
    this.change(
      (upload) => upload.state === 'waiting' && shouldStop(upload),
      ({ wasUnconfirmed }) => ({ state: wasUnconfirmed ? 'unconfirmed' : 'cancelled' }),
    );
    for (const { id } of this.uploads.get().filter(shouldStop)) this.running.get(id)?.abort();
    this.advance();
  }

  private change(matches: (upload: Upload) => boolean, changes: (upload: Upload) => Partial<Upload>): void {
    this.uploads.set(
      this.uploads.get().map((upload) => (matches(upload) ? { ...upload, ...changes(upload) } : upload)),
    );
  }

  private update(id: string, changes: Partial<Upload>): void {
    this.uploads.set(this.uploads.get().map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)));
  }

  /** Starts waiting uploads while there is room, and reports the batch once all have ended. */
  private advance(): void {
    while (this.sending.size < limits.uploadsAtOnce) {
      const [next, ...following] = this.uploads.get().filter(({ state }) => state === 'waiting');
      if (!next) break;
      void this.run(next, this.links.take(next, following));
    }
    if (this.sending.size === 0) this.confirmations.flush();
    if (this.isRunning || this.batch.size === 0) return;
    const batch = this.uploads.get().filter(({ id }) => this.batch.has(id));
    this.batch = new Set();
    this.events.ended(batch);
  }

  private async run(upload: Upload, link: Promise<UploadLink>): Promise<void> {
    const controller = new AbortController();
    this.running.set(upload.id, controller);
    this.sending.add(upload.id);
    this.update(upload.id, { state: 'sending' });
    const outcome = await this.send(upload, link, controller.signal).catch((error: unknown): Outcome =>
      controller.signal.aborted ? { state: 'cancelled' } : { state: 'failed', note: messageOf(error) },
    );
    this.running.delete(upload.id);
    this.sending.delete(upload.id);
    if (outcome.id) this.batch.add(outcome.id);
    this.update(upload.id, outcome);
    this.advance();
  }

  private async send(upload: Upload, link: Promise<UploadLink>, signal: AbortSignal): Promise<Outcome> {
    const { id, file, wasUnconfirmed } = upload;
    const target = await Promise.race([link, rejectOnAbort(signal)]).catch((error: unknown) => {
      if (!wasUnconfirmed) throw error;
    });
    if (!target) return { state: 'unconfirmed' };
    const { url, versionId, fileName } = target;
    const onProgress = (sentBytes: number): void => this.update(id, { sentBytes });
    let failure: unknown;
    await putFile(url, file, signal, onProgress).catch(async (error: unknown) => {
      failure = error;
      await sleep(IN_FLIGHT_MS);
    });
    // The server is asked even after a failed PUT, since the file may have arrived anyway.
    const confirming = this.confirmations.confirm({
      FileName: fileName,
      VersionId: versionId,
      SentBytes: failure ? undefined : file.size,
    });
    this.sending.delete(id);
    this.advance();
    const arrival = await confirming;
    const stored = arrival?.stored;
    if (failure && !arrival) return { state: 'unconfirmed' };
    if (failure && arrival?.isStorageStarting) {
      this.update(id, { sentBytes: 0, note: 'Waiting for this new practice’s storage.' });
      signal.throwIfAborted();
      await Promise.race([sleep(NEW_STORAGE_WAIT_MS), rejectOnAbort(signal)]);
      return { state: 'waiting' };
    }
    if (failure && !stored) throw failure;
    // An earlier try arrived and has since been deleted, so this one needs a version of its own.
    if (arrival && !stored)
      return {
        state: 'failed',
        id: crypto.randomUUID(),
        note: 'An earlier try arrived and was then deleted. Retry to upload it anew.',
      };
    if (!arrival) void this.api.reloadList();
    const notes = [
      signal.aborted && 'It arrived before it could be cancelled.',
      fileName !== normalizeFileName(file.name) && `Saved as ${fileName}, since another file has its name.`,
      stored?.isRestricted && !upload.isRestricted && 'It is restricted, like the file that it replaces.',
      stored && stored.version > 1 && `Saved as a new version (${stored.version}). The earlier ones are kept.`,
    ];
    return {
      state: 'done',
      versionId,
      storedName: fileName,
      note: notes.filter((note) => typeof note === 'string').join(' ') || undefined,
    };
  }
}

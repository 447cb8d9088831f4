import type { Attachment } from '../../../shared/documents/public';
import type { DocumentRequest } from '../../../shared/requests/routes';
import { waitForRefetch } from '../../lib/query-client';
import { isPermanentError, RequestError } from '../../lib/request';
import { sleep } from '../../lib/sleep';
import { Store } from '../../lib/store';
import { registerWork } from '../../session/activity';
import { api } from '../../session/api';
import { finishUploads } from '../documents/public';

export interface FileChange {
  add?: Attachment[];
  remove?: string[];
  note?: string;
}

export interface UnsentChange {
  idempotencyKey: string;
  request: DocumentRequest;
  change: FileChange;
  /** Absent while the change is being sent. */
  error?: unknown;
}

/** The prefix of the `purpose` of every upload that answers a request. */
export const REQUEST_PURPOSE = 'request/';

/** The changes that are being sent or have failed. They outlive their row, since an upload can end on another screen. */
export const unsentChanges = new Store<UnsentChange[]>([]);

function forget({ idempotencyKey }: UnsentChange): void {
  unsentChanges.set(unsentChanges.get().filter((each) => each.idempotencyKey !== idempotencyKey));
}

function setError({ idempotencyKey }: UnsentChange, error: unknown): void {
  unsentChanges.set(
    unsentChanges.get().map((each) => (each.idempotencyKey === idempotencyKey ? { ...each, error } : each)),
  );
}

async function send(unsent: UnsentChange): Promise<void> {
  const { request: params, change: body, idempotencyKey } = unsent;
  setError(unsent, undefined);
  try {
    await api('POST /api/requests/{clientGroup}/{id}/respond', { params, body, idempotencyKey }).finally(
      waitForRefetch,
    );
    forget(unsent);
  } catch (error) {
    setError(unsent, error);
  }
}

function idsIn({ add = [], remove = [] }: FileChange): string[] {
  return [...add.map(({ versionId }) => versionId), ...remove];
}

/** Drops failed changes to these files, so that no retry undoes a newer one. Their other files are sent again. */
function supersedeFailures(request: DocumentRequest, ids: string[]): void {
  for (const failed of unsentChanges.get()) {
    const isAffected = failed.request.id === request.id && idsIn(failed.change).some((id) => ids.includes(id));
    // The nested call below may have dropped it already.
    if (!isAffected || !failed.error || !unsentChanges.get().includes(failed)) continue;
    forget(failed);
    const add = failed.change.add?.filter(({ versionId }) => !ids.includes(versionId));
    if (add?.length) sendFileChange(request, { add });
  }
}

/** Attaches files to a request or detaches them. Until that has succeeded, it counts as unsaved work. */
export function sendFileChange(request: DocumentRequest, change: FileChange): void {
  supersedeFailures(request, idsIn(change));
  const unsent = { idempotencyKey: crypto.randomUUID(), request, change };
  unsentChanges.set([...unsentChanges.get(), unsent]);
  void send(unsent);
}

function retryFailures(): void {
  for (const unsent of unsentChanges.get()) {
    const { error, change } = unsent;
    const isFinal = isPermanentError(error) || (error instanceof RequestError && error.status === 409);
    // A note that is sent late could replace a newer one.
    if (error && !isFinal && change.note === undefined) void send(unsent);
  }
}

const isRunning = (): boolean => unsentChanges.get().some(({ error }) => !error);
const hasUnsent = (): boolean => unsentChanges.get().length > 0;

async function finish(): Promise<boolean> {
  retryFailures();
  // Each upload that arrives starts a change.
  await finishUploads(({ purpose }) => purpose.startsWith(REQUEST_PURPOSE));
  while (isRunning()) await sleep(200);
  return !hasUnsent();
}

registerWork({ isRunning, hasUnsent, finish });
addEventListener('online', retryFailures);

import type { Context } from 'hono';
import * as z from 'zod';
import {
  can,
  ownPracticeIds,
  type Practices,
  visiblePractices,
  worksForFirm,
} from '../../../shared/access/permissions';
import type { Endpoint } from '../../../shared/api/contract';
import type { Authenticate } from '../access/authentication';
import {
  choosePractice,
  type Practice,
  practiceRequired,
  requireActive,
  requirePermission,
  requirePractice,
  requireSession,
} from '../access/authorization';
import { recordActivity } from '../audit/activity';
import { AuditEntry } from '../audit/audit';
import type { RecentViews } from '../audit/recent-views';
import { toApiError } from '../errors';
import { derivedId, randomId } from '../ids';
import type { Platform } from '../platform';
import type { RecordLookup, SignedInContext } from './handlers';
import { readJson, readUpload, type Upload } from './request-body';
import { validate } from './validation';

export type UntypedHandler = (context: object) => unknown;

interface Input {
  params: Record<string, string>;
  query?: { clientGroup?: string };
  body?: unknown;
  upload?: Upload;
  requestId: string;
}

interface PipelineContext {
  platform: Platform;
  authenticate: Authenticate;
  views: RecentViews;
  records: RecordLookup<unknown> | undefined;
  sourceAddress: string;
}

const pathParams = z.record(z.string(), z.string().max(128));

export async function readInput(http: Context, { contract }: Endpoint, sub?: string): Promise<Input> {
  const params = validate(pathParams, http.req.param());
  const query = contract.query && validate(contract.query, http.req.query());
  const body = contract.body && validate(contract.body, await readJson(http, contract.bodyBytes));
  const upload = contract.upload && (await readUpload(http, contract.upload.maxBytes));
  const key = http.req.header('idempotency-key');
  return { params, query, body, upload, requestId: key ? derivedId(sub, http.req.path, key, body) : randomId() };
}

/** Checks the contract's permission at the request's practice. Returns the validated input and the practice or record. */
async function authorize(
  http: Context,
  endpoint: Endpoint,
  { caller, audit }: SignedInContext,
  { platform, records }: PipelineContext,
): Promise<Input & { practice?: Practice; practices?: Practices; record?: unknown }> {
  const { permission, practice: source, allowsOwn } = endpoint.contract;
  const extent = allowsOwn ? 'own' : 'all';
  const read = (): Promise<Input> => readInput(http, endpoint, caller.sub);
  const pathPracticeId = http.req.param('clientGroup');
  // A caller can put anything in a path; only what looks like a practice's id is recorded.
  if (pathPracticeId && /^[\w.-]{1,128}$/.test(pathPracticeId)) audit.about({ practice: pathPracticeId });
  requireSession(caller);
  if (permission === 'anyone' || permission === 'signed-in') return read();
  // The firm's staff have no default practice. For them a missing id is a 400, even without the permission.
  if (source === 'path' && !pathPracticeId && worksForFirm(caller) && ownPracticeIds(caller).length === 0)
    throw practiceRequired();
  requirePermission(caller, permission, extent);

  async function loadPractice(practiceId: string): Promise<Practice> {
    const practice = await requirePractice(platform.table, practiceId);
    audit.about({ practice: practiceId });
    return practice;
  }
  if (source === 'path') {
    const practiceId = choosePractice(caller, permission, pathPracticeId, extent);
    if (!pathPracticeId) audit.about({ practice: practiceId });
    return { ...(await read()), practice: await loadPractice(practiceId) };
  }
  const input = await read();
  if (source === 'body') {
    const { clientGroup } = input.body as { clientGroup: string };
    return { ...input, practice: await loadPractice(choosePractice(caller, permission, clientGroup, extent)) };
  }
  if (source === 'list') {
    const requestedId = input.query?.clientGroup;
    return {
      ...input,
      practices: requestedId
        ? [choosePractice(caller, permission, requestedId, extent)]
        : visiblePractices(caller, permission, extent),
    };
  }
  if (source !== 'record') return input;
  const { id } = input.params;
  if (!records || !id) throw new Error(`${endpoint.key} has no way to find its record.`);
  const record = await records.find(id);
  if (record) audit.about({ practice: record.practice, targets: [id] });
  if (!record || !can(caller, permission, record.practice, extent)) throw records.notFound();
  return { ...input, record, practice: await loadPractice(record.practice) };
}

/** Authenticates, authorizes, validates and audits around a route's handler. */
export async function serveSignedIn(
  http: Context,
  endpoint: Endpoint,
  handler: UntypedHandler,
  pipeline: PipelineContext,
): Promise<unknown> {
  const { platform, authenticate, sourceAddress } = pipeline;
  const { changes, discloses, isRefreshed, evenIfArchived } = endpoint.contract;
  const caller = await authenticate(http.req.header('authorization'));
  const action = changes ?? discloses ?? `${endpoint.method} ${endpoint.path}`;
  const origin = { actor: caller.sub, action, sourceAddress };
  const audit = new AuditEntry(platform, origin);
  try {
    const call = await authorize(http, endpoint, { caller, audit }, pipeline);
    if (call.practice && changes && !evenIfArchived) requireActive(call.practice);

    const result = await handler({ ...call, caller, audit, sourceAddress });
    // The access test calls every route, so it catches a handler that does not call `audit.begin`.
    if (changes && !audit.hasBegun) throw new Error(`${changes} did not record its attempt.`);
    if (changes) {
      const { practice: changed } = audit.subject;
      await Promise.all([audit.conclude('succeeded'), changed && recordActivity(platform.table, changed)]);
    }
    // A refreshed read is about the record that its path names, if it names one.
    const id = http.req.param('id');
    if (isRefreshed) await pipeline.views.record(audit.about(id ? { targets: [id] } : {}), origin);
    else if (discloses) await audit.record('succeeded');
    return result;
  } catch (error) {
    const { status, code } = toApiError(error);
    if (status < 500) await audit.conclude('refused', code);
    else if (changes ?? discloses) await audit.conclude('failed', code);
    throw error;
  }
}

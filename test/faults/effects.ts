import { ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import { vi } from 'vitest';
import { isEventCommitted } from '../../functions/lib/store/notices';

/** Not records: the trail has one entry for each attempt, a rate counts attempts, a link that nobody was given opens nothing, and the rest is worked out anew. */
const BOOKKEEPING = /^(AUDIT|RATES|LINKS|ACTIVITY|SUMMARIES)|#present$/;
/** A request that broke off can leave one too many, which readers pass over. */
const isPointer = ({ pk, to }) => typeof to === 'string' || /#(open|uploads|trash)$/.test(pk);
const DERIVED = new Set([
  'revision',
  'cachedSummary',
  'pendingWrites',
  'lastActivity',
  'sessions',
  'passwordHash',
  'invitationId',
  'invitationClaim',
  'announced',
]);

export function withoutTimes(value) {
  return JSON.stringify(value, (key, part) => (DERIVED.has(key) ? undefined : part))
    .replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replaceAll(/(?<=:)\d{10,13}\b/g, '"TIME"');
}

/** The same for two runs that did the same thing to different samples. */
function shapeOf(value) {
  const ordered = JSON.stringify(value, (key, part) => {
    if (key === 'size') return undefined;
    return part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  });
  return withoutTimes(JSON.parse(ordered)).replaceAll(
    /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{8,}|(?<=Incident )[\dA-F]{6}/g,
    'ID',
  );
}

function poolOf({ emulators }) {
  const { users, groups } = emulators.cognito.accounts.store;
  return [...users.values(), ...groups.values()].map((each) => withoutTimes(each));
}

/** Starts noting what is written. The function that it gives ends that, and says what now stands in those places. */
export function watchWrites(stack) {
  const { table, settings } = stack.platform;
  const { s3 } = stack.platform;
  const spies = ['put', 'replace', 'count', 'delete'].map((method) => vi.spyOn(table, method));
  const [firstCall, pool, mailCount] = [stack.calls.length, new Set(poolOf(stack)), stack.outbox.list().length];

  return async () => {
    const written = spies
      .flatMap((spy) => spy.mock.calls)
      // A write that changes only derived attributes is no effect.
      .filter(([seen, item]) => !seen || !item?.pk || withoutTimes(seen) !== withoutTimes(item))
      .flat()
      .filter((part) => part?.pk && !BOOKKEEPING.test(part.pk) && !isPointer(part));
    for (const spy of spies) spy.mockRestore();
    const keys = new Map(written.map(({ pk, sk }) => [`${pk} ${sk}`, { pk, sk }]));
    const items = await Promise.all([...keys.values()].map(async (key) => (await table.get(key)) ?? { deleted: key }));
    const paths = new Set(
      stack.calls.slice(firstCall).flatMap((call) => /^s3 (?:PUT|DELETE) \/([^/?]+\/[^?]+)/.exec(call)?.[1] ?? []),
    );
    const objects = [];
    for (const [Bucket, ...key] of [...paths].map((path) => path.split('/'))) {
      if (Bucket === settings.AUDIT_BUCKET) continue;
      const { Versions = [] } = await s3.send(new ListObjectVersionsCommand({ Bucket, Prefix: key.join('/') }));
      objects.push(...Versions.map(({ Key }) => ({ Bucket, Key })));
    }
    const accounts = poolOf(stack).flatMap((each) => (pool.has(each) ? [] : JSON.parse(each)));
    const notices = items.filter(({ pk }) => pk === 'NOTICES');
    const happened = await Promise.all(notices.map((notice) => isEventCommitted(table, notice)));
    const shapes = (values) => values.map(shapeOf).sort();
    return {
      records: shapes([
        ...items.filter(({ pk, deleted }) => (pk ?? deleted.pk) !== 'NOTICES'),
        ...objects,
        ...accounts,
      ]),
      notices: happened.filter(Boolean).length,
      mails: stack.outbox.list().length - mailCount,
    };
  };
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import { afterAll, afterEach, vi } from 'vitest';
import { startStack } from '../../infra/local/stack';
import { defaultRates } from '../../shared/api/limits';
import { recordCalls } from '../permissions/record';
import { connect } from './client';
import { connectDirectly } from './direct-calls';
import { intercept } from './intercept';
import { localStackForTests } from './localstack';
import { inFolder, inMemory } from './storage';

export const NO_RATE_LIMITS = Object.fromEntries(Object.keys(defaultRates).map((name) => [name, '100000']));

const newFolder = () => mkdtempSync(join(tmpdir(), 'gcf-test-'));

/** The real handlers and emulators, in this process, on a folder that lasts for one test file. */
export async function testStack(settings?, engines?, read?) {
  return start(newFolder(), { settings, engines, read, storage: inMemory(), localStack: await localStackForTests() });
}

/** On a data folder that exists. */
export async function testStackIn(dataDir) {
  return start(dataDir, { storage: inFolder, localStack: await localStackForTests() });
}

/** A stack whose `checkpoint` gives a function that puts the table, the buckets and the pool back. It never uses LocalStack. */
export async function rewindableStack(settings, engines) {
  const storage = inMemory();
  const stack = await start(newFolder(), { settings, engines, storage });
  const { users, groups } = stack.emulators.cognito.accounts.store;
  function checkpoint() {
    storage.mark();
    const pool = [users, groups].map((entries) => [entries, JSON.stringify([...entries])]);
    return async () => {
      await storage.undoSinceMark();
      for (const [entries, saved] of pool) {
        entries.clear();
        for (const [name, entry] of JSON.parse(saved)) entries.set(name, entry);
      }
    };
  }
  return { ...stack, checkpoint };
}

async function start(
  dataDir,
  { settings, engines, read = (_file) => Promise.resolve(undefined), storage, localStack },
) {
  let aiServer;
  const stack = await startStack({
    port: 0,
    dataDir,
    settings,
    engines: engines && ((platform) => ({ server: aiServer } = engines(platform))),
    storage,
    onEmulators: localStack ? undefined : connectDirectly,
    localStack,
    site: () => ({ read }),
  });
  afterEach(() => {
    vi.useRealTimers();
  });
  afterAll(async () => {
    await stack.stop();
    rmSync(dataDir, { recursive: true, force: true });
  });
  const { servers } = stack.emulators;
  const interception = intercept({ ...servers, ...(aiServer && { ai: aiServer }) });
  if (!localStack) connectDirectly(stack.emulators, interception);
  const auditRecords = () => stack.platform.table.list(`AUDIT#${new Date().toISOString().slice(0, 7)}`);
  const objectKeys = async (Bucket) =>
    (await stack.platform.s3.send(new ListObjectVersionsCommand({ Bucket }))).Versions?.map(({ Key }) => Key) ?? [];
  return {
    ...stack,
    ...(await connect(stack.address)),
    ...interception,
    dataDir,
    recorded: recordCalls(stack),
    auditRecords,
    objectKeys,
    /** The schedule's sync, as when its 15 minutes are up. */
    syncDirectory: async () => {
      const lastSync = { pk: 'GUARDS', sk: 'sync' };
      await stack.platform.table.delete(lastSync);
      // A run that is out of time leaves the rest to the next.
      do await stack.services.users.scheduled();
      while (!(await stack.platform.table.get(lastSync)));
    },
  };
}

/** Moves the clock of handlers and emulators alike. */
export function travel(milliseconds) {
  const then = Date.now() + milliseconds;
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['Date'], now: then, shouldAdvanceTime: true });
}

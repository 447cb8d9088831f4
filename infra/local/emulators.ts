import type { Server } from 'node:http';
import { join } from 'node:path';
import { PoolStore } from './cognito/pool-store';
import { createCognito, type LocalCognito } from './cognito/server';
import type { StackState } from './data-folder';
import type { Definitions } from './definitions';
import { close, listen, listenOnLastPort } from './listen';
import type { LocalStackServer } from './localstack/discover';
import { createProxy } from './localstack/proxy';
import { ObjectStore } from './s3/object-store';
import { createS3Server } from './s3/server';
import { onDisk, type Storage } from './storage';

type EmulatorName = 'cognito' | 's3' | 'dynamodb';

export interface Emulators {
  cognito: LocalCognito;
  objects: ObjectStore;
  servers: Record<EmulatorName, Server>;
  ports: Record<EmulatorName, number>;
  stop: () => Promise<void>;
}

export interface EmulatorOptions {
  /** Replaces each embedded store that this LocalStack offers. */
  localStack?: LocalStackServer;
  storage?: Storage;
}

async function openPool(dataDir: string, storage: Storage): Promise<PoolStore> {
  try {
    return await PoolStore.open(join(dataDir, 'cognito'), storage);
  } catch (error) {
    const isLocked = (error as { cause?: { code?: string } }).cause?.code === 'LEVEL_LOCKED';
    throw isLocked ? new Error(`Another copy is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`) : error;
  }
}

/** Starts the emulators. A store that LocalStack offers gets a proxy to it, so no other code needs to know. */
export async function startEmulators(
  dataDir: string,
  definitions: Definitions,
  lastPorts: StackState['ports'],
  { localStack, storage = onDisk }: EmulatorOptions,
): Promise<Emulators> {
  // The pool opens first, because its lock keeps a second process out of the data folder.
  const pool = await openPool(dataDir, storage);
  const objects = await ObjectStore.open(join(dataDir, 's3'), storage);
  const cognito = await createCognito(pool, definitions);
  const servers = {
    cognito: cognito.server,
    s3: localStack?.offers('s3') ? createProxy(localStack.port) : createS3Server(objects),
    dynamodb: localStack?.offers('dynamodb')
      ? createProxy(localStack.port)
      : storage.tableServer(join(dataDir, 'dynamodb')),
  };
  const ports = {
    cognito: await listenOnLastPort(servers.cognito, lastPorts.cognito),
    s3: await listenOnLastPort(servers.s3, lastPorts.s3),
    dynamodb: await listen(servers.dynamodb, 0),
  };
  const stop = async (): Promise<void> => {
    await Promise.all(Object.values(servers).map(close));
    await Promise.all([pool.close(), objects.close()]);
  };
  return { cognito, objects, servers, ports, stop };
}

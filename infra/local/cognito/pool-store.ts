import { generateKeyPairSync } from 'node:crypto';
import { type Database, onDisk } from '../storage';

export interface Session {
  id: string;
  secret: string;
  scope: string;
  startedAt: number;
  expiresAt: number;
}

export interface LocalUser {
  username: string;
  attributes: Record<string, string> & { sub: string };
  passwordHash?: string;
  status: 'UNCONFIRMED' | 'CONFIRMED' | 'FORCE_CHANGE_PASSWORD';
  enabled: boolean;
  createdAt: number;
  modifiedAt: number;
  groups: string[];
  sessions: Session[];
  /** The code that Cognito would have mailed. */
  code?: string;
  totp?: { secret: string; verified: boolean };
}

export interface LocalGroup {
  GroupName: string;
  Description?: string;
  Precedence?: number;
}

let keyOfThisProcess: string | undefined;

/** Making a key is slow, so the pools that one process creates share theirs. */
function newSigningKey(): string {
  keyOfThisProcess ??= generateKeyPairSync('rsa', { modulusLength: 2048 })
    .privateKey.export({ type: 'pkcs8', format: 'pem' })
    .toString();
  return keyOfThisProcess;
}

/** The pool's data: read from memory, and on disk before any change is acknowledged. */
export class PoolStore {
  readonly users = new Map<string, LocalUser>();
  readonly groups = new Map<string, LocalGroup>();
  private lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly disk: Database,
    readonly signingKey: string,
  ) {}

  static async open(folder: string, storage = onDisk): Promise<PoolStore> {
    const disk = storage.database(folder);
    await disk.open();
    let signingKey = (await disk.get('signing-key')) as string | undefined;
    if (!signingKey) {
      signingKey = newSigningKey();
      await disk.put('signing-key', signingKey);
    }
    const store = new PoolStore(disk, signingKey);
    for await (const [key, value] of disk.iterator()) {
      if (key.startsWith('user/')) store.users.set(key.slice('user/'.length), value as LocalUser);
      if (key.startsWith('group/')) store.groups.set(key.slice('group/'.length), value as LocalGroup);
    }
    return store;
  }

  async close(): Promise<void> {
    await this.lastWrite;
    await this.disk.close();
  }

  saveUser(user: LocalUser): Promise<void> {
    this.users.set(user.username, user);
    return this.write(() => this.disk.put(`user/${user.username}`, user));
  }

  deleteUser({ username }: LocalUser): Promise<void> {
    this.users.delete(username);
    return this.write(() => this.disk.del(`user/${username}`));
  }

  saveGroup(group: LocalGroup): Promise<void> {
    this.groups.set(group.GroupName, group);
    return this.write(() => this.disk.put(`group/${group.GroupName}`, group));
  }

  deleteGroup({ GroupName }: LocalGroup): Promise<void> {
    this.groups.delete(GroupName);
    return this.write(() => this.disk.del(`group/${GroupName}`));
  }

  /** One at a time, so that an earlier state never lands on top of a later one. */
  private write(operation: () => Promise<void>): Promise<void> {
    const done = this.lastWrite.then(operation);
    this.lastWrite = done.catch(() => undefined);
    return done;
  }
}

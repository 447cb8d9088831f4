import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { link, mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type Database, onDisk } from '../storage';

export interface StoredObject {
  bucket: string;
  key: string;
  versionId: string;
  /** Orders a key's versions. */
  sequence: number;
  file: string;
  /** A small body, in Base64. It then has no file. */
  inline?: string;
  size: number;
  contentType: string;
  modifiedAt: number;
}

const CHUNK_BYTES = 256 * 1024;
/** Most objects are audit records, and making a file for one costs more than its request does. */
const INLINE_BYTES = 1024;

function indexKey({ bucket, key, sequence }: StoredObject): string {
  return `object\0${bucket}\0${key}\0${String(Number.MAX_SAFE_INTEGER - sequence).padStart(16, '0')}`;
}

/** The local S3's storage. Larger bodies are plain files, and an object exists once the index names it. */
export class ObjectStore {
  private lastSequence = 0;

  private constructor(
    private readonly folder: string,
    private readonly index: Database,
  ) {}

  static async open(folder: string, storage = onDisk): Promise<ObjectStore> {
    const index = storage.database(join(folder, 'index'));
    await index.open();
    await rm(join(folder, 'incoming'), { recursive: true, force: true });
    await Promise.all(['incoming', 'objects'].map((name) => mkdir(join(folder, name), { recursive: true })));
    return new ObjectStore(folder, index);
  }

  close(): Promise<void> {
    return this.index.close();
  }

  hasBucket(bucket: string): boolean {
    return this.setting(bucket, 'created') !== undefined;
  }

  async buckets(): Promise<string[]> {
    const keys = await this.index.keys({ gt: 'bucket\0', lt: 'bucket\u0001' }).all();
    return keys.filter((key) => key.endsWith('\0created')).map((key) => key.split('\0')[1] ?? '');
  }

  deleteBucket(bucket: string): Promise<void> {
    return this.index.clear({ gt: `bucket\0${bucket}\0`, lt: `bucket\0${bucket}\u0001` });
  }

  setting(bucket: string, name: string): string | undefined {
    return this.index.getSync(`bucket\0${bucket}\0${name}`) as string | undefined;
  }

  putSetting(bucket: string, name: string, value: string): Promise<void> {
    return this.index.put(`bucket\0${bucket}\0${name}`, value);
  }

  /** Lists versions by key, and newest first within a key. */
  list(bucket: string, prefix: string): Promise<StoredObject[]> {
    const from = `object\0${bucket}\0${prefix}`;
    return this.index.values({ gte: from, lt: `${from}\u{10FFFF}` }).all() as Promise<StoredObject[]>;
  }

  versions(bucket: string, key: string): Promise<StoredObject[]> {
    return this.list(bucket, `${key}\0`);
  }

  /** Stores a body of the size that the target states. If the stream fails, nothing is stored. */
  async put(
    target: Pick<StoredObject, 'bucket' | 'key' | 'contentType' | 'size'>,
    body: AsyncIterable<Buffer>,
    versioned: boolean,
  ): Promise<StoredObject> {
    const file = randomUUID();
    const inline = target.size <= INLINE_BYTES ? (await buffer(body)).toString('base64') : undefined;
    if (inline === undefined) await this.writeFile(file, body);
    const earlier = versioned ? [] : await this.versions(target.bucket, target.key);
    const replaced = earlier.filter(({ versionId }) => versionId === 'null');
    this.lastSequence = Math.max(this.lastSequence + 1, Date.now() * 1000);
    const object: StoredObject = {
      ...target,
      versionId: versioned ? file.replaceAll('-', '') : 'null',
      sequence: this.lastSequence,
      file,
      inline,
      // S3's timestamps are in whole seconds.
      modifiedAt: Math.floor(Date.now() / 1000) * 1000,
    };
    await this.index.put(indexKey(object), object);
    await Promise.all(replaced.map((old) => this.delete(old)));
    return object;
  }

  /** Puts an object in another bucket under the same version id, and takes no more disk for it. */
  async copy(object: StoredObject, bucket: string): Promise<void> {
    const copy = { ...object, bucket, file: randomUUID() };
    if (object.inline === undefined) await link(this.pathOf(object.file), this.pathOf(copy.file));
    await this.index.put(indexKey(copy), copy);
  }

  read(object: StoredObject, end = Infinity): Readable {
    if (object.inline !== undefined) return Readable.from(Buffer.from(object.inline, 'base64').subarray(0, end + 1));
    return createReadStream(this.pathOf(object.file), { end, highWaterMark: CHUNK_BYTES });
  }

  async delete(object: StoredObject): Promise<void> {
    await this.index.del(indexKey(object));
    if (object.inline === undefined) await rm(this.pathOf(object.file), { force: true });
  }

  private async writeFile(file: string, body: AsyncIterable<Buffer>): Promise<void> {
    const incoming = join(this.folder, 'incoming', file);
    try {
      await pipeline(body, createWriteStream(incoming, { highWaterMark: CHUNK_BYTES }));
      await rename(incoming, this.pathOf(file));
    } catch (error) {
      await rm(incoming, { force: true });
      throw error;
    }
  }

  private pathOf(file: string): string {
    return join(this.folder, 'objects', file);
  }
}

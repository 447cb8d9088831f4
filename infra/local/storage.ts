import type { Server } from 'node:http';
import { ClassicLevel } from 'classic-level';
import dynalite from 'dynalite';

export type Database = ClassicLevel<string, unknown>;

/** Where the emulators keep their data. A test's stack keeps it in memory. */
export interface Storage {
  database: (folder: string) => Database;
  tableServer: (folder: string) => Server;
}

export const onDisk: Storage = {
  database: (folder) => new ClassicLevel(folder, { valueEncoding: 'json' }),
  tableServer: (path) => dynalite({ path, createTableMs: 0, deleteTableMs: 0 }),
};

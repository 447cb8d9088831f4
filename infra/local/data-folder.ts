import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Environment } from '../../functions/lib/settings';

export interface DemoProgress {
  startedAt: number;
  stepsDone: number;
}

/** What the local stack remembers about itself, in `stack.json`. */
export interface StackState {
  format: 1;
  seeded: boolean;
  /** Set only until the demo is seeded. */
  demo?: DemoProgress;
  ports: { site?: number; cognito?: number; s3?: number };
  /** The stores whose data is in LocalStack, and not in this folder. */
  inLocalStack?: string[];
}

export function dataDirSetting(fallback = '.data'): string {
  return resolve(process.env.DATA_DIR || fallback);
}

export function readState(dataDir: string): StackState {
  const path = join(dataDir, 'stack.json');
  if (!existsSync(path)) return { format: 1, seeded: false, ports: {} };
  const state = JSON.parse(readFileSync(path, 'utf8')) as StackState;
  if (state.format !== 1) throw new Error(`${dataDir} was written by a newer release.`);
  return state;
}

function writeAtomically(path: string, value: object): void {
  writeFileSync(`${path}.new`, JSON.stringify(value, null, 2));
  renameSync(`${path}.new`, path);
}

export function writeState(dataDir: string, state: StackState): void {
  writeAtomically(join(dataDir, 'stack.json'), state);
}

/** Saves the functions' environment for the operator commands, which have no stack outputs to read locally. */
export function writeSettings(dataDir: string, environment: Environment): void {
  writeAtomically(join(dataDir, 'settings.json'), { ...environment, ORIGIN_SECRET: undefined });
}

export function readSavedSettings(dataDir: string): Environment | undefined {
  const path = join(dataDir, 'settings.json');
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Environment) : undefined;
}

import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** More than one is kept, since another running process may still use an older build. */
const BUILDS_KEPT = 3;

/** After this long a draft counts as abandoned, since a new process may have the id of the one that left it. */
const LONGEST_BUILD_MS = 300_000;

function fingerprint(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const input of [...inputs, 'infra/build', 'package.json', 'package-lock.json']) {
    const path = join(PROJECT_ROOT, input);
    if (!existsSync(path)) continue;
    const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }).sort() : [''];
    for (const name of names.filter((entry) => statSync(join(path, entry)).isFile())) {
      hash.update(`${input}/${name}\0`).update(readFileSync(join(path, name)));
    }
  }
  return hash.digest('hex').slice(0, 16);
}

function removeOldBuilds(folder: string): void {
  const builds = readdirSync(folder).map((name) => ({
    path: join(folder, name),
    usedAt: statSync(join(folder, name)).mtimeMs,
  }));
  for (const { path } of builds.sort((a, b) => b.usedAt - a.usedAt).slice(BUILDS_KEPT))
    rmSync(path, { recursive: true, force: true });
}

/** Whether a running process has a draft of this build. A draft is named `<fingerprint>-<process id>-<random>`. */
function isBeingBuilt(parent: string, key: string): boolean {
  return readdirSync(parent).some((name) => {
    const [draftKey, pid] = name.split('-');
    if (draftKey !== key || !pid) return false;
    try {
      // Signal 0 only asks whether the process exists.
      return Date.now() - statSync(join(parent, name)).mtimeMs < LONGEST_BUILD_MS && process.kill(Number(pid), 0);
    } catch {
      return false;
    }
  });
}

/** Returns the folder built from these inputs, and builds it only if they changed. A half-made build is never used. */
export async function cachedBuild(
  name: string,
  inputs: string[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const parent = join(PROJECT_ROOT, '.build', name);
  const key = fingerprint(inputs);
  const folder = join(parent, key);
  mkdirSync(parent, { recursive: true });
  while (!existsSync(folder) && isBeingBuilt(parent, key)) await sleep(200);
  if (existsSync(folder)) {
    utimesSync(folder, new Date(), new Date());
    return folder;
  }
  console.error(`Building the ${name}…`);
  const draft = mkdtempSync(join(parent, `${key}-${process.pid}-`));
  try {
    await build(draft);
    // Another process may have finished the same build meanwhile.
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  removeOldBuilds(parent);
  return folder;
}

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { cachedBuild, PROJECT_ROOT } from '../../infra/build/cache';

const NAME = `cache-test-${process.pid}`;
afterEach(() => rmSync(join(PROJECT_ROOT, '.build', NAME), { recursive: true }));

async function build(folder) {
  await sleep(10);
  writeFileSync(join(folder, 'made'), '');
}

test('a build that is under way is waited for, and not made twice', async () => {
  const counted = vi.fn<typeof build>(build);
  const folders = await Promise.all([cachedBuild(NAME, [], counted), cachedBuild(NAME, [], counted)]);
  expect(folders.map((folder) => readdirSync(folder))).toEqual([['made'], ['made']]);
  expect(counted).toHaveBeenCalledOnce();
});

test('a build that fails, or whose process has ended, holds up no other', async () => {
  const failing = cachedBuild(NAME, [], () => Promise.reject(new Error('Broken')));
  const waiting = cachedBuild(NAME, [], build);
  await expect(failing).rejects.toThrow('Broken');
  const folder = await waiting;

  rmSync(folder, { recursive: true });
  mkdirSync(`${folder}-${spawnSync(process.execPath, ['--version']).pid}-left`);
  expect(basename(await cachedBuild(NAME, [], build))).toBe(basename(folder));
  expect(readdirSync(folder)).toEqual(['made']);
});

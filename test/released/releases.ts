import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { PROJECT_ROOT } from '../../infra/build/cache';

export const RELEASES = join(PROJECT_ROOT, 'test/fixtures/releases');

/** What `npm run keep-release` wrote for each release. */
export function keptReleases() {
  return readdirSync(RELEASES).map((name) => {
    const files = unzipSync(readFileSync(join(RELEASES, name)));
    const json = (path) => JSON.parse(strFromU8(files[path]));
    return { name, files, openApi: json('openapi.json'), ...json('expected.json') };
  });
}

/** Writes a release's data to a new folder, and gives its path. */
export function unpack(files) {
  const folder = mkdtempSync(join(tmpdir(), 'gcf-test-'));
  for (const [name, bytes] of Object.entries(files).filter(([each]) => each.startsWith('data/'))) {
    const path = join(folder, name.slice('data/'.length));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  return folder;
}

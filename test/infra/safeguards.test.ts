import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../infra/build/cache';

const read = (file) => readFileSync(join(PROJECT_ROOT, file), 'utf8');

test('each row of docs/operator/safeguards.md names a test that exists', () => {
  const rows = read('docs/operator/safeguards.md').match(/^\|.*/gm).slice(2);
  const unfounded = rows.filter((row) => {
    const [, file, title] = /`(test\/\S+)`: “(.+)”/.exec(row) ?? [];
    return !file || !read(file).includes(title);
  });
  expect(unfounded).toEqual([]);
});

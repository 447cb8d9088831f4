import { execFileSync, spawnSync } from 'node:child_process';
import { createReadStream, mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import pMap from 'p-map';
import { GIGABYTE, MEGABYTE } from '../../../shared/api/limits';
import { downloaded, expect, expectSoundAtBothWidths, openAs, test } from '../../support/browser-fixtures';
import { button, fileNames, upload, uploads } from '../../support/page-helpers';
import { sha256, zipHashes } from '../../support/sample-files';
import { sized } from '../../support/sized';

const residentMegabytes = (pid) =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;

test('large files go up, and come down as a sound zip, without the stack holding them in memory', async ({
  page,
  stack,
}, info) => {
  test.skip(process.platform === 'win32', 'Memory is read with ps.');
  test.setTimeout(400_000);
  mkdirSync(info.outputDir, { recursive: true });
  const sizes = { 'one.bin': sized(150 * MEGABYTE, GIGABYTE), 'two.bin': sized(7, 307) * MEGABYTE, 'Política.txt': 20 };
  const expected = {};
  for (const [name, size] of Object.entries(sizes)) {
    writeFileSync(info.outputPath(name), name);
    truncateSync(info.outputPath(name), size);
    expected[name] = await sha256(createReadStream(info.outputPath(name)));
  }
  await openAs(page, (await stack.newPractice()).member.username, '/documents');

  const before = residentMegabytes(stack.pid());
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMegabytes(stack.pid()))), 200);
  await upload(
    uploads(page),
    Object.keys(sizes).map((name) => info.outputPath(name)),
  );
  await expect(page.getByText('Upload completed')).toBeVisible({ timeout: 150_000 });
  const started = page.waitForEvent('download');
  const zip = await downloaded(page, button(uploads(page), 'Download All Files'));
  clearInterval(sampler);

  await expect(page.getByText('Download completed')).toBeVisible();
  expect((await started).url(), 'streamed, not gathered in a blob').toContain('/downloads/');
  expect(await zipHashes(zip.path)).toEqual(expected);
  // Where unzip is not installed, there is no status.
  expect([0, null]).toContain(spawnSync('unzip', ['-t', zip.path]).status);
  console.log(`The stack's memory rose by ${Math.round(peak - before)} MB.`);
  expect(peak - before).toBeLessThan(100);
  rmSync(info.outputDir, { recursive: true });
});

test('of many files only those in view are drawn, and all can be found, selected and deleted', async ({
  page,
  stack,
}) => {
  test.setTimeout(400_000);
  const { member } = await stack.newPractice();
  const total = sized(310, 2000);
  const add = async (name) => fetch((await member.files.presign(name)).url, { method: 'PUT', body: 'x' });
  await pMap(
    Array.from({ length: total }, (_, index) => `file ${index + 1}.txt`),
    add,
    { concurrency: 8 },
  );
  await member.files.list();
  await openAs(page, member.username, '/documents');
  const panel = uploads(page);
  await expect(panel.getByText('The 50 newest files')).toBeVisible();
  await expectSoundAtBothWidths(page, 'documents-newest');
  await button(panel, 'Name').click();
  await expect(panel.getByText(`${total.toLocaleString('en-US')} files`)).toBeVisible();
  expect(await fileNames(panel).count()).toBeLessThan(40);
  await panel.getByRole('table').evaluate((table) => table.parentElement.scrollTo(0, 1e6));
  await expect(fileNames(panel).last()).toHaveText(`file ${total}.txt`);
  await panel.getByLabel('Filter files').fill('file 123.');
  await expect(fileNames(panel)).toHaveText(['file 123.txt']);
  await panel.getByLabel('Filter files').clear();
  await expect(fileNames(panel).nth(5)).toBeVisible();
  await panel.getByLabel('Select all').check();
  await button(panel, 'Delete Selected Files').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(panel.getByText('Files deleted successfully.')).toBeVisible({ timeout: 90_000 });
  expect([(await member.files.list()).length, (await member.files.trash()).length]).toEqual([0, total]);
});

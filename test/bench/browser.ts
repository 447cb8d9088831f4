import { mkdirSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import pMap from 'p-map';
import { GIGABYTE, limits } from '../../shared/api/limits';
import { publicPages } from '../../shared/site/pages';
import { findBrowser, QUIET_BROWSER } from '../support/browser';
import { openAs, signIn, slowUploads } from '../support/browser-fixtures';
import { unique } from '../support/client';
import { button, uploads } from '../support/page-helpers';
import { startProcess } from '../support/process';
import { scriptKilobytes } from '../support/script-size';
import { atMost, interleaved, milliseconds, ratioAtLeast } from './measure';

const OFFICE_LINE = { latency: 30, uploadThroughput: 50e6 / 8 };

function makeFiles(folder, count, bytes) {
  mkdirSync(folder);
  return Array.from({ length: count }, (_, number) => {
    const path = join(folder, `Scan ${number}.pdf`);
    writeFileSync(path, String(number));
    truncateSync(path, bytes);
    return path;
  });
}

/** Runs in the page. */
function putAll({ urls, atOnce }) {
  const queue = urls.entries();
  const senders = Array.from({ length: atOnce }, async () => {
    for (const [number, url] of queue) {
      const request = new XMLHttpRequest();
      request.open('PUT', url);
      request.send(document.querySelector('input').files[number]);
      await new Promise((resolve) => request.addEventListener('loadend', resolve));
    }
  });
  return Promise.all(senders);
}

/** Both sides upload the same files from the same browser into an empty practice, and are checked afterwards. */
async function throughput(stack, newPage, { count, bytes, rounds, line }) {
  const files = makeFiles(join(stack.dataDir, unique('files-')), count, bytes);
  const side = (prepare) => async () => {
    const { member } = await stack.newPractice();
    const page = await newPage();
    await openAs(page, member.username, '/documents');
    const upload = await prepare(page, member);
    if (line) await slowUploads(page, line);
    const ms = await milliseconds(upload);
    await page.context().close();
    const stored = await member.files.list();
    if (stored.filter(({ size }) => size === bytes).length !== count) throw new Error('A measured upload is missing.');
    // Or the system would write them to disk during the next measurement.
    const objects = join(stack.dataDir, 's3/objects');
    for (const name of readdirSync(objects)) rmSync(join(objects, name));
    return (count * bytes) / 1000 / ms;
  };
  const throughScreen = side(async (page) => {
    await uploads(page).locator('input[type=file]').setInputFiles(files);
    const start = await button(uploads(page), 'Upload Selected Files').elementHandle();
    // Watched in the page: a locator's polling would take its share of the two cores.
    return () =>
      start.evaluate(
        (element) =>
          new Promise((resolve) => {
            const panel = element.closest('section');
            new MutationObserver(
              () =>
                /Upload (completed|failed)/.test(panel.querySelector('[role=status],[role=alert]')?.textContent) &&
                resolve(),
            ).observe(panel, { subtree: true, childList: true, characterData: true });
            element.click();
          }),
      );
  });
  const bare = side(async (page, member) => {
    const urls = await pMap(
      files,
      async (_, number) => (await member.files.presign(`Scan ${number}.pdf`, { Size: bytes })).url,
      { concurrency: 4 },
    );
    await page.goto('/config.json');
    await page.setContent('<input type="file" multiple>');
    await page.locator('input').setInputFiles(files);
    return () => page.evaluate(putAll, { urls, atOnce: limits.uploadsAtOnce });
  });
  return interleaved(rounds, [throughScreen, bare]);
}

async function scriptSizes(page) {
  const publicSizes = [];
  for (const path of Object.keys(publicPages))
    publicSizes.push((await scriptKilobytes(page, path, page.getByRole('heading', { level: 1 }))).kilobytes);
  await signIn(page, 'sunrise-manager');
  const home = await scriptKilobytes(page, '/practice-home', page.getByRole('heading', { name: 'What to do next' }));
  const profile = await scriptKilobytes(page, '/signedin', page.getByLabel('First name'));
  await page.context().close();
  return [
    atMost('Gzipped JavaScript, kB: largest public page', Math.max(...publicSizes), 30),
    atMost("Gzipped JavaScript, kB: a practice's home", home.kilobytes, 200),
    atMost('Gzipped JavaScript, kB: profile screen', profile.kilobytes, 200),
  ];
}

export async function browser() {
  const stack = await startProcess();
  const chrome = await chromium.launch({ executablePath: findBrowser(), args: [...QUIET_BROWSER, '--disable-gpu'] });
  const newPage = () => chrome.newPage({ baseURL: stack.address, reducedMotion: 'reduce' });
  try {
    const small = await throughput(stack, newPage, { count: 200, bytes: 100_000, rounds: 11 });
    const remote = await throughput(stack, newPage, { count: 200, bytes: 100_000, rounds: 3, line: OFFICE_LINE });
    const large = await throughput(stack, newPage, { count: 1, bytes: GIGABYTE, rounds: 11 });
    return [
      ratioAtLeast('Upload throughput against bare PUTs: 200 files of 100 kB', small, 0.5, 'MB/s'),
      ratioAtLeast('Upload throughput against bare PUTs: the same at 50 Mbit/s and 30 ms', remote, 0.5, 'MB/s'),
      ratioAtLeast('Upload throughput against bare PUTs: one file of 1 GB', large, 0.9, 'MB/s'),
      ...(await scriptSizes(await newPage())),
    ];
  } finally {
    await chrome.close();
    await stack.remove();
  }
}

import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DEMO_PASSWORD } from '../../infra/local/demo-accounts';
import { EMPTY_PAGE, SharedTab } from './browser-tab';
import { button, storedSignIn } from './page-helpers';
import { startProcess } from './process';

export * from './page-helpers';
export { expect };

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** Of these rules only no-autoplay-audio needs anything preloaded. */
const AXE_OPTIONS = {
  runOnly: WCAG_22_AA,
  resultTypes: ['violations'],
  selectors: false,
  preload: { assets: ['media'] },
};

const clearedTabs = [];

async function openTab(browser) {
  const context = await browser.newContext();
  // In the shared tab, the browser compiles this once for all pages.
  await context.addInitScript(`window.loadAxe = () => { ${AXE} };`);
  return SharedTab.open(context);
}

export const test = base.extend({
  stack: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const stack = await startProcess({}, { entry: 'test/support/browser-stack.ts' });
      await provide(stack);
      await stack.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ stack }, provide) => provide(stack.address),
  tab: async ({ browser, viewport, javaScriptEnabled }, provide, info) => {
    // Scripts cannot be turned off in a tab that is open.
    const tab = (javaScriptEnabled && clearedTabs.pop()) || (await openTab(browser));
    await tab.page.setViewportSize(viewport);
    await provide(tab);
    // A failure's report describes the page as the test left it, and the next test gets a new worker.
    if (info.errors.length > 0) return;
    if (javaScriptEnabled && (await tab.clear())) clearedTabs.push(tab);
    else await tab.context.close();
  },
  // A crash, a hydration error or a breach of the Content-Security-Policy fails whichever test it happens in.
  context: async ({ tab: { context } }, provide) => {
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (message) => {
      if (
        message.type() === 'error' &&
        !/Failed to load resource|Blocked script execution in 'about:srcdoc'/.test(message.text())
      )
        problems.push(message.text());
    });
    await provide(context);
    expect(problems).toEqual([]);
  },
  page: ({ context }, provide) => provide(context.pages()[0]),
});

export const signInButton = (page) => button(page.getByRole('navigation', { name: 'Main' }), 'Sign In/ Create Account');

export async function openLogin(page, address = '/') {
  await page.goto(address);
  if (page.viewportSize().width < 1024) await button(page, 'Menu').click();
  await signInButton(page).click();
  await expect(page.getByRole('heading', { name: 'Sign in', exact: true })).toBeVisible();
}

export async function signIn(page, username, then?, address = '/') {
  await openLogin(page, address);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(DEMO_PASSWORD);
  await button(page, 'Sign in').click();
  // Each role lands on a page of its own.
  await expect(page.getByTitle('Your Profile')).toBeAttached();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  if (then) await page.goto(new URL(then, page.url()).href);
}

/** Opens a page with the tokens that a sign-in leaves, for tests that are not about signing in. It saves them three page loads. */
export async function openAs(page, username, path, address = '') {
  if (!page.url().endsWith(address + EMPTY_PAGE)) await page.goto(address + EMPTY_PAGE);
  const stored = await storedSignIn(new URL(page.url()).origin, username);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.goto(address + path);
}

/** Ends once the hosted logout has led home. Going anywhere sooner would be cut off by it. */
export async function signOut(page) {
  await button(page, 'Sign Out').click();
  await page.waitForURL((url) => url.pathname === '/');
  await expect(signInButton(page)).toBeVisible();
}

/** The path of a file of zeros. Playwright takes many seconds to hand a large buffer to the page. */
export function largeFile(name, bytes) {
  const { outputDir } = test.info();
  const path = join(outputDir, name);
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(path, '');
  truncateSync(path, bytes);
  return path;
}

/** One megabyte a second, unless another line is given. */
export async function slowUploads(page, line = { latency: 0, uploadThroughput: 1e6 }) {
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', { offline: false, downloadThroughput: -1, ...line });
}

export async function downloaded(page, trigger, timeout?) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout }), trigger.click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: () => readFileSync(path) };
}

/** Holds the present screen to WCAG 2.2 AA and to its width. With SCREENSHOTS set to a folder, also saves a picture. */
export async function expectSound(page, name, { withAxe = true } = {}) {
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS) {
    const fullPage = (await page.locator('dialog[open]').count()) === 0;
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png`, fullPage });
  }
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} scrolls sideways`)
    .toBeLessThanOrEqual(width);
  if (!withAxe) return;
  const hasAxe = await page.evaluate(() => {
    if (!window.axe) window.loadAxe?.();
    return 'axe' in window;
  });
  if (!hasAxe) await page.evaluate(AXE);
  const violations = await page.evaluate(async (options) => {
    const results = await window.axe.run({ exclude: ['iframe[sandbox]'] }, options);
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, AXE_OPTIONS);
  expect.soft(violations, name).toEqual([]);
}

/** Ends at the width at which it began. `axeAt` names the widths at which axe runs too. */
export async function expectSoundAtBothWidths(page, name, axeAt = [375, 1280]) {
  for (const width of page.viewportSize().width === 375 ? [1280, 375] : [375, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    await expectSound(page, name, { withAxe: axeAt.includes(width) });
  }
}

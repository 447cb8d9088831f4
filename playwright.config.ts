import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_BROWSER } from './test/support/browser';

/** A page lives for a second or two, so only its hottest loops repay being optimized, and its bytecode is needed again. */
const V8_FLAGS = [
  '--no-maglev',
  '--invocation-count-for-turbofan=30000',
  '--no-flush-bytecode',
  '--min-semi-space-size=32',
  '--single-threaded-gc',
];

/** Fewer processes pass fewer messages. The list of features replaces Playwright's, whose screenshots need the first. */
const THRIFTY_BROWSER = [
  '--disable-gpu',
  '--in-process-gpu',
  '--process-per-site',
  '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
  `--js-flags=${V8_FLAGS.join(' ')}`,
];

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  globalSetup: './test/support/browser-setup.ts',
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 900 },
    // Without a GPU, the scrolling banner alone keeps a core busy.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: [...QUIET_BROWSER, ...THRIFTY_BROWSER] },
  },
});

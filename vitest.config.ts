import { defineConfig } from 'vitest/config';
import { offlineEnvironment } from './infra/local/account.ts';
import { SlowestFirst } from './test/support/slowest-first.ts';

/** Tests that mock modules or stub globals at import, which would reach the files that run after them. */
const ISOLATED = 'test/**/*.isolated.test.ts';

export default defineConfig({
  // Without `development`, packages load the builds that a deployment gets, which are also quicker.
  // Vitest adds its own conditions to any that are configured, so they are replaced afterwards.
  plugins: [
    {
      name: 'conditions',
      configResolved: ({ ssr }) => void Object.assign(ssr.resolve ?? {}, { conditions: ['node'] }),
    },
  ],
  test: {
    env: { ...offlineEnvironment, LOG_LEVEL: 'SILENT' },
    setupFiles: ['test/support/print-seed.ts'],
    reporters: 'dot',
    experimental: { fsModuleCache: true, fsModuleCachePath: '.build/vitest' },
    sequence: { sequencer: SlowestFirst },
    // Tests wait for timers and sockets, so a third worker fills two cores.
    maxWorkers: 3,
    // Requests make much short-lived garbage, which a larger young generation collects less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    testTimeout: 120_000,
    hookTimeout: 180_000,
    // The default of one second is too short for a save and its refresh on a busy machine.
    expect: { poll: { timeout: 15_000 } },
    projects: [
      // Each file starts a stack of its own, and loading the modules again would take longer than most files run.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ['test/deploy/**', ISOLATED], isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: [ISOLATED] } },
    ],
  },
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../infra/build/cache';
import { connect } from './client';

/** What `npm start` runs, as a process of its own on a new data folder unless the settings name one. */
export async function startProcess(settings = {}, { node = process.execPath, entry = 'infra/local/main.ts' } = {}) {
  const dataDir = settings.DATA_DIR ?? mkdtempSync(join(tmpdir(), 'gcf-e2e-'));
  let child;

  function launch(port) {
    const env = { ...process.env, DEMO_DATA: 'false', ...settings, PORT: String(port), DATA_DIR: dataDir };
    child = spawn(node, ['--import', 'tsx', entry], {
      cwd: PROJECT_ROOT,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    return new Promise<string>((resolve, reject) => {
      child.once('exit', (code) => reject(new Error(`The stack ended with ${code} before it was ready.`)));
      child.stdout.on('data', (chunk) => {
        const address = /Ready at (\S+)/.exec(chunk)?.[1];
        if (address) resolve(address);
      });
    });
  }

  async function end(signal) {
    if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
    child.kill(signal);
    return (await once(child, 'exit'))[0];
  }

  const address = await launch(0);
  return {
    ...(await connect(address)),
    dataDir,
    pid: () => child.pid,
    end,
    restart: (port = new URL(address).port) => launch(port),
    remove: async () => {
      await end('SIGINT');
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

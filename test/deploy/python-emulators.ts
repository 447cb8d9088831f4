import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { offlineEnvironment } from '../../infra/local/account';
import { addressOf, close, listen, LOOPBACK } from '../../infra/local/listen';
import { findLocalStack, localStackCredentials } from '../../infra/local/localstack/discover';
import { createProxy } from '../../infra/local/localstack/proxy';
import { pythonWith } from '../support/python-tools';

const emulators = {
  localstack: {
    args: [join(import.meta.dirname, 'localstack-on-loopback.py')],
    settings: (port, folder) => ({
      GATEWAY_LISTEN: `${LOOPBACK}:${port}`,
      LOCALSTACK_HOST: `${LOOPBACK}:${port}`,
      // Its DynamoDB is a Java program that it would download.
      SERVICES: 's3',
      S3_SKIP_SIGNATURE_VALIDATION: '0',
      OVERRIDE_IN_DOCKER: '0',
      FILESYSTEM_ROOT: folder,
      DNS_ADDRESS: '0',
      DISABLE_EVENTS: '1',
      SKIP_SSL_CERT_DOWNLOAD: '1',
    }),
  },
  ministack: {
    args: ['-m', 'ministack'],
    addedHeaders: { 'x-forwarded-proto': 'https' },
    settings: (port, folder) => ({
      BIND_HOST: LOOPBACK,
      GATEWAY_PORT: port,
      STATE_DIR: join(folder, 'state'),
      S3_DATA_DIR: join(folder, 's3'),
      // Checks signatures, CORS rules, and each function's calls against its role.
      AUTH: 'true',
      LAMBDA_EXECUTOR: 'local',
      SFTP_ENABLED: '0',
      IOT_MTLS_ENABLED: '0',
    }),
  },
};

export const emulatorNames = Object.keys(emulators);

async function freePort() {
  const probe = createServer();
  const port = await listen(probe, 0);
  await close(probe);
  return port;
}

/** Starts an emulator on loopback, with no Docker, no telemetry and none of the user's settings. */
export async function startEmulator(name, wantedPort = 0) {
  const python = pythonWith(name);
  const ownPort = await freePort();
  // Our buckets refuse anything but TLS, so this passes for a proxy that has ended it.
  const gateway = createProxy(ownPort, () => emulators[name].addedHeaders);
  const port = await listen(gateway, wantedPort).catch(() => {
    throw new Error(`Port ${wantedPort} is in use. Set LOCALSTACK_PORT to another number.`);
  });
  const folder = mkdtempSync(join(tmpdir(), `gcf-${name}-`));
  const logFile = join(folder, 'log');
  const output = openSync(logFile, 'a');
  const child = spawn(python, emulators[name].args, {
    cwd: folder,
    stdio: ['ignore', output, output],
    env: {
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
      HOME: folder,
      TMPDIR: folder,
      DOCKER_HOST: `unix://${join(folder, 'no-docker')}`,
      ...offlineEnvironment,
      ...localStackCredentials,
      AWS_ENDPOINT_URL: addressOf(port),
      ...emulators[name].settings(String(ownPort), folder),
    },
  });
  const ended = once(child, 'exit');
  const log = () => readFileSync(logFile, 'utf8');
  const stop = async () => {
    child.kill();
    // MiniStack would wait an hour for a deployment that was cut short.
    const impatience = setTimeout(() => child.kill('SIGKILL'), 5000);
    await Promise.all([ended, close(gateway)]);
    clearTimeout(impatience);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };

  for (let tries = 0; tries < 1200 && child.exitCode === null; tries++) {
    const server = await findLocalStack(port).catch(() => sleep(100));
    if (server) return { ...server, python, log, stop, ended };
  }
  const said = log();
  await stop();
  throw new Error(`${name} did not start:\n${said}`);
}

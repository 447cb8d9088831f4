import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
// With its extension, Node 24 can load this file while `npm ci` is still running.
import { PROJECT_ROOT } from '../../infra/build/cache.ts';

const ROOT = join(PROJECT_ROOT, '.build', 'python');
const PYTHON = process.env.PYTHON || 'python3';

/** uv installs the tools in a tenth of pip's time. */
const UV = 'uv==0.13.8';

const TOOLS = {
  'cfn-lint': ['cfn-lint==1.64.0'],
  // It does not start with the later releases of the last three.
  localstack: [
    'localstack-core[base-runtime]==4.12.0',
    'cbor2==5.8.0',
    'pyopenssl==25.3.0',
    'localstack-twisted==25.5.0',
  ],
  // Lambda's Python runtime has boto3, and tokens are unsigned without cryptography.
  ministack: ['ministack==1.5.33', 'boto3==1.43.106', 'cryptography==50.0.2'],
};

function run(program: string, ...args: string[]): void {
  const env = { ...process.env, PIP_ROOT_USER_ACTION: 'ignore', UV_CACHE_DIR: join(ROOT, 'cache') };
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 2, 2], env });
  if (status === 0) return;
  const reason = error?.message ?? `exit code ${status}`;
  throw new Error(`This check needs Python 3.11 or later with pip. '${program} ${args.join(' ')}' failed: ${reason}.`);
}

/** Returns the folder of the packages' programs, and installs them unless they are there. */
function installOnce(name: string, packages: string[], install: (folder: string) => void): string {
  const folder = join(ROOT, name);
  // A virtual environment cannot be moved into place, so a mark tells a finished one from a half-made one.
  const mark = join(folder, 'installed');
  if (!existsSync(mark) || readFileSync(mark, 'utf8') !== packages.join()) {
    console.error(`Installing ${packages[0]}…`);
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(mark, packages.join());
  }
  return join(folder, 'bin');
}

function uv(...args: string[]): void {
  const programs = installOnce('uv', [UV], (folder) =>
    run(
      PYTHON,
      '-m',
      'pip',
      'install',
      '--quiet',
      '--no-compile',
      '--disable-pip-version-check',
      '--target',
      folder,
      UV,
    ),
  );
  run(join(programs, 'uv'), '--quiet', '--system-certs', '--no-python-downloads', ...args);
}

/** The Python that has this tool from PyPI, installed on first use in an environment of its own. */
export function pythonWith(name: keyof typeof TOOLS): string {
  const programs = installOnce(name, TOOLS[name], (folder) => {
    uv('venv', '--python', PYTHON, folder);
    uv('pip', 'install', '--python', folder, ...TOOLS[name]);
  });
  return join(programs, 'python');
}

/** @public For `.ci/run`. */
export function installAll(): void {
  for (const name of Object.keys(TOOLS)) pythonWith(name as keyof typeof TOOLS);
}

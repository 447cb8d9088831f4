import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedBuild, PROJECT_ROOT } from '../../infra/build/cache';
import { readStage } from '../../infra/deployment';

/** The tests' own stages, so that an operator's `deployment.json` changes no result. */
export const STAGES_FILE = join(PROJECT_ROOT, 'test/infra/stages.json');

const STACK_INPUTS = [
  ...readdirSync(join(PROJECT_ROOT, 'infra'))
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `infra/${name}`),
  'infra/constructs',
  'functions',
  'shared',
  'cdk.json',
  'test/infra/stages.json',
];

export function inspect(template) {
  const all = (type) =>
    Object.entries(template.Resources)
      .filter(([, { Type }]) => Type === `AWS::${type}`)
      .map(([id, resource]) => ({ id, ...resource }));
  const one = (type) => all(type)[0].Properties;
  const ownFunctions = all('Lambda::Function').filter(({ id }) => id.startsWith('Backend'));
  return { template, all, one, ownFunctions };
}

/** Runs the CDK's own command line, with no account, on the app or on one of this folder's variants of it. */
export function cdkSynth(output, context, app = 'infra/app.ts') {
  const settings = Object.entries(context).flatMap(([name, value]) => ['--context', `${name}=${String(value)}`]);
  const synth = [
    'synth',
    '--quiet',
    '--output',
    output,
    '--app',
    `node --import tsx --import ./test/infra/tune-validator.js ${app}`,
    ...settings,
  ];
  return spawnSync(process.execPath, ['--import', 'tsx', 'infra/local/offline-cdk.ts', ...synth], {
    cwd: PROJECT_ROOT,
    encoding: 'utf8',
    env: { ...process.env, DEPLOYMENT_FILE: STAGES_FILE },
  });
}

/** A stage as it would be deployed, or its firewall stack. Every check runs, and any finding or warning is an error. */
export async function synthesize(stage = 'trial', { firewall = false } = {}) {
  const name = firewall ? `${stage}-firewall` : stage;
  const inputs = [...STACK_INPUTS, 'infra/checks', 'frontend', 'content', 'test/infra/company-app.ts'];
  const folder = await cachedBuild(`template-${name}`, inputs, (output) => {
    const app = stage === 'prod' ? 'test/infra/company-app.ts' : undefined;
    // CI must have the model, and so synthesizes exactly as a deployment does.
    const { status, stderr } = cdkSynth(output, { stage, firewall, testWithoutModel: !process.env.CI }, app);
    const report = status === 0 && JSON.parse(readFileSync(join(output, 'validation-report.json'), 'utf8'));
    const isClean = report && report.pluginReports.every(({ violations }) => violations.length === 0);
    return isClean ? Promise.resolve() : Promise.reject(new Error(stderr));
  });
  const file = join(folder, `gcf-${name}.template.json`);
  return { folder, file, ...inspect(JSON.parse(readFileSync(file, 'utf8'))) };
}

/** A stage's template without its bundles or checks, which is much quicker to make. */
export async function sketch(stage = 'trial') {
  const folder = await cachedBuild(`sketch-${stage}`, [...STACK_INPUTS, 'test/infra/sketch.ts'], async (output) => {
    const { sketchStack, templateOf, withApp } = await import('./sketch');
    const template = withApp((app) => templateOf(sketchStack(app, readStage(stage, STAGES_FILE))));
    writeFileSync(join(output, 'template.json'), JSON.stringify(template));
  });
  const file = join(folder, 'template.json');
  return { file, ...inspect(JSON.parse(readFileSync(file, 'utf8'))) };
}

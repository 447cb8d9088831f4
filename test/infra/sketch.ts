import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { PROJECT_ROOT } from '../../infra/build/cache';
import { functionNames } from '../../infra/build/functions';
import { HASHED_PATH } from '../../infra/constructs/site/response-headers';
import { PortalStack } from '../../infra/portal-stack';

/** An app with the project's context, in a folder that goes when `work` ends. Nothing is checked unless `work` asks. */
export function withApp(work) {
  const outdir = mkdtempSync(join(tmpdir(), 'gcf-sketch-'));
  const { context } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'cdk.json'), 'utf8'));
  try {
    return work(
      new App({
        outdir,
        context,
        analyticsReporting: false,
        stackTraces: false,
        treeMetadata: false,
        builtinCloudFormationValidation: false,
      }),
    );
  } finally {
    rmSync(outdir, { recursive: true, force: true });
  }
}

/** The real stack around empty bundles, which saves building the site and the functions. */
export function sketchStack(app, deployment) {
  const [builtSite, builtFunctions] = [join(app.outdir, 'site'), join(app.outdir, 'functions')];
  for (const folder of [join(builtSite, HASHED_PATH), ...functionNames.map((name) => join(builtFunctions, name))]) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'empty.js'), '');
  }
  return new PortalStack(app, { deployment, builtSite, builtFunctions });
}

export function templateOf(stack) {
  return stack.node.root.synth().getStackByName(stack.stackName).template;
}

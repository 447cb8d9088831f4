import { cpSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { buildFunctions } from '../../infra/build/functions';
import { buildSite } from '../../infra/build/site';
import { HASHED_PATH } from '../../infra/constructs/site/response-headers';
import { readStage } from '../../infra/deployment';
import { PortalStack } from '../../infra/portal-stack';

// Our CDK app as a later release would have it: each hashed script has a new name, and the old ones are gone.
// Only its assets differ from those of the template that the first deployment validated.
const app = new App({ builtinCloudFormationValidation: false });
const builtSite = join(app.outdir, 'next-site');
cpSync(await buildSite(), builtSite, { recursive: true });
const hashed = join(builtSite, HASHED_PATH);
for (const name of readdirSync(hashed)) {
  if (name.endsWith('.js')) renameSync(join(hashed, name), join(hashed, name.replace(/\.js$/, '-next.js')));
}
const deployment = readStage(app.node.getContext('stage'));
new PortalStack(app, { deployment, builtSite, builtFunctions: await buildFunctions() });

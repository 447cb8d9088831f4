import { App } from 'aws-cdk-lib';
import { site } from '../shared/site/site-config';
import { buildDeployableFunctions, buildFunctions } from './build/functions';
import { buildSite } from './build/site';
import { checkRules } from './checks/rule-packs';
import { FirewallStack } from './constructs/firewall';
import { DEFAULT_STAGE, type Deployment, readStage, requireFitForProduction } from './deployment';
import { exitWithError } from './exit';
import { PortalStack } from './portal-stack';

const app = new App();
const isFirewallOnly = String(app.node.tryGetContext('firewall')) === 'true';
/** For the tests, which must be able to check the template on a machine that is offline. */
const isModelOptional = String(app.node.tryGetContext('testWithoutModel')) === 'true';

function readDeployment(): Deployment {
  try {
    const modelId = app.node.tryGetContext('modelId') as string | undefined;
    const deployment = readStage(String(app.node.tryGetContext('stage') ?? DEFAULT_STAGE), undefined, { modelId });
    if (!isFirewallOnly) requireFitForProduction(deployment, site);
    return deployment;
  } catch (error) {
    return exitWithError(error);
  }
}

async function createPortalStack(deployment: Deployment): Promise<PortalStack> {
  const builtFunctions = await (isModelOptional ? buildFunctions() : buildDeployableFunctions().catch(exitWithError));
  return new PortalStack(app, { deployment, builtFunctions, builtSite: await buildSite() });
}

const deployment = readDeployment();
export const stack = isFirewallOnly ? new FirewallStack(app, deployment) : await createPortalStack(deployment);
checkRules(app, stack, deployment);

import { spawnSync } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { offlineEnvironment } from '../../infra/local/account';
import { pythonWith } from '../support/python-tools';
import { sketch, synthesize } from './synthesized';

const TEMPLATES = {
  'us-east-1': [
    (await synthesize('trial')).file,
    (await synthesize('prod')).file,
    (await synthesize('frankfurt', { firewall: true })).file,
  ],
  'eu-central-1': [(await sketch('frankfurt')).file],
};

/** A DependsOn that a reference already implies. The CDK writes one for every function, and it does no harm. */
const REDUNDANT_DEPENDENCY = 'W3005';

/** cfn-lint's command line, with rarer garbage collection. */
const MAIN = 'import gc; gc.set_threshold(200_000); from cfnlint.runner import main; main()';
// The second run reuses what the first has compiled.
const env = { ...process.env, ...offlineEnvironment, PYTHONDONTWRITEBYTECODE: '' };

// Tests that run beside this may wait for the templates, but not for cfn-lint.
setPriority(constants.priority.PRIORITY_LOW);

const results = Object.entries(TEMPLATES).map(([region, files]) => {
  const args = ['--ignore-checks', REDUNDANT_DEPENDENCY, '--regions', region, '--template', ...files];
  return spawnSync(pythonWith('cfn-lint'), ['-c', MAIN, ...args], { stdio: 'inherit', env });
});
if (results.some(({ status }) => status !== 0)) process.exit(1);
console.log(`cfn-lint has no findings in ${Object.values(TEMPLATES).flat().length} templates.`);

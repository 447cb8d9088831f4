import { existsSync, readdirSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { exitWithError } from '../../infra/exit';
import { offlineEnvironment } from '../../infra/local/account';
import { dataDirSetting } from '../../infra/local/data-folder';
import { DEMO_PRACTICES, makeFirm } from './make-firm';

function wholeNumber(name, least, most, usual) {
  const message = `--${name} must be a whole number from ${least} to ${most}.`;
  return z.coerce.number(message).int(message).min(least, message).max(most, message).default(usual);
}

const options = z.object({
  practices: wholeNumber('practices', DEMO_PRACTICES, 1000, 400),
  years: wholeNumber('years', 1, 10, 6),
  seed: wholeNumber('seed', 0, 1_000_000, 1),
});

async function main() {
  Object.assign(process.env, offlineEnvironment);
  const names = Object.keys(options.shape).map((name) => [name, { type: 'string' }]);
  const { data: firm, error } = options.safeParse(parseArgs({ options: Object.fromEntries(names) }).values);
  if (error) throw new Error(error.issues.map(({ message }) => message).join('\n'));
  const dataDir = dataDirSetting('.data/firm');
  if (existsSync(dataDir) && readdirSync(dataDir).length > 0)
    throw new Error(`${dataDir} is not empty. Delete it, or set DATA_DIR to another folder.`);

  const say = (text) => console.log(`${String(Math.round(process.uptime())).padStart(4)} s  ${text}`);
  await makeFirm(dataDir, { ...firm, say }).catch((failure) => {
    // A part of a firm would open like a whole one.
    rmSync(dataDir, { recursive: true, force: true });
    throw failure;
  });
  say(`Done. Open it with: DATA_DIR=${dataDir} npm start`);
}

await main().catch(exitWithError);

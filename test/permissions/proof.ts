import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../infra/build/cache';
import { serviceList } from '../../shared/services';
import { sketch } from '../infra/synthesized';
import { deployedAccount } from './account';
import { refusedRequests, type Request } from './judge';
import { type Fact, SCHEDULED, TRIGGER } from './record';

/** A function's settings, with the names that it learns from the table, its event or another setting. */
function knownNames({ functions, outputs }, name) {
  const { settings } = functions[name];
  return {
    CLIENT_BUCKET_PREFIX: outputs.ClientBucketPrefix,
    ...(name === 'sign-up' && { USER_POOL_ID: outputs.UserPoolId }),
    FOUNDATION_MODEL: settings.MODEL_ID?.replace(/^\w+\./, ''),
    ...settings,
  };
}

/** Each recorded call that the template's roles and policies would refuse, and how many requests were judged. */
export async function refusals(facts: Fact[], template) {
  const account = deployedAccount(template);
  const problems = new Set<string>();
  const requests = new Map<string, Request>();
  for (const { by, call, need, unknown } of facts.filter((fact) => 'call' in fact)) {
    if (unknown) {
      problems.add(`${by} calls ${call}, but ${unknown}.`);
      continue;
    }
    const names = knownNames(account, by);
    const filled = JSON.stringify(need).replaceAll(/<(\w+)>/g, (mark, setting) => names[setting] ?? mark);
    const unset = /<([A-Z_]+)>/.exec(filled)?.[1];
    if (unset) {
      problems.add(`${by} calls ${call}, but is not given ${unset}.`);
      continue;
    }
    for (const each of [JSON.parse(filled), ...account.keyNeeds(JSON.parse(filled))])
      requests.set(JSON.stringify([by, each]), { by, need: each });
  }
  for (const { by, need, verdict } of await refusedRequests(account, [...requests.values()])) {
    const partition = need.context?.['dynamodb:LeadingKeys']?.toString();
    problems.add(`${by} may not ${need.action} on ${need.resource}${partition ? ` at ${partition}` : ''}: ${verdict}.`);
  }
  return { problems: [...problems], judged: requests.size };
}

/** The SDK clients that the deployed code imports, as `bedrockruntime`. */
function importedClients() {
  const folder = join(PROJECT_ROOT, 'functions');
  const sources = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  return [...new Set(sources.join('').match(/(?<=@aws-sdk\/client-)[\w-]+/g))];
}

/** What no test exercised, and the proof therefore says nothing about. */
export function gaps(facts: Fact[]) {
  const work = serviceList.flatMap(([name, { routes, everyMinutes }]) => [
    ...Object.keys(routes).map((key) => [name, key]),
    ...(everyMinutes ? [[name, SCHEDULED]] : []),
  ]);
  const isCalled = (client) =>
    facts.some(({ call }) => call?.toLowerCase().startsWith(`${client.replaceAll('-', '')} `));
  return [
    ...[...work, ['sign-up', TRIGGER]]
      .filter(([name, what]) => !facts.some(({ by, ran }) => by === name && ran === what))
      .map(([name, what]) => `No API test had ${name} finish ${what}.`),
    // A local stand-in, such as the one for speech, would hide the calls that a deployment makes.
    ...importedClients()
      .filter((client) => !isCalled(client))
      .map((client) => `No API test had a function call @aws-sdk/client-${client}.`),
  ];
}

/** Judges a recording and prints the result. Gaps count only when the recording is of every test. */
export async function permissionsHold(file, { isComplete }) {
  const lines = new Set(readFileSync(file, 'utf8').split('\n').filter(Boolean));
  const facts = [...lines].map((line) => JSON.parse(line));
  const { problems, judged } = await refusals(facts, (await sketch()).template);
  const missing = gaps(facts);
  if (isComplete) problems.push(...missing);
  else if (judged === 0) problems.push('These tests had no function call AWS.');
  for (const problem of problems) console.error(`  ✗ ${problem}`);
  const functions = new Set(facts.map(({ by }) => by)).size;
  console.log(
    `Permissions: ${judged} distinct requests by ${functions} functions judged, ${problems.length} problems.`,
  );
  if (!isComplete) console.log(`These tests leave ${missing.length} routes, jobs and clients to the others.`);
  return problems.length === 0;
}

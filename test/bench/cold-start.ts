import { join } from 'node:path';
import { build } from 'esbuild';
import { buildFunctions, bundleOptions } from '../../infra/build/functions';
import { firstSimpleGet } from '../../infra/ops/smoke/signed-in-checks';
import { serviceList } from '../../shared/services';
import { lambdaProcess } from './lambda-process';
import { interleaved, milliseconds, ratioAtMost } from './measure';
import { tracedHandlers } from './trace';

const ROUNDS = 31;
const FIRST_WRITE = 'assessments, saving an answer';

/** What a screen asks of each function first. Any other client than the table's and S3's is named after it. */
function firstRequests(admin, member, { clientGroup, assessment }) {
  // A service without a row below gets its first simple GET.
  const derived = serviceList.flatMap(([name, { routes }]) => {
    const path = firstSimpleGet(routes)?.path.replace('{clientGroup}', clientGroup);
    return path ? [[name, [admin('GET', path)]]] : [];
  });
  return {
    ...Object.fromEntries(derived),
    search: [member('POST', '/api/search', { text: 'policy' })],
    system: [member('GET', '/api/health')],
    documents: [member('GET', `/api/documents/clientdocumentsnewest/${clientGroup}`)],
    users: [member('GET', '/api/users/me'), 'cognito-identity-provider:CognitoIdentityProviderClient'],
    enquiries: [admin('GET', '/api/enquiries?view=open')],
    analytics: [member('POST', '/api/analytics', { event: 'page_view', path: '/' })],
    audit: [admin('GET', '/api/audit')],
    scope: [member('GET', `/api/scope/${clientGroup}`)],
    chat: [
      member('POST', '/api/chat', { question: 'How soon must we report a breach?' }),
      'bedrock-runtime:BedrockRuntimeClient',
    ],
    summarize: [
      member('POST', '/api/summarize-text', { text: 'A short text.' }),
      'bedrock-runtime:BedrockRuntimeClient',
    ],
    transcribe: [
      member('GET', '/api/transcribe/jobs'),
      'bedrock-runtime:BedrockRuntimeClient',
      'transcribe:TranscribeClient',
    ],
    questions: [admin('GET', '/api/assessmentquestions')],
    assessments: [member('GET', '/api/assessments')],
    requests: [member('GET', `/api/requests/${clientGroup}/page`)],
    dashboard: [admin('GET', '/api/clients')],
    tasks: [member('GET', '/api/todo')],
    mail: [member('GET', '/api/mail/preferences'), 'sesv2:SESv2Client'],
    [FIRST_WRITE]: [member('PUT', assessment.answerPath(0), { answer: 'yes' })],
  };
}

async function buildFloor(outdir, calls, otherClients, isOpen) {
  const plain = calls.map(({ store, Command, input, after }) => ({ store, command: Command.name, input, after }));
  const commandsOf = (wanted) =>
    [...new Set(plain.filter(({ store }) => store === wanted).map(({ command }) => `${command},`))].join('');
  const others = otherClients.map((each) => each.split(':'));
  const contents = `
    import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
    import { ${commandsOf('table')} DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
    import { ${commandsOf('s3')} S3Client } from '@aws-sdk/client-s3';
    ${others.map(([name, client]) => `import { ${client} } from '@aws-sdk/client-${name}';`).join('')}
    import { bareHandler } from './test/bench/bare-lambda';
    const credentials = { accessKeyId: process.env.AWS_ACCESS_KEY_ID, secretAccessKey: process.env.AWS_SECRET_ACCESS_KEY };
    const table = DynamoDBDocumentClient.from(new DynamoDBClient({ credentials, endpoint: process.env.AWS_ENDPOINT_URL_DYNAMODB }));
    const clients = { table, s3: new S3Client({ credentials, endpoint: process.env.AWS_ENDPOINT_URL_S3 }) };
    export const others = [${others.map(([, client]) => `new ${client}({ credentials })`).join()}];
    const commands = { ${commandsOf('table')} ${commandsOf('s3')} };
    export const handler = bareHandler(${JSON.stringify(plain)}, ${isOpen}, ({ store, command, input }) =>
      clients[store].send(new commands[command](input)).catch((error) => {
        // A count is refused when it is the same as the last.
        if (error.name !== 'ConditionalCheckFailedException') throw error;
      }));`;
  // Split like our own bundles, so that neither loads the SDK's unused credential providers.
  const stdin = { contents, resolveDir: bundleOptions.absWorkingDir };
  await build({ ...bundleOptions, stdin, splitting: true, outdir });
  return join(outdir, 'stdin.mjs');
}

export async function coldStart({ usual: { stack, environment, eventsOf, practice } }) {
  const bundles = await buildFunctions();
  const { serve } = tracedHandlers(environment);
  const rows = [];
  const served = serviceList.filter(([, { basePaths }]) => basePaths.length > 0).map(([name]) => name);
  for (const label of [...served, FIRST_WRITE]) {
    const [name] = label.split(',');
    const callers = [await eventsOf('admin'), await eventsOf(practice.member.username)];
    const [event, ...otherClients] = firstRequests(...callers, practice)[label] ?? [];
    if (!event) {
      console.error(`Not measured: ${label}, which has no request that an account sends first.`);
      continue;
    }
    await serve(event);
    const floor = await buildFloor(
      join(stack.dataDir, `bare-${rows.length}`),
      await serve(event),
      otherClients,
      ['system', 'analytics'].includes(name),
    );
    const start = (bundle) => async () => {
      let lambda;
      const ms = await milliseconds(() => (lambda = lambdaProcess(bundle, environment)).invoke(event));
      await lambda.end();
      return ms;
    };
    const samples = await interleaved(ROUNDS, [start(join(bundles, name, 'index.mjs')), start(floor)]);
    rows.push(ratioAtMost(`Cold start against a bare bundle: ${label}`, samples, 1.2));
  }
  return rows;
}

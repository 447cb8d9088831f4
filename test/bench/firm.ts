import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomId } from '../../functions/lib/ids';
import { createPlatform } from '../../functions/lib/platform';
import { readSavedSettings } from '../../infra/local/data-folder';
import { makeFirm } from '../firm/make-firm';
import { HIGH_RATES } from '../firm/open-firm';
import { FULL } from '../firm/sizes';
import { assessmentAt } from '../support/assessments';
import { httpEvent } from '../support/http-event';
import { startProcess } from '../support/process';

/** The firm's largest practice, with its manager and its open assessment. */
async function findHarbor(stack) {
  const [admin, member] = [await stack.as('admin'), await stack.as('harbor-manager')];
  const [{ id }] = await member.ok('GET', '/api/assessments');
  const { questions } = await assessmentAt(id, [], admin, member).contents();
  const questionIds = questions
    .filter(({ responseType }) => responseType === 'standard')
    .map(({ categoryId }) => categoryId);
  return { clientGroup: 'harbor', member, assessment: assessmentAt(id, questionIds, admin, member) };
}

/** Emulators in a process of their own, holding a generated firm. `files` are those that Harbor adds in a year. */
export async function startFirm({ practices, years, files = FULL.files }) {
  const dataDir = mkdtempSync(join(tmpdir(), 'gcf-firm-'));
  await makeFirm(dataDir, { practices, years, size: { ...FULL, files } });
  const stack = await startProcess({ DATA_DIR: dataDir });
  const originSecret = randomId();
  const environment = {
    ...readSavedSettings(stack.dataDir),
    ...HIGH_RATES,

    // No model answers here, so none is asked.
    MODEL_ID: 'none',
    MODEL_CALLS_PER_DAY: '0',
    MAIL_SENDER: 'portal@gcf-test.com',
    ORIGIN_SECRET: originSecret,
    POWERTOOLS_LOG_LEVEL: 'SILENT',
  };
  const { table } = createPlatform(environment);

  /** Gives what makes the events of one signed-in user, for the five minutes of a token. */
  async function eventsOf(username) {
    const { token } = await stack.as(username);
    return (method, address, body?) => httpEvent({ token, originSecret }, method, address, body);
  }
  return { stack, environment, table, practice: await findHarbor(stack), eventsOf };
}

export function requireSuccess({ statusCode, body }) {
  if (!(statusCode < 300)) throw new Error(`A measured request gave ${statusCode}: ${body}`);
}

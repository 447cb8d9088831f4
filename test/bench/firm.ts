import { findPractices } from '../../functions/lib/access/directory';
import { randomId } from '../../functions/lib/ids';
import { createPlatform } from '../../functions/lib/platform';
import { readSavedSettings } from '../../infra/local/data-folder';
import { findRecords } from '../firm/counts/find-records';
import { HIGH_RATES } from '../firm/open-firm';
import { copyOfFirm } from '../firm/with-firm';
import { httpEvent } from '../support/http-event';
import { startProcess } from '../support/process';

/** What the measured requests name in the firm's largest practice. */
async function findHarbor(stack) {
  const signIn = async (username) => ({ call: (await stack.as(username)).ok });
  const { open, personSecret, vendorSecret } = await findRecords({ signIn });
  const assessmentPath = `/api/assessments/${open.id}`;
  const { questions } = await (await stack.as('admin')).ok('GET', `${assessmentPath}/contents`);
  const { categoryId } = questions.find(({ responseType }) => responseType === 'standard');
  return { assessmentPath, answerPath: `${assessmentPath}/answers/${categoryId}`, personSecret, vendorSecret };
}

/** Emulators in a process of their own, on a copy of a generated firm. */
export async function startFirm(source) {
  const stack = await startProcess({ DATA_DIR: await copyOfFirm(source) }, { entry: 'test/bench/firm-stack.ts' });
  const originSecret = randomId();
  const environment = {
    ...readSavedSettings(stack.dataDir),
    ...HIGH_RATES,

    // No model answers here, so none is asked.
    MODEL_ID: 'none',
    MODEL_CALLS_PER_DAY: '0',
    MAIL_SENDER: 'portal@gcf-test.com',
    ORIGIN_SECRET: originSecret,
    LOG_LEVEL: 'SILENT',
  };
  const { table } = createPlatform(environment);

  /** Gives what makes the events of a request in `screens.ts`, for the five minutes of a token. */
  async function eventsOf({ as, method, address, body }) {
    const { token } = as ? await stack.as(as) : stack.anonymous;
    return () => {
      const event = httpEvent({ token, originSecret }, method, address, typeof body === 'function' ? body() : body);
      if (!token) delete event.headers.authorization;
      return event;
    };
  }
  const { size: practices } = await findPractices(table, 'all');
  return { stack, environment, table, practices, harbor: await findHarbor(stack), eventsOf };
}

import { beforeAll, describe, expect, test } from 'vitest';
import { isForFirm } from '../support/callers';
import { snapshot } from '../support/snapshot';
import { CALLERS } from './access-table';
import { guarded } from './callers';
import { EXPECTED } from './samples';

/** Tests of the requests that must change nothing. */
export function testUnchanged({ stack, callers, sampleOf }) {
  test('no GET writes anything but a cache, even with unconfirmed uploads waiting', async () => {
    for (const panel of ['client', 'gcf']) {
      const { url } = await callers.admin.panel(panel, 'sunrise').presign('unconfirmed.txt');
      await fetch(url, { method: 'PUT', body: 'Sent.' });
    }
    async function stored() {
      const { items, ...pool } = await snapshot(stack);
      // A transcription's status follows the speech service.
      return { ...pool, items: items.filter(({ pk }) => !/^(SUMMARIES|JOBS#)/.test(pk.S)) };
    }

    const before = await stored();
    for (const endpoint of guarded.filter(({ method }) => method === 'GET'))
      await callers[isForFirm(endpoint.contract) ? 'admin' : 'ownPractice'].call(
        'GET',
        (await sampleOf(endpoint)).path,
      );

    expect(await callers.ownPractice.delivered.names()).toContain('unconfirmed.txt');
    expect(await stored()).toEqual(before);
  });

  describe("another practice's ids", () => {
    const theirs = async () => (await snapshot(stack)).items.filter((item) => JSON.stringify(item).includes('sunrise'));
    let before;
    beforeAll(async () => {
      before = await theirs();
    });

    test.each(guarded)('in the path, query and body of $name show nothing of theirs', async (endpoint) => {
      const { path, body, secrets } = await sampleOf(endpoint);
      const pointers = { clientGroup: 'sunrise', practice: 'sunrise' };
      const smuggled = body?.constructor === Object ? { ...body, ...pointers } : body;
      // The firm's library belongs to no practice, and every consultant reads it.
      const isLibrary = /^\/api\/(assessmentquestions|assessmenttemplates|checklists|policylibrary)/.test(path);
      const outsiders = ['otherOwner', 'otherContributor', isLibrary ? 'otherPractice' : 'otherConsultant'];
      const answers = [];
      for (const variant of new Set([
        path,
        path.replace('/sunrise', '/harbor'),
        path.replace('/sunrise', '/harbor%2F..%2Fsunrise'),
      ])) {
        for (const name of outsiders)
          answers.push(
            await callers[name].call(
              endpoint.method,
              `${variant}?${new URLSearchParams(pointers).toString()}`,
              smuggled,
            ),
          );
      }
      const shown = JSON.stringify(answers.filter(({ status }) => status < 300));
      expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    });

    test('have changed nothing of theirs, on any of those routes', async () => {
      expect(await theirs()).toEqual(before);
    });
  });

  describe('at an archived practice', () => {
    const STILL_ALLOWED = ['PUT /api/users/practices/{clientGroup}', 'DELETE /api/users/people/{clientGroup}/{sub}'];
    const atOnePractice = guarded.filter(({ contract }) => ['path', 'body', 'record'].includes(contract.practice));
    const setArchived = (archived) => callers.admin.ok('PUT', '/api/users/practices/sunrise', { archived });
    beforeAll(async () => {
      await setArchived(true);
      return () => setArchived(false);
    });

    test.each(atOnePractice)('$name admits the same callers, and changes nothing', async (endpoint) => {
      const isRefused = endpoint.contract.changes && !STILL_ALLOWED.includes(endpoint.name);
      const [got, wanted] = [{}, {}];
      let sample = await sampleOf(endpoint);
      for (const [index, name] of CALLERS.entries()) {
        const usual = EXPECTED[endpoint.name][index];
        // Without a practice in the path, these callers act at Harbor.
        if (name.startsWith('other') && EXPECTED[endpoint.name][5] === 200) continue;
        // A change that went through has used its sample up.
        if (!sample && usual === 200) continue;
        const { path, body } = await sampleOf(endpoint);
        const { status } = await callers[name].call(endpoint.method, path, body);
        got[name] = status < 300 ? 200 : status;
        // The pipeline refuses the change before a handler can tell a contributor that the work is not theirs.
        const isAdmitted = usual === 200 || (name === 'contributor' && endpoint.contract.allowsOwn);
        wanted[name] = isRefused && isAdmitted ? 409 : usual;
        if (status < 300 && endpoint.contract.changes) sample = undefined;
      }
      expect(got).toEqual(wanted);
    });
  });
}

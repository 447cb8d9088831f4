import { describe, expect, test } from 'vitest';
import { FACT_SUMMARIES } from '../../../functions/lib/store/fact-writes';
import { DAY_MS } from '../../../shared/api/limits';
import { officeDay } from '../../../shared/site/calendar';
import { newAssessment, newTemplate } from '../../support/assessments';
import { unique } from '../../support/client';
import { testStack, travel } from '../../support/stack';
import { beforeWrite, holdWrite } from '../../support/writes';

const stack = await testStack();
const asAdmin = () => stack.as('admin');
const template = await newTemplate(await asAdmin(), [{ impactLevel: 'high' }, { impactLevel: 'high' }]);
const get = async (path) => (await asAdmin()).ok('GET', path);
const send = async (method, path, body) => (await asAdmin()).call(method, path, body);
const PAST = '2020-01-01';

/** Each kind of write that a figure depends on: how to make one, its item, the figure, and the same from the records. */
const KINDS = {
  'a request': ({ clientGroup }) => ({
    write: () => send('POST', `/api/requests/${clientGroup}`, { documents: [{ name: 'Policy' }], dueDate: PAST }),
    isItem: ({ pk }) => pk.startsWith('REQUESTS#'),
    column: (row) => row.overdueRequests,
    recorded: async () => (await get(`/api/requests/${clientGroup}`)).length,
  }),
  'a vendor': ({ clientGroup }) => ({
    write: () =>
      send('POST', `/api/scope/${clientGroup}/vendors`, { name: unique('Lab'), baaSigned: 'yes', baaEnds: PAST }),
    isItem: ({ baaEnds }) => baaEnds,
    column: (row) => row.baasEnding,
    recorded: async () => (await get(`/api/scope/${clientGroup}`)).vendors.length,
  }),
  'an incident': ({ clientGroup }) => ({
    write: () => send('POST', `/api/incidents/${clientGroup}`, { title: 'Lost laptop', discoveredOn: officeDay() }),
    isItem: ({ list }) => list === 'incidents',
    // Its notice is written first.
    firstStep: 7,
    column: ({ attention }) => Number(/(\d+) incidents? to decide/.exec(attention)?.[1] ?? 0),
    recorded: async () => (await get(`/api/incidents/${clientGroup}`)).length,
  }),
  'an answer': async (practice) => {
    const { path, answerPath } = await newAssessment(await asAdmin(), practice, template);
    let writes = 0;
    return {
      write: () => send('PUT', answerPath(writes % 2), { answer: writes++ % 4 < 2 ? 'no' : 'yes' }),
      isItem: ({ sk }) => sk.startsWith('answer#'),
      column: (row) => row.openHighRisks,
      recorded: async () => (await get(path)).openRisks.high,
    };
  },
};

describe.each(Object.keys(KINDS))('the figure for %s', (kind) => {
  async function start() {
    const practice = await stack.newPractice();
    const subject = await KINDS[kind](practice);
    return { ...subject, shown: async () => subject.column(await get(`/api/clients/${practice.clientGroup}`)) };
  }

  test.each([
    [0, 'lives'],
    [0, 'dies'],
    [400 * DAY_MS, 'lives'],
    [400 * DAY_MS, 'dies'],
  ])('follows a write that was held for %i ms, whose Lambda then %s', async (wait, fate) => {
    const { write, isItem, shown, recorded } = await start();
    const held = holdWrite(stack, isItem);
    const writing = write();
    const release = await held;
    expect(await shown()).toBe(0);
    travel(wait);
    expect([await shown(), await shown()]).toEqual([0, 0]);
    if (fate === 'dies') stack.fail(/dynamodb UpdateItem/);
    release();
    await writing;
    stack.heal();
    expect([await shown(), await shown(), await recorded()]).toEqual([1, 1, 1]);
  });

  test.each(['error', 'lost-reply'])('equals the records after a write that ends in %s at any step', async (fault) => {
    const { write, shown, recorded, firstStep = 0 } = await start();
    const seen = new Set();
    for (const step of [0, 1, 2, 3, 4, 5]) {
      stack.fail(/dynamodb (Put|Update)Item/, { kind: fault, after: firstStep + step });
      await write();
      stack.heal();
      const expected = await recorded();
      expect([await shown(), await shown()]).toEqual([expected, expected]);
      seen.add(expected);
    }
    expect(seen.size).toBeGreaterThan(1);
  });

  test('is not cached from a read that a write overtook', async () => {
    const { write, shown } = await start();
    await write();
    const overtaking = beforeWrite(stack, (item) => item.cachedSummary && item.pk !== FACT_SUMMARIES, write);
    expect([await shown(), (await overtaking).status < 300, await shown()]).toEqual([1, true, 2]);
  });

  test('is cached again after a write that never landed', async () => {
    const { write, isItem, shown } = await start();
    // A first read can create the cache of the facts, and the daily figures are cached by the read after that.
    await shown();
    const held = holdWrite(stack, isItem);
    void write().catch(() => undefined);
    const release = await held;
    await shown();
    const firstCall = stack.calls.length;
    await shown();
    // The queries are for the practice's consultants, and for its assessments while it has none.
    expect(stack.calls.slice(firstCall).filter((call) => /Query|PutItem/.test(call))).toEqual(
      kind === 'an answer' ? ['dynamodb Query'] : ['dynamodb Query', 'dynamodb Query'],
    );
    release();
  });
});

test('a wrong summary that release 0.1.0 left is not shown', async () => {
  const { clientGroup } = await stack.newPractice();
  const summary = { openRequests: 7, requestsToReview: 7, requestsDue: { [PAST]: 7 }, baasEnding: {} };
  await stack.platform.table.put({ pk: 'SUMMARIES', sk: clientGroup, practice: clientGroup, summary });
  expect(await get(`/api/clients/${clientGroup}`)).toMatchObject({ openRequests: 0, overdueRequests: 0 });
});

describe('withdrawing an assessment', () => {
  async function start() {
    const assessment = await newAssessment(await asAdmin(), await stack.newPractice(), template);
    return {
      ...assessment,
      save: () => send('PUT', assessment.answerPath(0), { answer: 'yes' }),
      withdraw: () => send('DELETE', assessment.path),
    };
  }

  test.each([0, 400 * DAY_MS])(
    'under a save that is held for %i ms needs no wait, and the save is refused',
    async (wait) => {
      const { save, withdraw } = await start();
      const withdrawing = beforeWrite(
        stack,
        ({ sk }) => sk.startsWith('answer#'),
        () => {
          travel(wait);
          return withdraw();
        },
      );
      expect([(await save()).body.code, (await withdrawing).status]).toEqual(['assessment_not_found', 200]);
    },
  );

  test('is refused when a save lands just before it', async () => {
    const { save, withdraw, read, path } = await start();
    const saving = beforeWrite(stack, ({ stage }) => stage === 'withdrawn', save);
    expect([(await withdraw()).body.code, (await saving).status]).toEqual(['assessment_begun', 200]);
    expect((await read()).answeredCount).toBe(1);
    expect((await send('POST', `${path}/findings`, { threat: 'Flood' })).status).toBe(201);
  });
});

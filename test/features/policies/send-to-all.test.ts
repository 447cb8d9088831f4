import pMap from 'p-map';
import { expect, test } from 'vitest';
import { watchManual } from '../../../functions/policies/keep-current';
import { readManual } from '../../../functions/policies/manual';
import { groupKey } from '../../../functions/lib/access/directory';
import { MINUTE_MS } from '../../../shared/api/limits';
import { sized } from '../../support/sized';
import { testStack, travel } from '../../support/stack';
import { onWrite } from '../../support/writes';
import { newManual } from './manual-client';

const PRACTICES = sized(8, 400);
const TEMPLATE = '/api/policylibrary/training';

const stack = await testStack();
const { table } = stack.platform;
const runJob = () => stack.services.policies.scheduled();
const asAdmin = async (method, path, body?) => (await stack.as('admin')).ok(method, path, body);

/** Copies a practice's stored facts and manual to new practices. Of its texts, only one policy's are needed. */
async function copyPractice(source, slug, ids) {
  const { present } = (await readManual(table, source)).policies.find((each) => each.slug === slug);
  const texts = [present.textId, present.baseId].map((id) => `text#${id}`);
  const stored = await pMap(['PROFILE', 'SCOPE', 'POLICIES'], (name) => table.list(`${name}#${source}`));
  const items = [await table.get(groupKey(`client_${source}`)), ...stored.flat()].filter(
    ({ sk }) => !sk.startsWith('text#') || texts.includes(sk),
  );
  for (const id of ids) {
    await pMap(items, (item) => table.put(JSON.parse(JSON.stringify(item).replaceAll(source, id))));
    await watchManual(table, id);
  }
}

test(
  'one change gives each practice one draft with its own edit kept, across a failure and runs that run out of time',
  { timeout: sized(120_000, 1_800_000) },
  async () => {
    const manual = await newManual(stack);
    await manual.edit('training', (markdown) => `We add this.\n\n${markdown}`);
    await manual.approveAll();
    const { version: approvedVersion } = await manual.read('training');
    const [archived, ...copies] = Array.from({ length: PRACTICES }, (_, index) => `copy${index}`);
    await copyPractice(manual.clientGroup, 'training', [archived, ...copies]);
    await asAdmin('PUT', `/api/users/practices/${archived}`, { archived: true });
    const active = [...copies, manual.clientGroup];

    const { version: seen, body } = await asAdmin('GET', TEMPLATE);
    const { version } = await asAdmin('PUT', TEMPLATE, { version: seen, body: `${body}\n\nKeep the quiz.` });
    const sent = await asAdmin('POST', `${TEMPLATE}/send`, { version });
    expect(sent).toMatchObject({ saved: null, sent: { username: 'admin' } });
    const progress = () => asAdmin('GET', '/api/policylibrary/progress');
    expect(await progress()).toEqual({ manuals: PRACTICES, upToDate: 0 });

    const written = [];
    let isFirstRun = true;
    onWrite(stack, async ({ sk, practice }, write) => {
      if (sk !== 'manual') return write();
      if (isFirstRun && practice === copies[0]) throw new Error('Down');
      // The first run's time is up once it has reached a quarter of the practices.
      if (isFirstRun && written.length + 1 >= PRACTICES / 4) travel(MINUTE_MS);
      written.push(practice);
      return write();
    });
    await expect(runJob()).rejects.toThrow('Down');
    expect(written.length).toBeGreaterThan(0);
    expect(written.length).toBeLessThan(PRACTICES - 1);
    expect(await progress()).toEqual({ manuals: PRACTICES, upToDate: written.length });

    isFirstRun = false;
    for (let run = 0; run < 20 && (await progress()).upToDate < PRACTICES; run++) await runJob();
    await runJob();
    expect(await progress()).toEqual({ manuals: PRACTICES, upToDate: PRACTICES });
    expect(written.toSorted()).toEqual(active.toSorted());

    const admin = await stack.as('admin');
    async function draftsAt(id) {
      const drafts = (await admin.ok('GET', `/api/policies/${id}`)).filter(({ status }) => status === 'draft');
      return pMap(drafts, ({ slug }) => admin.ok('GET', `/api/policies/${id}/${slug}`));
    }
    const proposal = {
      slug: 'training',
      version: approvedVersion + 1,
      markdown: expect.stringMatching(/^We add this\..*Keep the quiz\./s),
      draft: { reason: 'library', hasConflicts: false },
      inForce: { number: 1 },
    };
    expect(await pMap(active, draftsAt, { concurrency: 4 })).toMatchObject(active.map(() => [proposal]));
    expect(await draftsAt(archived)).toEqual([]);
  },
);

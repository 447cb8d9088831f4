import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { DemoCaller } from '../../infra/local/demo-caller';
import { startStack } from '../../infra/local/stack';
import { exhibitDates } from '../../shared/readiness/dates';
import { addDays, addMonths, formatCalendarDay, officeDay } from '../../shared/site/calendar';
import { connect } from '../support/client';
import { connectDirectly } from '../support/direct-calls';
import { inFolder } from '../support/storage';

const dataDir = mkdtempSync(join(tmpdir(), 'gcf-test-'));
const start = () =>
  startStack({
    port: 0,
    dataDir,
    demoData: true,
    storage: inFolder,
    onEmulators: connectDirectly,
    site: () => ({ read: async () => undefined }),
  });

/** Ends a start just after its first call to such a path, and gives its error. */
async function interruptedStart(ending) {
  // oxlint-disable-next-line typescript/unbound-method -- It is applied to each caller below.
  const { call } = DemoCaller.prototype;
  const spy = vi.spyOn(DemoCaller.prototype, 'call').mockImplementation(async function (method, path, body) {
    const answer = await call.call(this, method, path, body);
    if (path.endsWith(ending)) throw new Error('Interrupted');
    return answer;
  });
  return start()
    .catch(({ message }) => message)
    .finally(() => spy.mockRestore());
}

// Every test below reads a demo that took two starts.
const interruption = await interruptedStart('/breach/notices');
const stack = await start();
const { as } = await connect(stack.address);
afterAll(async () => {
  await stack.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

test('the demo has an account for each role at Sunrise', async () => {
  const roles = {
    consultant: 'consultant',
    'sunrise-doctor': 'owner',
    'sunrise-manager': 'manager',
    'sunrise-frontdesk': 'contributor',
  };
  for (const [username, role] of Object.entries(roles))
    expect((await (await as(username)).ok('GET', '/api/users/me')).memberships).toMatchObject([
      { clientGroup: 'sunrise', role },
    ]);
});

test('the demo has a delivery, two files of one name, and one that only the owner sees', async () => {
  const [manager, doctor] = [await as('sunrise-manager'), await as('sunrise-doctor')];
  expect((await manager.files.names()).sort()).toEqual([
    'Closing checklist.txt',
    'Sign-in sheet.pdf',
    'Sign-in sheet.pdf',
  ]);
  expect(await doctor.files.names()).toContain('Insurance quote.txt');
  expect(await manager.delivered.names()).toEqual(['Welcome.txt']);
});

test('the demo’s front desk has a request and three questions to do', async () => {
  const tasks = await (await as('sunrise-frontdesk')).ok('GET', '/api/todo');
  expect(tasks.map(({ title }) => title)).toEqual([
    expect.stringContaining('Visitor log'),
    expect.stringContaining('Answer 3 questions'),
  ]);
});

test('Harbor’s signed analysis has a few gaps and no contradiction, and Sunrise’s open one has a contradiction', async () => {
  const analysisOf = async (practiceId) => {
    const manager = await as(`${practiceId}-manager`);
    const [{ id }] = await manager.ok('GET', '/api/assessments');
    return manager.ok('GET', `/api/assessments/${id}`);
  };
  const [harbor, sunrise] = [await analysisOf('harbor'), await analysisOf('sunrise')];
  expect(harbor).toMatchObject({ status: 'final', contradictions: [] });
  expect(harbor.findings.filter(({ vendorIds }) => vendorIds.length > 0)).not.toEqual([]);
  expect(harbor.opinion.text).toMatch(/^Demo opinion/);
  expect(harbor.findings.length).toBeLessThan(20);
  expect(sunrise.contradictions).toMatchObject([{ message: expect.stringContaining('Doctor’s laptop') }]);
});

test('Sunrise has every fact and no manual, and Harbor a manual that stays approved', async () => {
  await stack.services.policies.scheduled();
  const [sunrise, harbor] = [await as('sunrise-doctor'), await as('harbor-doctor')];
  expect(await sunrise.ok('GET', '/api/policies/sunrise/overview')).toMatchObject({
    hasManual: false,
    missingFacts: [],
  });
  const manual = await harbor.ok('GET', '/api/policies/harbor');
  expect(manual.length).toBeGreaterThan(60);
  expect(manual.filter(({ status, inForce }) => status !== 'approved' || !inForce)).toEqual([]);
});

test('Harbor has all seven answers on record, and two of Sunrise’s staff are behind', async () => {
  const admin = await as('admin');
  const { answers } = await admin.ok('GET', '/api/home/harbor');
  expect(answers.filter(({ status }) => status !== 'on-record')).toEqual([]);
  const standing = await admin.ok('GET', '/api/workforce/harbor/standing');
  expect(new Set(standing.flatMap(({ obligations }) => obligations.map(({ state }) => state)))).toEqual(
    new Set(['done']),
  );
  const duties = await admin.ok('GET', '/api/duties/harbor');
  expect(duties.filter(({ lastDoneOn }) => !lastDoneOn)).toEqual([]);
  expect((await admin.ok('GET', '/api/clients/sunrise')).staff).toEqual({ total: 5, behind: 2 });
});

test('Harbor is ready on every item, today and for its one incident', async () => {
  const owner = await as('harbor-doctor');
  const [incident, ...others] = await owner.ok('GET', '/api/incidents/harbor');
  expect(others).toEqual([]);
  const days = { '': officeDay(), [`?incidentId=${incident.id}`]: incident.occurredOn };
  for (const [query, asOf] of Object.entries(days)) {
    const items = await owner.ok('GET', `/api/readiness/harbor${query}`);
    expect(items.map(({ status, gaps, asOf: day }) => [status, gaps, day])).toEqual(
      Array.from({ length: 16 }, () => ['ready', [], asOf]),
    );
  }
});

test('the incident’s exhibits say what they are, and none looks backdated', async () => {
  const owner = await as('harbor-doctor');
  const [{ id, occurredOn, closedOn }] = await owner.ok('GET', '/api/incidents/harbor');
  const exhibits = (await owner.ok('GET', `/api/readiness/harbor?incidentId=${id}`)).flatMap((each) => each.exhibits);
  const titles = exhibits.map(({ title }) => title).join('\n');
  expect(titles).toMatch(/corrective actions 1 and 2[^]*Letter to patients \(Spanish\), a sample/);
  expect(titles).not.toContain('Sheet for HHS');
  const datesOf = (exhibitId) => exhibitDates(exhibits.find((each) => each.id === exhibitId));
  const day = formatCalendarDay(occurredOn);
  expect(datesOf(`event.${id}`)).toBe(`Dated ${day}; last entry ${formatCalendarDay(closedOn)}`);
  expect(datesOf('systems')).toContain(`As of ${day}; last entry`);
  expect(datesOf('sanctions')).toBe(`As of ${day}`);
});

test('Harbor’s records were entered over more than a year, and Sunrise has no past', async () => {
  const admin = await as('admin');
  const itemOn = async (practiceId, asOf, id) =>
    (await admin.ok('GET', `/api/readiness/${practiceId}?asOf=${asOf}`)).find((each) => each.id === id);
  const yearAgo = addMonths(officeDay(), -12);
  expect(await itemOn('harbor', yearAgo, 'security-policies')).toMatchObject({
    shown: [expect.anything(), expect.anything()],
    gaps: [],
  });
  expect(await itemOn('harbor', yearAgo, 'risk-analysis')).toMatchObject({ status: 'missing' });
  expect(await itemOn('sunrise', addDays(officeDay(), -1), 'officials')).toMatchObject({ status: 'missing' });
  const duties = await admin.ok('GET', '/api/duties/sunrise');
  expect(duties.filter(({ missedCount }) => missedCount > 0)).toEqual([]);
});

test('an interrupted first start repeats nothing, and leaves no old notice to be mailed', async () => {
  expect(interruption).toBe('Interrupted');
  const owner = await as('harbor-doctor');
  const [{ id }] = await owner.ok('GET', '/api/incidents/harbor');
  expect((await owner.ok('GET', `/api/incidents/harbor/${id}/breach`)).notices).toHaveLength(4);
  expect(await owner.files.versions('Post office receipt.pdf')).toHaveLength(1);
  const notices = await stack.platform.table.list('NOTICES');
  expect(notices.filter(({ practice }) => practice === 'harbor')).toEqual([]);
});

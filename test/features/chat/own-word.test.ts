import { expect, onTestFinished, test, vi } from 'vitest';
import { isAboutIncident } from '../../../functions/chat/own-word/incident';
import { logger } from '../../../functions/lib/log';
import { buildGuide } from '../../../infra/build/guide';
import { addDays, dayIn } from '../../../shared/site/calendar';
import { NO_RATE_LIMITS, testStack } from '../../support/stack';
import { newManual, PROFILE } from '../policies/manual-client';

await buildGuide();
const stack = await testStack(NO_RATE_LIMITS);
const [manual, admin] = await Promise.all([newManual(stack), stack.as('admin')]);
const { clientGroup, member } = manual;

const BREACH = 'How soon must we tell patients about a breach?';
const OWN_RULE = 'Kim mails the letters.';
await manual.edit('breach-notice-individuals', (text) => text.replace('After a breach', `${OWN_RULE} After a breach`));
await manual.approve('breach-notice-individuals');

const ask = async (caller, question = BREACH, more = {}) =>
  (await caller.ok('POST', '/api/chat', { question, ...more })).practice;
const policyOn = async (citation, question = '') =>
  (await member.ok('POST', `${manual.path}/passage`, { citations: [citation], question })).policy;

test('a member gets the approved passage with the state’s rule, the officer, and an offer to report', async () => {
  await manual.edit('breach-notice-individuals', (text) => text.replace(OWN_RULE, 'Only a draft says this.'));
  const practice = await ask(member);
  expect(practice).toMatchObject({
    clientGroup,
    policy: { slug: 'breach-notice-individuals', edition: 1, isOwnFile: false, heading: 'The rule' },
    officer: { role: 'privacy', name: PROFILE.privacyOfficer },
    offersReport: true,
  });
  expect(practice.policy.passage).toMatch(/^Kim mails the letters\..*60 calendar days.*Florida allows only 30 days/s);
  expect(JSON.stringify(practice)).not.toContain('draft');
});

test('without an approved policy there is still the officer, and an off-topic question gets nothing', async () => {
  expect(await ask(member, 'How often must we do a risk analysis?')).toEqual({
    clientGroup,
    name: expect.any(String),
    officer: { role: 'security', name: PROFILE.securityOfficer },
    offersReport: false,
  });
  expect(await ask(member, 'Who won the World Series?')).toBeUndefined();
});

test('what the practice added to a policy is quoted beside the library’s wording', async () => {
  const added = 'Rosa answers each request for records within 10 days.';
  await manual.edit('right-of-access', (text) => `${text}\n\n${added}\n`);
  await manual.approve('right-of-access');
  const { policy } = await ask(member, 'How long do we have to answer a request for records?');
  expect(policy.passage).toMatch(/30 calendar days.*Rosa answers/s);
});

test('an item of a long list is quoted with the sentence that leads into it', async () => {
  await manual.approve('public-health-and-required-reports');
  const { passage } = await policyOn(
    '164.512(l)',
    'May we release records for a workers’ compensation claim under that law?',
  );
  expect(passage).toMatch(/^HIPAA allows these without an authorization:\n• Workers’ compensation/);
});

test('a policy counts only while it is in force, and a file is named but not quoted', async () => {
  await manual.approve('amendment', { effectiveOn: addDays(dayIn(PROFILE.timeZone), 2) });
  expect(await policyOn('164.526(b)')).toBeUndefined();

  await manual.useFile('sanctions');
  expect(await policyOn('164.530(e)')).toBeUndefined();
  await manual.approve('sanctions');
  const file = await policyOn('164.530(e)', 'This policy is the practice’s own file');
  expect([file.isOwnFile, file.passage]).toEqual([true, undefined]);
  await manual.retire('sanctions');
  expect(await policyOn('164.530(e)')).toBeUndefined();
});

test('a visitor and an outsider get nothing, and a contributor only the offer to report', async () => {
  const outsiders = [stack.anonymous, await stack.as('sunrise-manager'), await stack.newConsultant(['sunrise'])];
  for (const outsider of outsiders) expect(await ask(outsider, BREACH, { clientGroup })).toBeUndefined();
  expect(await ask(admin)).toBeUndefined();
  expect(await ask(await stack.newMember(clientGroup, 'contributor'))).toEqual({ clientGroup, offersReport: true });
});

test('someone at two practices gets the word of the one that they name, and of neither otherwise', async () => {
  const both = await stack.newUser(['hipaa', `client_${clientGroup}`, 'client_sunrise']);
  expect(await ask(both)).toBeUndefined();
  expect((await ask(both, BREACH, { clientGroup })).policy.passage).toContain(OWN_RULE);
  const other = await ask(both, BREACH, { clientGroup: 'sunrise' });
  expect([other.clientGroup, other.policy]).toEqual(['sunrise', undefined]);
});

test('a removed member gets nothing with the token that they hold', async () => {
  const leaver = await stack.newMember(clientGroup, 'manager');
  expect((await ask(leaver)).policy).toBeDefined();
  await admin.ok('DELETE', `/api/users/people/${clientGroup}/${leaver.sub}`);
  expect([await ask(leaver), await ask(leaver, BREACH, { clientGroup })]).toEqual([undefined, undefined]);
});

test('if the policies cannot be read, the answer stands and says so, and nothing of it is logged', async () => {
  const logged = vi.spyOn(logger, 'error');
  const { table } = stack.platform;
  const failing = vi.spyOn(table, 'getMany').mockRejectedValue(new Error(OWN_RULE));
  onTestFinished(() => [logged, failing].forEach((spy) => spy.mockRestore()));
  const { sources, practice } = await member.ok('POST', '/api/chat', { question: BREACH });
  expect([sources[0].citation, practice]).toEqual([
    '164.404(b)',
    { clientGroup, offersReport: true, isUnavailable: true },
  ]);
  expect(logged).toHaveBeenCalled();
  expect(JSON.stringify([logged.mock.calls, await stack.auditRecords()])).not.toMatch(/Kim mails|How soon|eyJ/);
});

test('an archived practice takes no report, so none is offered', async () => {
  await admin.ok('PUT', `/api/users/practices/${clientGroup}`, { archived: true });
  expect((await ask(member)).offersReport).toBe(false);
});

test.each([
  ['A nurse lost her work phone', true],
  ['We faxed results to the wrong number', true],
  ['I clicked a link in a strange e-mail', true],
  ['Nos robaron una computadora', true],
  ['Can we charge for copies of records?', false],
  ['A patient says that her chart is wrong', false],
  ['Is an incidental disclosure allowed?', false],
])('%s: about an incident is %s', (question, expected) => {
  expect(isAboutIncident(question, [])).toBe(expected);
});

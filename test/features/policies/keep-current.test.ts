import { expect, test } from 'vitest';
import { starterId } from '../../../functions/questions/starter-id';
import { DAY_MS, MINUTE_MS } from '../../../shared/api/limits';
import { addMonths } from '../../../shared/site/calendar';
import { assessmentAt, codeOf, newAnalysis } from '../../support/assessments';
import { testStack, travel } from '../../support/stack';
import { newManual, signedInAgain } from './manual-client';

const stack = await testStack();
const admin = await stack.as('admin');
/** Shared by the tests, each of which leaves it approved. */
const manual = await newManual(stack, 'approved');
const { clientGroup, member, owner, path } = manual;

const runJob = () => stack.services.policies.scheduled();
const draftsOf = (policies) => policies.filter(({ status }) => status === 'draft').map(({ slug }) => slug);
const tasksOf = async (caller) =>
  (await caller.ok('GET', `/api/todo/${clientGroup}`)).filter(({ kind }) => kind.startsWith('policy-'));
const figuresOf = async (caller) => (await caller.ok('GET', `/api/clients/${clientGroup}`)).policies;

async function slugsWith(words) {
  const [policies, texts] = [await manual.list(), await member.ok('GET', `${path}/texts`)];
  return policies.filter((_policy, index) => texts[index].markdown.match(words)).map(({ slug }) => slug);
}

test('a new security officer gives drafts of only the policies that name one, a task, figures and a mail', async () => {
  const naming = await slugsWith('Samuel Okafor');
  const total = (await manual.list()).length;
  expect(naming).toContain('officer-designations');
  expect(await figuresOf(admin)).toEqual({ total, inForce: total, drafts: 0 });
  await runJob();
  await manual.changeProfile({ securityOfficer: 'Nadia Haddad' });
  expect([(await manual.overview()).isOutOfDate, draftsOf(await manual.list())]).toEqual([true, []]);

  await runJob();
  expect([(await manual.overview()).isOutOfDate, draftsOf(await manual.list())]).toEqual([false, naming]);
  expect([await slugsWith('Nadia Haddad'), await slugsWith('Samuel Okafor')]).toEqual([naming, []]);
  expect(await manual.read(naming[0])).toMatchObject({ draft: { reason: 'facts' }, inForce: { number: 1 } });
  expect((await manual.edition(naming[0], 1)).markdown).toContain('Samuel Okafor');
  expect(await figuresOf(admin)).toEqual({ total, inForce: total, drafts: naming.length });
  expect(await tasksOf(owner)).toContainEqual(expect.objectContaining({ title: `Approve ${naming.length} policies` }));

  // Taking the change back leaves nothing to approve.
  await manual.changeProfile({ securityOfficer: 'Samuel Okafor' });
  expect(draftsOf(await manual.generate())).toEqual([]);

  travel(11 * MINUTE_MS);
  await stack.services.mail.scheduled();
  const mails = stack.outbox.list().filter(({ subject }) => subject.includes('policy needs your approval'));
  expect(mails.map(({ to }) => to)).toEqual([`${owner.username}@example.com`]);
});

test('a new records system keeps the practice’s edits, and conflicts only where it changed the same words', async () => {
  const system = /Chartwell(?! Inc)/;
  const naming = await slugsWith(system);
  const [kept, clashing] = naming;
  await manual.edit(kept, (markdown) => `We add this.\n\n${markdown}`);
  await manual.edit(clashing, (markdown) => markdown.replace(system, 'ourcharts'));
  await manual.approveAll();
  await manual.changeSystem(manual.ehr, { name: 'Medisphere' });

  const drafts = draftsOf(await manual.generate());
  expect(drafts).toEqual(naming);
  expect(await manual.read(kept)).toMatchObject({
    markdown: expect.stringMatching(/^We add this\..*Medisphere/s),
    conflicts: [],
  });
  const { conflicts, draft } = await manual.read(clashing);
  const having = (words) => expect.stringContaining(words);
  expect(conflicts).toEqual([{ base: having('Chartwell'), own: having('ourcharts'), proposed: having('Medisphere') }]);
  expect(draft.hasConflicts).toBe(true);
  await expect(manual.approve(clashing)).rejects.toThrow('Settle the conflicts');
  await expect(manual.resolve(clashing, [])).rejects.toThrow('one choice for each');

  const resolved = await manual.resolve(clashing, ['proposed']);
  expect(resolved).toMatchObject({ conflicts: [], isCustomized: false, markdown: having('Medisphere') });
  expect(draftsOf(await manual.approveAll())).toEqual([]);
});

test('a policy does not claim a safeguard that the inventory or an answer denies, until that is put right', async () => {
  const aims = async (slug) => {
    await manual.generate();
    return (await manual.read(slug)).markdown.split('\n').filter((line) => line.includes('Not yet in place'));
  };
  expect(await aims('encryption')).toEqual([]);
  await manual.changeSystem(manual.laptop, { encrypted: 'no' });
  const unplanned = await aims('encryption');
  expect(unplanned).toContainEqual(expect.stringMatching(/Our aim.*Front desk laptop.*must go into our/));
  expect(unplanned.join()).not.toContain('See our plan');
  const planning = await newAnalysis(admin, manual, ['laptops-encrypted']);
  await planning.say('laptops-encrypted', 'no');
  expect(await aims('encryption')).toContainEqual(
    expect.stringMatching(/Our aim.*Front desk laptop.*\]\(\/assessments/),
  );
  await planning.say('laptops-encrypted', 'yes');
  await manual.changeSystem(manual.laptop, { encrypted: 'yes' });
  expect(await aims('encryption')).toEqual([]);

  const analysis = await newAnalysis(admin, manual, ['backups-encrypted']);
  await analysis.say('backups-encrypted', 'no');
  expect(await aims('encryption')).toEqual([expect.stringMatching(/\]\(\/assessments\?tab=plan#\w/)]);
  await analysis.say('backups-encrypted', 'yes');
  expect(await aims('encryption')).toEqual([]);
  await manual.approveAll();
});

test('a No about vendors stops the claim that the inventory’s signed agreements would allow', async () => {
  const claim = /^- We have a signed business associate agreement/m;
  expect(await slugsWith(claim)).toEqual(['business-associates']);
  const analysis = await newAnalysis(admin, manual, ['vendor-agreements-signed']);
  await analysis.say('vendor-agreements-signed', 'no');
  await manual.generate();
  expect(await slugsWith(claim)).toEqual([]);
  await analysis.say('vendor-agreements-signed', 'yes');
  expect(draftsOf(await manual.generate())).toEqual([]);
});

test('the job follows an answer and a finished fix at once, and a new year’s assessment changes nothing', async () => {
  const keys = ['sanctions-recorded', 'paper-shredded'];
  async function draftsAfterJob() {
    await runJob();
    return draftsOf(await manual.list());
  }
  // Once signed, it replaces the open assessment that said this Yes.
  const first = await newAnalysis(admin, manual, [...keys, 'backups-encrypted']);
  await first.say('backups-encrypted', 'yes');
  await runJob();
  for (const key of keys) await first.say(key, 'no');
  expect(await draftsAfterJob()).toEqual(['sanctions', 'privacy-safeguards']);
  await manual.approveAll();

  await first.finalize();
  const { id } = await admin.ok('POST', `${first.path}/rollover`, {});
  const next = assessmentAt(id, keys.map(starterId), admin, member);
  await next.answer(1, { answer: 'no', note: '' });
  expect(await draftsAfterJob()).toEqual([]);

  // Only a High risk waits for the firm to verify its fix, and this one is lower.
  await member.ok('PUT', next.planPath(0), { status: 'done', statement: 'The log is kept.' });
  expect(await draftsAfterJob()).toEqual(['sanctions']);
  expect((await manual.read('sanctions')).markdown).not.toContain('Not yet in place');
  await manual.approveAll();
});

test('an approved policy that no longer applies stays in force until the owner retires it', async () => {
  await manual.answer({ raisesFunds: 'yes' });
  expect(draftsOf(await manual.generate())).toContain('fundraising');
  await manual.approveAll();
  await manual.answer({ raisesFunds: 'no' });
  await manual.generate();
  expect(await manual.read('fundraising')).toMatchObject({ noLongerApplies: true, inForce: { number: 1 } });
  expect(await slugsWith('/policies/fundraising')).toEqual([]);
  expect(await tasksOf(owner)).toContainEqual(expect.objectContaining({ kind: 'policy-retirement' }));
  await manual.retire('fundraising');
  await manual.approveAll();
  expect((await tasksOf(owner)).map(({ kind }) => kind)).toEqual(['policy-review']);
});

test('a review falls due after a year, as one task, and the owner’s word moves it on', async () => {
  const { today } = await manual.overview();
  expect(await tasksOf(owner)).toMatchObject([{ kind: 'policy-review', dueDate: addMonths(today, 12) }]);
  travel(370 * DAY_MS);
  const later = await signedInAgain(stack, manual);
  const row = await (await stack.as('admin')).ok('GET', `/api/clients/${clientGroup}`);
  expect(JSON.stringify(row)).toContain('policy review overdue');
  const policies = (await later.list()).filter(({ status }) => status === 'approved');
  const [reviewed] = await later.owner.ok('POST', `${path}/review`, { policies });
  const dueDate = addMonths((await later.overview()).today, 12);
  expect(reviewed).toMatchObject({
    reviewDue: dueDate,
    reviewed: { username: owner.username },
    inForce: policies[0].inForce,
  });
  expect(await tasksOf(later.owner)).toMatchObject([{ kind: 'policy-review', dueDate }]);
});

test('the firm’s wording is held to the build’s rules, and two of its editors cannot overwrite each other', async () => {
  const template = '/api/policylibrary/sanctions';
  const { version, body } = await admin.ok('GET', template);
  const save = (text) => admin.call('PUT', template, { version, body: `${body}\n\n${text}` });
  expect((await save('{{petName}} under 164.999')).body.error).toMatch(/no 164\.999.*not a known fact/);
  expect((await save('First.')).status).toBe(200);
  expect(await codeOf(save('Second.'))).toBe('409 edited_meanwhile');
  expect(await codeOf(admin.call('POST', `${template}/send`, { version }))).toBe('409 edited_meanwhile');
  const preview = await admin.ok('POST', `${template}/preview`, { clientGroup, body: `${body}\n\nAsk {{deputy}}.` });
  expect(preview.markdown).toContain('Ask Dana Whitfield.');
  expect(draftsOf(await manual.generate())).toEqual([]);
});

import { createHash } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { readAgreements, readVendorIndex } from '../../../functions/agreements/public';
import { RESTRICTED_NAME } from '../../../shared/api/attachments';
import { DAY_MS, MINUTE_MS } from '../../../shared/api/limits';
import { addDays, officeDay } from '../../../shared/site/calendar';
import { unique } from '../../support/client';
import { button } from '../../support/page-helpers';
import { portalOf } from '../../support/portal';
import { pdfText } from '../../support/read-documents';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack, travel } from '../../support/stack';
import { holdWrite } from '../../support/writes';
import { PROFILE } from '../policies/manual-client';
import { agreementsAt, approveAgreement, listingIds, newAgreements, SIGNER, SLUG, withLink } from './agreements-client';

async function findVendorUses(table, practices, listingId) {
  const uses = (await readVendorIndex(table, practices)).usesOf([listingId]);
  if (!uses.some(({ id }) => id === listingId)) return [];
  return uses.map(({ clientGroup, vendorId }) => ({ practiceId: clientGroup, vendorId }));
}

const stack = await testStack({ AGREEMENT_MAILS_PER_DAY: '8', BAD_LINKS_PER_HOUR: '1000' });
const { table } = stack.platform;
const admin = await stack.as('admin');
const lakeside = await newAgreements(stack);
const manual = await approveAgreement(stack, lakeside.clientGroup, lakeside.member);
afterEach(() => vi.useRealTimers());

const runJob = () => stack.services.agreements.scheduled();
const mailsTo = (address) => stack.outbox.list().filter(({ to }) => to === address);
const linkIn = ({ text }) => withLink(stack, /http\S+\/sign#\S+/.exec(text)[0]);
const codeOf = ({ status, body }) => `${status} ${body.code}`;
const dialog = (page) => page.getByRole('dialog');

test('a vendor signs the frozen text from a mail, and the list, its history and the practice follow', async () => {
  const vendor = await lakeside.add('Bay Billing', { baaSigned: 'no' });
  const answer = await lakeside.send(vendor, { email: 'ap@bay.example', vendorName: 'Bay Billing, LLC' });
  expect(answer.url).toBeUndefined();
  const link = linkIn(mailsTo('ap@bay.example')[0]);
  const { markdown } = await manual.edition(SLUG, 1);
  await manual.edit(SLUG, (text) => `${text}\n\nA later rule.`);
  await manual.approve(SLUG);

  const shown = await link.ok('open');
  expect(Object.keys(shown).sort()).toEqual(['approvedBy', 'blocks', 'practiceName', 'vendorName']);
  expect(JSON.stringify(shown.blocks)).toContain('Permitted and required uses');
  expect(JSON.stringify(shown.blocks)).not.toContain('A later rule');
  expect(codeOf(await link.call('pdf'))).toBe('409 not_signed');
  for (const lacking of [{ hasAuthority: false }, { name: '\u200B' }, { title: '' }])
    expect((await link.call('sign', { ...SIGNER, ...lacking })).status).toBe(400);
  expect(await lakeside.read(vendor)).toMatchObject({ state: 'missing', offer: { isMailed: true }, agreements: [] });

  await Promise.all([link.sign(), link.sign()]);
  expect((await link.ok('sign', { ...SIGNER, name: 'Someone Else' })).signed.name).toBe(SIGNER.name);
  const sha256 = createHash('sha256').update(`${PROFILE.legalName}\nBay Billing, LLC\n${markdown}`).digest('hex');
  const signed = await lakeside.read(vendor);
  expect(signed).toMatchObject({
    state: 'current',
    hasCopy: true,
    agreements: [{ signing: { signature: { sha256 } } }],
  });
  await runJob();
  await runJob();
  expect(await lakeside.listed(vendor)).toMatchObject({ baaSigned: 'yes', baaEnds: '', version: 2 });
  const [change] = await admin.ok('GET', `/api/scope/${lakeside.clientGroup}/vendors/${vendor.id}/history`);
  expect(change).toMatchObject({
    by: { name: `${SIGNER.name} (the vendor, by link)` },
    fields: [{ from: 'no', to: 'yes' }],
  });

  const theirs = await pdfText(await link.ok('pdf'));
  const ours = await lakeside.member.ok('GET', `${lakeside.path}/${vendor.id}/${signed.agreements[0].id}/pdf`);
  expect(await pdfText(ours)).toBe(theirs);
  expect(theirs).toMatch(/Approved electronically\s+Signed electronically/);
  for (const text of [PROFILE.legalName, 'Bay Billing, LLC', SIGNER.title, 'ap@bay.example', sha256, 'edition 1'])
    expect(theirs).toContain(text);

  travel(2 * MINUTE_MS);
  await stack.services.mail.scheduled();
  const told = mailsTo(`${lakeside.member.username}@example.com`).filter(({ subject }) =>
    subject.includes('has signed'),
  );
  expect(told).toHaveLength(1);
  expect(told[0].text).not.toContain('Bay Billing');
});

test('the overview shows each change at once, and counts the agreements that a history lists', async () => {
  const vendor = await lakeside.add();
  const get = (path) => lakeside.member.ok('GET', `${lakeside.path}/${path}`);
  const shown = async () => (await get('overview')).find(({ id }) => id === vendor.id);
  expect(await shown()).toMatchObject({ state: 'unchecked', agreementCount: 0 });
  await lakeside.attach(vendor, '2020-01-01', null);
  await lakeside.strike(vendor, await lakeside.attach(vendor, '2022-01-01', null));
  expect(await shown()).toMatchObject({ state: 'current', agreementCount: 2, lastSignedOn: '2020-01-01' });

  const held = holdWrite(stack, (item) => item.offer?.isMailed);
  const sending = lakeside.send(vendor, { email: 'overview@example.com' });
  const release = await held;
  expect((await shown()).offer.isMailed).toBeUndefined();
  release();
  await sending;
  expect((await shown()).offer.isMailed).toBe(true);

  await lakeside.remove(vendor);
  expect((await shown()).isFormer).toBe(true);
  expect((await get(`${vendor.id}/history`)).map(({ signedOn }) => signedOn)).toEqual(['2022-01-01', '2020-01-01']);
});

test('replaced, withdrawn, orphaned, guessed, expired and staff links are refused alike', async () => {
  const [vendor, deleted, late] = [await lakeside.add(), await lakeside.add(), await lakeside.add()];
  const [replaced, withdrawn] = [await lakeside.link(vendor), await lakeside.link(vendor)];
  const [orphaned, expired] = [await lakeside.link(deleted), await lakeside.link(late)];
  const stale = await lakeside.member.call('POST', `${lakeside.path}/${vendor.id}/send`, { offerId: null });
  expect(codeOf(stale)).toBe('409 edited_meanwhile');
  expect([(await replaced.call('open')).status, (await withdrawn.call('open')).status]).toEqual([404, 200]);
  const offerId = (await lakeside.read(vendor)).offer.id;

  // The withdrawal comes between the signature and the write that would make it count.
  const held = holdWrite(stack, (item) => item.offer?.isSigned);
  const signing = withdrawn.call('sign', SIGNER);
  const release = await held;
  await lakeside.member.ok('POST', `${lakeside.path}/${vendor.id}/withdraw`, { offerId });
  release();
  const answers = [await signing];
  expect((await lakeside.read(vendor)).agreements).toEqual([]);

  await lakeside.remove(deleted);
  const cleaners = await lakeside.add();
  const needless = await lakeside.link(cleaners);
  await lakeside.edit(cleaners, { isBusinessAssociate: 'no' });
  const person = await admin.ok('POST', `/api/workforce/${lakeside.clientGroup}`, { name: 'Ana Ruiz' });
  const { url } = await admin.ok('POST', `/api/workforce/${lakeside.clientGroup}/${person.id}/link`);
  for (const link of [replaced, withdrawn, orphaned, needless, withLink(stack, '#guess'), withLink(stack, url)])
    answers.push(await link.call('sign', SIGNER));
  travel(31 * DAY_MS);
  answers.push(await expired.call('sign', SIGNER));
  expect([...new Set(answers.map(({ status, body }) => `${status} ${body.error}`))]).toEqual([
    '404 This link does not work any more. Ask the practice for a new one.',
  ]);
});

test('a repeated request mails once, and mail is limited by address and by practice', async () => {
  const vendor = await lakeside.add();
  const send = (email, key = unique('')) =>
    lakeside.member.call('POST', `${lakeside.path}/${vendor.id}/send`, { email }, { 'idempotency-key': key });
  const key = unique('');
  await send('once@example.com', key);
  await send('once@example.com', key);
  expect(mailsTo('once@example.com')).toHaveLength(1);
  expect((await send('a@example.com\r\nBcc: b@example.com')).status).toBe(400);
  const statuses = [];
  for (const email of ['once@example.com', 'ONCE@example.com', 'once@example.com'])
    statuses.push((await send(email)).status);
  expect(statuses).toEqual([200, 200, 429]);
  expect((await linkIn(mailsTo('ONCE@example.com')[0]).call('open')).status).toBe(200);
  for (let index = 0; index < 6; index++) statuses.push((await send(`${index}@example.com`)).status);
  expect(statuses.at(-1)).toBe(429);
  expect((await lakeside.link(vendor)).secret).toBeTruthy();
});

test('the list follows the latest agreement, a hand’s edit is shown as one, and striking goes back', async () => {
  const vendor = await lakeside.add(undefined, { baaSigned: 'yes', baaEnds: '2040-01-01' });
  const ends = async () => (await lakeside.listed(vendor)).baaEnds;
  expect(await lakeside.read(vendor)).toMatchObject({ state: 'current', hasCopy: false });
  const first = await lakeside.attach(vendor, '2022-05-01', '2045-05-01');
  const older = await lakeside.attach(vendor, '2015-01-01', '2016-01-01');
  expect(await ends()).toBe('2045-05-01');
  await lakeside.edit(vendor, { baaEnds: '2046-01-01' });
  expect(await lakeside.read(vendor)).toMatchObject({ hasCopy: false, isEditedSince: true });
  const mistaken = await lakeside.attach(vendor, '2024-01-01', null);
  expect(await ends()).toBe('');
  await lakeside.strike(vendor, mistaken);
  expect(await ends()).toBe('2046-01-01');
  await lakeside.edit(vendor, { baaEnds: '2045-05-01' });
  await lakeside.strike(vendor, first);
  expect(await lakeside.read(vendor)).toMatchObject({ state: 'ended', endsOn: '2016-01-01' });
  await lakeside.strike(vendor, older);
  expect(await ends()).toBe('2040-01-01');

  const attach = (days) =>
    lakeside.member.call('POST', `${lakeside.path}/${vendor.id}/attach`, { file: first.file, ...days });
  for (const days of [{}, { endsOn: '2023-12-31' }, { signedOn: addDays(officeDay(), 2), endsOn: null }])
    expect((await attach({ signedOn: '2024-01-01', ...days })).status).toBe(400);
  await lakeside.remove(vendor);
  const kept = (await readAgreements(table, lakeside.clientGroup)).find(({ id }) => id === vendor.id);
  expect(kept.isFormer).toBe(true);
  expect(kept.agreements.map(({ signedOn, struck }) => `${signedOn} ${struck.reason}`)).toEqual(
    ['2024-01-01', '2022-05-01', '2015-01-01'].map((day) => `${day} Wrong vendor`),
  );
});

test('missing agreements make one task, an ending one its own, and both are flagged', async () => {
  const practice = await newAgreements(stack);
  const { clientGroup, member } = practice;
  const soon = addDays(officeDay(), 60);
  const [first] = [await practice.add('Answering', { baaSigned: 'no' }), await practice.add('Backups')];
  await practice.add('Cleaning', { isBusinessAssociate: 'no' });
  await practice.add('Dictation', { baaSigned: 'yes', baaEnds: addDays(soon, 1) });
  const tasks = async () =>
    (await member.ok('GET', '/api/todo')).filter(({ address }) => address === '/agreements').map(({ title }) => title);
  const flags = async () => {
    const { attention, baasEnding } = await admin.ok('GET', `/api/clients/${clientGroup}`);
    return [baasEnding, ...attention.filter((text) => text.includes('vendor'))];
  };
  expect(await tasks()).toEqual(['Get signed BAAs from 2 vendors']);
  expect(await flags()).toEqual([0, '2 vendors without a BAA']);
  await practice.attach(first, '2024-01-01', soon);
  expect(await tasks()).toEqual(['Renew the BAA: Answering', 'Get a signed BAA: Backups']);
  expect(await flags()).toEqual([1, '1 vendor BAA ending', '1 vendor without a BAA']);

  // As an earlier release left it.
  await table.delete({ pk: 'SUMMARIES', sk: clientGroup });
  await table.delete({ pk: 'SUMMARIES#vendors', sk: '#counted' });
  await runJob();
  expect(await flags()).toContain('1 vendor without a BAA');

  const refused = await member.call('POST', `${practice.path}/${first.id}/send`, {});
  expect([refused.status, refused.body.error]).toEqual([409, expect.stringContaining('owner approve')]);
});

test('a manager makes a link, attaches a copy and strikes it', async () => {
  const page = newPage(stack);
  const vendor = await lakeside.add('Zephyr IT', { baaSigned: 'yes' });
  await lakeside.member.files.upload('Zephyr BAA.txt');
  await openAs(page, lakeside.member.username, '/scope');
  await page.getByRole('region', { name: 'Vendors' }).getByRole('link', { name: 'Agreements' }).click();
  const row = page.getByRole('listitem').filter({ hasText: 'Zephyr IT' });
  await expect(row).toContainText('No copy on file');

  await button(row, 'Send to sign').click();
  await button(dialog(page), 'Give me a link').click();
  await button(dialog(page), 'Make the link').click();
  await expect(button(dialog(page), 'Copy the link')).toBeVisible();
  const link = withLink(stack, dialog(page).getByRole('textbox').element().value);
  await button(dialog(page), 'Done').click();
  await expect(row).toContainText('Waiting for their signature');

  await button(row, 'Attach signed').click();
  await button(dialog(page), 'Pick a file').click();
  await page.getByLabel('Zephyr BAA.txt').check();
  await button(page, 'Attach 1 file').click();
  await page.getByLabel('Signed on').fill('2024-03-04');
  await page.getByLabel('It has no end date').check();
  await button(dialog(page), 'Save').click();
  await row.getByText('1 agreement on record').click();
  await expect(row).toContainText('Signed Mar 4, 2024 · No end date');
  await expect(row).not.toContainText('No copy on file');

  await button(row, 'Strike').click();
  await page.getByLabel('What was wrong?').fill('It is a quote');
  await button(dialog(page), 'Strike').click();
  await expect(row).toContainText('No copy on file');
  await link.sign();
  await page.goto('/agreements');
  await row.getByText('2 agreements on record').click();
  await expect(page.getByRole('list', { name: 'Agreements with Zephyr IT' })).toContainText('copied to pass on');
  expect((await lakeside.read(vendor)).agreements).toHaveLength(2);
});

test('the firm joins spellings only by confirming, and a consultant sees and moves only their own', async () => {
  const spellings = ['Henry Schein, Inc.', 'henry schein', 'Henry Shein'];
  const practices = [];
  for (const [index, name] of spellings.entries()) {
    const practice = agreementsAt(stack, ['sunrise', lakeside.clientGroup, 'harbor'][index], admin);
    practices.push({ ...practice, vendor: await practice.add(name, { baaSigned: index === 0 ? 'yes' : 'no' }) });
  }
  const consultant = await stack.newConsultant(['sunrise', lakeside.clientGroup]);
  const seenBy = (caller) => caller.ok('GET', '/api/vendors?search=henry');
  const ids = await listingIds(admin, 'henry');
  const [hidden] = await listingIds(admin, 'shein');
  expect(await findVendorUses(table, 'all', hidden)).toHaveLength(1);
  const alone = await stack.newConsultant(['harbor']);
  const before = await seenBy(alone);

  const page = newPage(stack);
  await openAs(page, 'admin', '/vendors?search=henry');
  await button(page, 'Same vendor').click();
  await expect(page.getByRole('list', { name: 'All vendors' })).toContainText(
    '3 practices2 without an agreement1 signed',
  );
  const uses = practices.map(({ clientGroup, vendor }) => ({ practiceId: clientGroup, vendorId: vendor.id }));
  expect(await findVendorUses(table, 'all', hidden)).toEqual(expect.arrayContaining(uses));
  expect(await findVendorUses(table, ['sunrise'], hidden)).toEqual([]);
  expect(await seenBy(alone)).toEqual(before);
  const theirs = await seenBy(consultant);
  expect(theirs.vendors.map(({ listings }) => listings.length)).toEqual([2]);
  expect(JSON.stringify(theirs)).not.toMatch(new RegExp(`Shein|harbor|${hidden}`, 'i'));
  expect((await consultant.ok('GET', '/api/vendors?search=shein')).totalCount).toBe(0);
  expect(codeOf(await consultant.call('POST', '/api/vendors/separate', { listingIds: [hidden] }))).toBe(
    '404 vendor_not_found',
  );

  await page.getByRole('button', { name: /3 practices/ }).click();
  await button(
    page
      .getByRole('list', { name: /Practices that list/ })
      .getByRole('listitem')
      .filter({ hasText: 'Shein' }),
    'Separate',
  ).click();
  await button(page, 'Not the same').last().click();
  await button(dialog(page), 'Yes, it is different').click();
  await expect(button(page, 'Same vendor')).toHaveCount(0);
  expect(codeOf(await admin.call('POST', '/api/vendors/confirm', { listingIds: ids }))).toBe('409 edited_meanwhile');

  await admin.ok('GET', '/api/vendors');
  const reads = vi.spyOn(table, 'list');
  await practices[1].edit(practices[1].vendor, { name: 'Patterson Dental' });
  reads.mockClear();
  expect((await seenBy(admin)).vendors.map(({ listings }) => listings.length)).toEqual([1, 1]);
  expect(reads.mock.calls.map(([pk]) => pk).filter((pk) => pk.startsWith('SCOPE'))).toEqual([
    `SCOPE#${lakeside.clientGroup}`,
  ]);
  reads.mockRestore();
  const [renamed] = await listingIds(admin, 'patterson dental');
  expect(await findVendorUses(table, 'all', renamed)).toHaveLength(1);
});

test('the binder lists every agreement, and holds the documents of those that are not struck', async () => {
  const vendor = await lakeside.add('Yarrow Labs');
  await lakeside.attach(vendor, '2020-02-03', '2021-02-03', 'Yarrow 2020.txt');
  await lakeside.strike(vendor, await lakeside.attach(vendor, '2022-01-01', null, 'Yarrow quote.txt'));
  const { signed } = await (await lakeside.link(vendor)).sign();
  const binder = await (await portalOf(stack, admin)).binder(lakeside.clientGroup);
  const folder = '4a Business associate agreements';
  const paths = Object.keys(binder).filter((path) => path.includes('Yarrow'));
  expect(paths.map((path) => path.replace(/Exhibit \d+/, 'Exhibit N'))).toEqual([
    `${folder}/BAA - Yarrow Labs - ${signed.on}.pdf`,
    `Exhibits/Exhibit N - BAA - Yarrow Labs - ${signed.on}.pdf`,
    `${folder}/Yarrow 2020.txt`,
    'Exhibits/Exhibit N - Yarrow 2020.txt.pdf',
  ]);
  expect(Buffer.from(binder[`${folder}/Business associates.txt`]).toString()).toMatch(
    /Yarrow Labs: Signed, with no end date\n.*copied to pass on.*\n.*STRUCK.*Wrong vendor\n.*until Feb 3, 2021/,
  );
});

test('an attached copy is masked once it is restricted, and outlasts the purge', async () => {
  const { clientGroup, member } = lakeside;
  const vendor = await lakeside.add();
  const { agreementId, file } = await lakeside.attach(vendor, '2024-01-01', null, 'Terms.txt');
  const path = `${lakeside.path}/${vendor.id}/${agreementId}/file`;
  const restriction = { files: [{ FileName: file.fileName }], Restricted: true };
  await manual.owner.ok('POST', `/api/documents/clientdocumentsrestrict/${clientGroup}`, restriction);
  expect(JSON.stringify(await lakeside.read(vendor))).not.toContain('Terms.txt');
  expect(await member.ok('GET', `${lakeside.path}/${vendor.id}/history`)).toMatchObject([
    { file: { fileName: RESTRICTED_NAME } },
  ]);
  expect(codeOf(await member.call('GET', path))).toBe('404 file_restricted');
  await manual.owner.files.remove([file.fileName]);
  travel(40 * DAY_MS);
  await stack.services.worker.scheduled();
  const { url } = await (await stack.as(manual.owner.username)).ok('GET', path);
  expect(await (await fetch(url)).text()).toBe('Terms.txt');
});

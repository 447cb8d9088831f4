import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { issuePersonalLink } from '../../../functions/workforce/personal-links';
import { findPerson } from '../../../functions/workforce/roster';
import { DAY_MS } from '../../../shared/api/limits';
import { addDays, addYear, dayIn } from '../../../shared/site/calendar';
import { personalRoutes } from '../../../shared/workforce/personal/routes';
import { officeText, pdfText } from '../../support/read-documents';
import { snapshot } from '../../support/snapshot';
import { testStack, travel } from '../../support/stack';
import { newManual, PROFILE } from '../policies/manual-client';
import { answersTo, course, personalClient, secretOf, withLink } from './personal-client';
import { newStaff, staffClient } from './staff-client';

const BAD_LINKS = 80;
const stack = await testStack({ BAD_LINKS_PER_HOUR: String(BAD_LINKS) });
const manual = await newManual(stack);
const { clientGroup } = manual;
for (const slug of ['training', 'sanctions', 'complaints', 'malware', 'risk-analysis']) await manual.approve(slug);
const staff = staffClient(manual.member, clientGroup);
const today = () => dayIn(PROFILE.timeZone);
const newcomer = async (person = 'Ana Ruiz', at = staff) => withLink(stack, at, await at.add(person));
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const refusal = ({ status, body }) => `${status} ${body.code}`;

async function mailedLink({ id }, practice = clientGroup) {
  const person = await findPerson(stack.platform.table, practice, id);
  return personalClient(
    stack,
    secretOf(await issuePersonalLink(stack.platform, practice, person, { channel: 'mail' })),
  );
}

describe('a link', () => {
  test('shows its own person, and reading through it changes nothing', async () => {
    const ana = await newcomer({ name: 'Ana Ruiz', email: 'ana@example.com', language: 'es' });
    await newcomer('Bo Chen');
    const stored = async () => (await snapshot(stack)).items.filter(({ pk }) => !pk.S.startsWith('RATES'));
    const before = await stored();
    const opened = await ana.open();
    await ana.ok('agreement');
    await ana.ok('lesson', { slug: 'phishing' });
    await ana.ok('policy', { slug: 'training' });
    expect(await stored()).toEqual(before);
    expect(JSON.stringify(before)).not.toContain(ana.secret);
    expect(opened).toMatchObject({ name: 'Ana Ruiz', language: 'es', startsOn: null, certificates: [] });
    expect(opened.obligations.filter(({ state }) => state === 'due')).toHaveLength(1 + 7 + 4);
    expect(JSON.stringify(opened)).not.toMatch(/Bo Chen|example\.com/);
  });

  test('of someone who has not started opens nothing yet', async () => {
    const startedOn = addDays(today(), 20);
    const early = await newcomer({ name: 'Early Bird', startedOn });
    expect(await early.open()).toMatchObject({ startsOn: startedOn, obligations: [] });
    expect(refusal(await early.call('lesson', { slug: 'phishing' }))).toBe('404 not_asked');
  });

  test('acts for one of two namesakes, whoever else its request names', async () => {
    const twin = { name: 'Maria Lopez', email: 'desk@example.com' };
    const [first, second] = [await newcomer(twin), await newcomer(twin)];
    const { passedOn: on } = await first.take('phishing');
    const pointers = { id: first.id, personId: first.id, holderId: first.id };
    expect(await second.ok('open', pointers)).toMatchObject({ id: second.id, certificates: [] });
    expect((await second.call('certificate', { ...pointers, slug: 'phishing', on })).status).toBe(404);
    expect([(await first.owed('phishing')).state, (await second.owed('phishing')).state]).toEqual(['done', 'due']);
  });

  test('opens nothing of another practice, no other job’s, and no signed-in route', async () => {
    const [ana, outsider] = [await newcomer(), await newcomer('Cy Park', await newStaff(stack))];
    const answers = [
      await outsider.call('policy', { slug: 'training', clientGroup, practice: clientGroup }),
      await outsider.signPolicies({ training: 1 }),
      await ana.call('policy', { slug: 'risk-analysis' }),
      await ana.signPolicies({ 'risk-analysis': 1 }),
      await ana.call('lesson', { slug: 'managers' }),
      await ana.call('lesson', { slug: 'constructor' }),
    ];
    expect(answers.map(refusal)).toEqual(Array(6).fill('404 not_asked'));
    const files = await stack.withToken(ana.secret).call('GET', `/api/documents/clientdocumentslist/${clientGroup}`);
    expect(files.status).toBe(401);
  });

  test('leaves signatures that say whether it was printed, and the exact texts', async () => {
    const ana = await newcomer({ name: 'Ana Ruiz', email: 'ana@example.com' });
    await ana.signAgreement();
    await ana.signAgreement();
    await (await mailedLink(ana)).take('front-desk', { language: 'es' });
    const [lesson, agreement, ...others] = await staff.signatures(ana);
    expect([lesson.signature.throughLink, others]).toEqual([{ channel: 'mail' }, []]);
    expect(agreement).toMatchObject({
      typedName: 'My own name',
      signature: { by: { name: 'Ana Ruiz' }, throughLink: { channel: 'printed', by: (await ana.open()).printedBy } },
    });
    const texts = new Map((await staff.ok('GET', '/signed-texts')).map(({ text }) => [sha256(text), text]));
    expect(texts.get(agreement.signature.sha256)).toContain('Keep my passwords to myself.');
    expect(texts.get(lesson.signature.sha256)).toContain('oficial de privacidad (Priya Raman)');
    const workbook = officeText(await staff.ok('GET', '/signatures/export'));
    for (const part of [lesson.signature.sha256, 'My own name', 'printed or handed over', 'sent by e-mail'])
      expect(workbook).toContain(part);
    const trail = (await stack.auditRecords()).filter(
      ({ actor, targets }) => actor === 'link' && targets[0] === ana.id,
    );
    expect(trail.map(({ action }) => action)).toEqual(['workforce.sign-confidentiality', 'workforce.pass-lesson']);
  });
});

describe('a policy', () => {
  test('is shown as approved, never as drafted, and without links to the portal', async () => {
    const ana = await newcomer();
    await manual.edit('malware', (text) => `${text}\n\nAn unapproved rule.`);
    const shown = JSON.stringify(await ana.ok('policy', { slug: 'malware' }));
    expect((await manual.read('malware')).markdown).toContain('](/');
    expect(shown).toContain('unplug the network cable');
    expect(shown).not.toMatch(/unapproved rule|"href":"[^h]/);
    expect(refusal(await ana.call('policy', { slug: 'workstations' }))).toBe('404 not_asked');
  });

  test('stays signed through a mended slip, and is asked for again after a new rule', async () => {
    const [ana, bo] = [await newcomer(), await newcomer('Bo Chen')];
    await ana.signPolicies({ sanctions: 1, training: 1 });
    await manual.edit('sanctions', (text) => `${text} Mended.`);
    await manual.approve('sanctions', { isMaterial: false });
    expect(await ana.owed('sanctions')).toMatchObject({ state: 'done', edition: 2 });

    const late = await bo.signPolicies({ training: 1, sanctions: 1 });
    expect([refusal(late), late.body.fields]).toEqual(['409 edition_replaced', { sanctions: '2' }]);
    expect(await staff.signatures(bo)).toEqual([]);

    await manual.edit('sanctions', (text) => `${text} A new rule.`);
    await manual.approve('sanctions', { isMaterial: true });
    expect(await ana.owed('sanctions')).toMatchObject({ state: 'due', edition: 3 });
    await ana.signPolicies({ sanctions: 3 });
    const signed = (await staff.signatures(ana)).filter(({ slug }) => slug === 'sanctions');
    const approved = [await manual.edition('sanctions', 3), await manual.edition('sanctions', 1)];
    expect(signed.map(({ edition, signature }) => [edition, signature.sha256])).toEqual(
      approved.map(({ markdown }, index) => [[3, 1][index], sha256(markdown)]),
    );
  });

  test('that is the practice’s own file is not handed out, and its signature says so', async () => {
    const ana = await newcomer();
    await manual.useFile('complaints', 'ours.txt', 'Our own words.');
    await manual.approve('complaints', { isMaterial: true });
    const shown = await ana.ok('policy', { slug: 'complaints' });
    expect(shown).toEqual({
      title: expect.any(String),
      edition: 2,
      effectiveOn: today(),
      language: 'en',
      blocks: null,
    });
    await ana.signPolicies({ complaints: 2 });
    expect((await staff.signatures(ana))[0].signature).toMatchObject({
      sha256: sha256('Our own words.'),
      statement: expect.stringContaining('office’s own copy'),
    });
  });
});

describe('a lesson', () => {
  const slug = 'phishing';

  test('explains only the chosen answers, and is passed with four of five', async () => {
    const ana = await newcomer();
    const lesson = await ana.ok('lesson', { slug });
    const failed = await ana.take(slug, { wrong: 2 });
    expect(failed).toMatchObject({ right: 3, passedOn: null, overview: { certificates: [] } });
    const explanations = course.lessons[slug].en.questions.map(({ choices }) =>
      choices.map((each) => each.explanation),
    );
    const shownIn = (answer) => explanations.flat().filter((each) => JSON.stringify(answer).includes(each));
    expect(shownIn(lesson)).toEqual([]);
    expect(shownIn(failed)).toEqual(answersTo(slug, 2).map((choice, index) => explanations[index][choice]));

    for (const answers of [answersTo(slug).slice(0, 4), [...answersTo(slug), 0], [1, 0, 2, 2, 3]])
      expect(
        (await ana.call('lesson/answers', { slug, version: lesson.version, language: 'en', answers })).status,
      ).toBe(400);
    expect(await ana.take(slug, { wrong: 1 })).toMatchObject({ right: 4, passedOn: today() });
    expect(await ana.owed(slug)).toMatchObject({ state: 'done', dueDate: addYear(today()) });
  });

  test('resumes through another link, and starts again if it has changed', async () => {
    const ana = await newcomer();
    const { version } = await ana.ok('lesson', { slug });
    const place = { step: 6, answers: [1, 0, null] };
    await ana.ok('lesson/place', { slug, version, ...place });
    const elsewhere = await withLink(stack, staff, ana.person);
    expect(await elsewhere.ok('lesson', { slug })).toMatchObject({ place, hasChanged: false });
    expect((await elsewhere.open()).startedLessons).toEqual([slug]);
    expect((await ana.call('lesson/place', { slug, version, ...place, step: 9 })).status).toBe(400);

    await manual.changeProfile({ securityOfficer: 'Lee Novak' });
    const stale = await ana.call('lesson/answers', { slug, version, language: 'en', answers: answersTo(slug) });
    expect(refusal(stale)).toBe('409 text_changed');
    const changed = await ana.ok('lesson', { slug });
    expect(changed).toMatchObject({ place: { ...place, step: 0 }, hasChanged: true });
    expect(JSON.stringify(changed.text.es)).toContain('Lee Novak');
    expect((await ana.take(slug)).overview.startedLessons).toEqual([]);
  });

  test('taken in two years gives two certificates, and no renaming changes the first', async () => {
    const ana = await newcomer('Ana Nguyễn');
    const { passedOn: on } = await ana.take(slug, { wrong: 1 });
    const first = await ana.ok('certificate', { slug, on });
    const text = (await pdfText(first)).replaceAll(/\s/g, '');
    for (const part of ['AnaNguyễn', 'Phishingandotherscams', '4of5', 'printedorhandedover'])
      expect(text).toContain(part);
    expect((await ana.take(slug)).overview.hasEarlierCertificates).toBe(false);
    await staff.change(ana.person, { name: 'Ana Smith' });
    await manual.changeProfile({ displayName: 'Renamed Care' });
    expect(await staff.ok('GET', `/${ana.id}/certificates/${slug}/${on}`)).toEqual(first);

    travel(360 * DAY_MS);
    const nextYear = await mailedLink(ana);
    expect((await nextYear.owed(slug)).state).toBe('due');
    const { passedOn, overview } = await nextYear.take(slug);
    expect(overview).toMatchObject({ certificates: [{ on: passedOn }], hasEarlierCertificates: true });
    expect((await nextYear.ok('open', { withEarlier: true })).certificates.map((each) => each.on)).toEqual([
      passedOn,
      on,
    ]);
    expect(await nextYear.ok('certificate', { slug, on })).toEqual(first);
    expect(await pdfText(await nextYear.ok('certificate', { slug, on: passedOn }))).toContain('Renamed Care');
  });
});

test('a link that a leaving or the trash has ended stays dead, and a leaving that never came ends none', async () => {
  const [back, restored, stayed] = await Promise.all([1, 2, 3].map(() => newcomer({ name: 'Came Back' })));
  await staff.change(await staff.change(back.person, { leftOn: today() }), { leftOn: '' });
  await staff.change(await staff.change(stayed.person, { leftOn: '2099-01-01' }), { leftOn: '' });
  await staff.remove(restored);
  await staff.ok('POST', `/${restored.id}/restore`);
  const links = [back, restored, stayed, await withLink(stack, staff, back.person)];
  expect(await Promise.all(links.map(async (link) => (await link.call('open')).status))).toEqual([404, 404, 200, 200]);
});

test('revoked, left, rehired, trashed, guessed and expired links are refused alike, and then rate-limited', async () => {
  const person = { name: 'Gone Away', startedOn: '2020-01-06' };
  const [revoked, left, rehired, trashed, expired] = await Promise.all([1, 2, 3, 4, 5].map(() => newcomer(person)));
  await staff.ok('DELETE', `/${revoked.id}/link`);
  await staff.change(left.person, { leftOn: today() });
  await staff.change(await staff.change(rehired.person, { leftOn: '2021-01-06' }), { startedOn: today() });
  await staff.remove(trashed);
  expect((await (await withLink(stack, staff, rehired.person)).open()).name).toBe(person.name);

  const fields = { slug: 'phishing', version: '0'.repeat(32), language: 'en', typedName: 'A', step: 0, on: today() };
  const body = { ...fields, answers: [], policies: [{ slug: 'training', edition: 1 }] };
  const paths = Object.keys(personalRoutes).map((key) => key.replace('POST /api/personal/', ''));
  const onEveryRoute = (link) => Promise.all(paths.map((path) => link.call(path, body)));
  const guessed = personalClient(stack, 'x'.repeat(32));
  const answers = await Promise.all([revoked, left, rehired, trashed, guessed].map(onEveryRoute));
  // The start of an hour, so that the count does not begin again midway.
  travel(31 * DAY_MS - (Date.now() % DAY_MS));
  answers.push(await onEveryRoute(expired));
  expect([...new Set(answers.flat().map((each) => JSON.stringify(each)))].map(JSON.parse).map(refusal)).toEqual([
    '404 link_invalid',
  ]);

  await Promise.all(Array.from({ length: BAD_LINKS - paths.length }, () => guessed.call('open')));
  expect([refusal(await guessed.call('open')), refusal(await expired.call('open'))]).toEqual(
    Array(2).fill('429 rate_limited'),
  );
  expect((await (await mailedLink(expired)).open()).name).toBe(person.name);
});

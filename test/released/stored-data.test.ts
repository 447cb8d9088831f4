import { strFromU8, unzipSync } from 'fflate';
import pMap from 'p-map';
import Papa from 'papaparse';
import { beforeEach, describe, expect, test } from 'vitest';
import { upgradeQuestion } from '../../functions/assessments/upgrade-question';
import { loadStarterBank } from '../../infra/build/starter-bank';
import { DEMO_PASSWORD } from '../../infra/local/demo-accounts';
import { MINUTE_MS } from '../../shared/api/limits';
import { coverageOf, obligationOf } from '../../shared/questions/coverage';
import { assessmentAt, newAssessment } from '../support/assessments';
import { snapshot } from '../support/snapshot';
import { testStackIn, travel } from '../support/stack';
import { read } from './read-everything';
import { keptReleases, unpack } from './releases';

/** A later release may add to the starter bank, and starting adds to the trail. */
const GROWING = /^\/api\/(assessmentquestions|assessmenttemplates|audit)/;

const containing = (entries) => expect.arrayContaining(entries);

/** Any answer may have gained fields, and a practice further reasons for attention. */
function like(value, mayGrow) {
  if (Array.isArray(value)) {
    const entries = value.map((entry) => like(entry, mayGrow));
    return mayGrow ? containing(entries) : entries;
  }
  if (value?.constructor !== Object) return value;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(value).map(([key, part]) => [key, like(part, mayGrow || key === 'attention')])),
  );
}

const starter = loadStarterBank();

/** A starter question that nobody edited says what this release's does, and a starter template's coverage follows. */
function corrected(entry) {
  const { version, coverage: _coverage, ...rest } = entry;
  const question = starter.questions.find(({ categoryId }) => categoryId === entry.categoryId);
  if (question && version === 1) return { ...rest, ...question.content };
  return starter.templates.some(({ id }) => id === entry.id) ? { ...rest, version } : entry;
}

function expected({ path, answer }) {
  if (!/^\/api\/assessment(questions|templates)/.test(path)) return answer;
  return Array.isArray(answer) ? answer.map(corrected) : corrected(answer);
}

/** To Do has more kinds of task than 0.1.0 had, and the data has a vendor without an agreement and an analysis to review. */
function withoutNewTasks({ path, answer }, now) {
  const isNew = ({ kind }) =>
    ['missing-baas', 'analysis-review'].includes(kind) && !answer.some((task) => task.kind === kind);
  return path.startsWith('/api/todo') ? now.filter((task) => !isNew(task)) : now;
}

/**
 * 0.2.0 took its data's four-question assessment for the last risk analysis. That is now the one made elsewhere on
 * 2025-03-04, before anything was listed. Gives an answer of then with what follows from that.
 */
function withWholeAnalysis({ path, answer }, reads) {
  const earlier = reads.find((each) => each.path === '/api/assessments').answer.find((each) => each.earlier);
  const isAnalysis = ({ id }) => id === 'risk-analysis';
  const [made, anyText] = [expect.stringContaining('Made elsewhere on Mar 4, 2025.'), expect.any(String)];
  const row = (then) => ({
    ...then,
    hipaaScore: { assessmentId: earlier.id, score: 71, progress: 100, signedOn: '2025-03-04', previousScore: null },
    nextAssessmentDue: '2026-03-04',
    newSinceAnalysis: 11,
    ...(then.reasons && { reasons: containing(then.reasons) }),
  });
  switch (path) {
    case '/api/clients':
      return answer.map((each) => (each.clientGroup === 'kept' ? row(each) : each));
    case '/api/clients/kept':
      return row(answer);
    case '/api/duties/kept':
      return [
        { ...answer.find(isAnalysis), dueDate: '2026-03-04', lastDoneOn: '2025-03-04' },
        ...answer.filter((each) => !isAnalysis(each)),
      ];
    case '/api/home/kept': {
      const now = { detail: made, link: { place: 'contact' } };
      return { ...answer, answers: answer.answers.map((each) => (isAnalysis(each) ? { ...each, ...now } : each)) };
    }
    case `/api/assessments/${earlier.id}/reviews`:
      return { ...answer, newEntries: Array(11).fill({ name: anyText }) };
    default:
      // This token is new whenever the figures are worked out in a new way.
      return path.endsWith('/state') && answer.state ? { ...answer, state: anyText } : answer;
  }
}

describe.each(keptReleases())('a data folder of $name', async ({ name, files, writtenAt, reads }) => {
  const stack = await testStackIn(unpack(files));
  // The trash, a job and what is overdue all depend on the date.
  beforeEach(() => travel(writtenAt + MINUTE_MS - Date.now()));

  test('gives every answer and every byte that it gave then', async () => {
    expect(reads.length).toBeGreaterThan(30);
    for (const request of reads) {
      const { path } = request;
      const now = withoutNewTasks(request, await read(stack, request));
      const answer = name.startsWith('0.2.0') ? withWholeAnalysis(request, reads) : request.answer;
      expect({ [path]: now }).toEqual({ [path]: like(expected({ path, answer }), GROWING.test(path)) });
    }
  });

  test('holds no item that the table refuses, and a password and an authenticator that still count', async () => {
    const { items, users } = await snapshot(stack);
    const opened = await pMap(items, ({ pk, sk }) => stack.platform.table.get({ pk: pk.S, sk: sk.S }), {
      concurrency: 8,
    });
    expect(opened).not.toContain(undefined);
    const user = stack.emulators.cognito.accounts.checkPassword('kept-manager', DEMO_PASSWORD);
    expect([users.length > 5, user.totp.verified]).toEqual([true, true]);
  });

  test('can be worked on, by people and by the schedules', async () => {
    const [admin, member] = [await stack.as('admin'), await stack.as('kept-manager')];
    const [deleted] = await member.files.trash();
    await member.files.restore(deleted.fileName, deleted.versionId);
    const { id } = (await member.ok('GET', '/api/assessments')).find(({ status }) => status === 'in_progress');
    expect((await assessmentAt(id, [], admin, member).finalize()).reports).toHaveLength(2);
    for (const service of Object.values(stack.services)) await service.scheduled?.();
    expect(await member.files.read(deleted.fileName)).toBe(deleted.fileName);
  });
});

describe('the bank of 0.1.0, which had no Recommended', async () => {
  const { files, reads } = keptReleases().find(({ name }) => name.startsWith('0.1.0'));
  const stack = await testStackIn(unpack(files));
  const { table } = stack.platform;
  const BASE = '/api/assessmentquestions';
  const before = reads.find(({ path }) => path === BASE).answer;
  const [email, remote] = before.filter((each) => /take a second/.test(each.text));
  const deleted = before.find(({ text }) => text.startsWith('Does a firewall'));
  // What an edit and a deletion in 0.1.0 left in the table.
  await table.modify({ pk: 'QUESTIONS', sk: remote.categoryId }, (item) => ({ ...item, why: 'Ours.', version: 2 }));
  await table.put({ pk: 'QUESTIONS', sk: deleted.categoryId, deleted: true });
  const admin = await stack.as('admin');

  test('is corrected where nobody edited it, and still covers all 63', async () => {
    const now = await admin.ok('GET', BASE);
    const nowOf = ({ categoryId }) => now.find((each) => each.categoryId === categoryId);
    expect([obligationOf(email), obligationOf(nowOf(email))]).toEqual(['Required', 'Recommended']);
    expect(nowOf(remote)).toEqual({ ...remote, why: 'Ours.', version: 2, recommended: false });
    expect(now.map(({ categoryId }) => categoryId)).toEqual(
      before.filter((each) => each !== deleted).map(({ categoryId }) => categoryId),
    );
    const templates = await admin.ok('GET', '/api/assessmenttemplates');
    expect(templates.find(({ name }) => name.startsWith('HIPAA')).coverage.missing).toEqual([]);
  });

  test('is corrected in a full assessment that is under way, which covers only what it asked as the rule does', async () => {
    const copies = before.map(upgradeQuestion);
    const inBank = (await admin.ok('GET', BASE)).filter(({ recommended }) => recommended);
    const marked = copies.filter(({ recommended }) => recommended).map(({ categoryId }) => categoryId);
    expect(marked).toEqual(expect.arrayContaining(inBank.map(({ categoryId }) => categoryId)));
    const overstated = copies.filter(({ text }) =>
      /by their due dates|policies reviewed on a regular|policy changes, do|practiced the emergency|hire's background|vendors confirmed that|visitors accompanied|recorded a decision|written method for deciding|sign-ins logged on/.test(
        text,
      ),
    );
    expect(overstated.map(obligationOf)).toEqual(Array(10).fill('Recommended'));
    expect(coverageOf(copies).missing.map(({ citation }) => citation)).toEqual([
      '164.308(a)(1)(ii)(B)',
      '164.308(a)(3)(ii)(B)',
      '164.308(a)(7)(ii)(D)',
      '164.310(a)(2)(iii)',
      '164.312(e)(2)(i)',
      '164.316(b)(2)(iii)',
    ]);
  });

  test('stays as signed in a final assessment, and is corrected in an open one, its report and a new one', async () => {
    const member = await stack.as('kept-manager');
    const listed = await member.ok('GET', '/api/assessments');
    const [final, open] = ['final', 'in_progress'].map((wanted) =>
      assessmentAt(listed.find(({ status }) => status === wanted).id, [], admin, member),
    );
    // The kept assessments ask no starter question, so the first copy in each is given one's words.
    for (const { id, contents } of [final, open]) {
      const key = { pk: `ASSESSMENT#${id}`, sk: `question#${(await contents()).questions[0].categoryId}` };
      const { text, reference, referenceText } = email;
      await table.modify(key, (row) => ({ ...row, part: { ...row.part, text, reference, referenceText } }));
    }
    const firstBadge = async ({ contents }) => obligationOf((await contents()).questions[0]);
    expect([await firstBadge(final), await firstBadge(open)]).toEqual(['Required', 'Recommended']);
    await open.finalize();
    expect(strFromU8(unzipSync(await open.report('docx'))['word/document.xml'])).toContain(
      '164.312(d)  ·  Recommended',
    );
    expect(await firstBadge(open)).toBe('Recommended');

    const own = await admin.ok('POST', BASE, { ...email, text: 'Our own?', recommended: true });
    const template = await admin.ok('POST', '/api/assessmenttemplates', { name: 'Own', questionIds: [own.categoryId] });
    expect(await firstBadge(await newAssessment(admin, { clientGroup: 'kept', member }, template))).toBe('Recommended');
    await admin.ok('DELETE', `${BASE}/HIPAA/${own.categoryId}`);
  });

  test('is exported with the mark, and importing that changes nothing', async () => {
    const file = await admin.ok('GET', `${BASE}/export`);
    const { data } = Papa.parse(file.toString(), { header: true });
    const marks = [email, remote].map(
      ({ text }) => data.find((row) => row['Question Text'] === text)['Recommended Only'],
    );
    expect(marks).toEqual(['Yes', 'No']);
    expect(await admin.ok('POST', `${BASE}/import?dryRun=true`, file)).toMatchObject({
      added: 0,
      changed: 0,
      unchanged: before.length - 1,
    });
  });
});

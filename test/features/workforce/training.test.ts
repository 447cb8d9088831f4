import { describe, expect, test } from 'vitest';
import { PeopleFinder } from '../../../functions/workforce/training/import/find-people';
import { DAY_MS, limits } from '../../../shared/api/limits';
import { addDays, addYear, dayIn, formatCalendarDay, officeDay } from '../../../shared/site/calendar';
import { lessonsOfCourse } from '../../../shared/workforce/course-lessons';
import { ALL_LESSONS } from '../../../shared/workforce/training';
import { testStack, travel } from '../../support/stack';
import { panelOf } from '../documents/helpers';
import { newStaff, staffClient } from './staff-client';

const stack = await testStack();
const inDays = (days) => addDays(officeDay(), days);
const record = (staff, people, fields = {}) =>
  staff.ok('POST', '/training', {
    course: 'HIPAA basics',
    lessons: ALL_LESSONS,
    takenOn: inDays(-90),
    personIds: people.map(({ id }) => id),
    ...fields,
  });
const lessonOf = async (staff, { id }, slug = 'phishing') =>
  (await staff.standing()).find((each) => each.id === id).obligations.find((each) => each.slug === slug);
const textOf = async (staff, path) => String(await staff.ok('GET', `${path}?format=csv`));

describe('a record', () => {
  test('counts from the day taken, shows the day entered, and loses its credit in the trash', async () => {
    const staff = await newStaff(stack);
    const [ana, bo] = [await staff.add('Ana Ruiz'), await staff.add('Bo Li')];
    const taken = await record(staff, [ana]);
    await record(staff, [ana, bo], { takenOn: inDays(-5), lessons: ['front-desk'] });
    await record(staff, [ana, bo], { takenOn: inDays(-1), lessons: [] });
    const outside = { enteredOn: officeDay(), hasProof: false };
    expect(await lessonOf(staff, ana)).toMatchObject({
      state: 'done',
      doneOn: inDays(-90),
      dueDate: addYear(inDays(-90)),
      outside,
    });
    expect((await lessonOf(staff, ana, 'front-desk')).doneOn).toBe(inDays(-5));
    expect(await lessonOf(staff, bo)).toMatchObject({ state: 'due', doneOn: null });
    expect(await textOf(staff, '/standing/export')).toContain(`(entered ${formatCalendarDay(officeDay())}, no proof)`);
    expect(await textOf(staff, '/training/export')).toContain(
      `"${inDays(-90)}","Ana Ruiz","","All lessons","None attached","${officeDay()}"`,
    );
    expect(await textOf(staff, '/training/history/export')).toContain('Proof: None attached');

    await staff.ok('DELETE', `/training/${taken.id}`);
    expect(await lessonOf(staff, ana)).toMatchObject({ state: 'due', doneOn: null });
    await staff.ok('POST', `/training/${taken.id}/restore`);
    expect((await lessonOf(staff, ana)).state).toBe('done');
  });

  test('needs people of its own practice, and a day that has come there', async () => {
    const [staff, other] = [await newStaff(stack), await newStaff(stack)];
    const timeZone = 'Pacific/Honolulu';
    await staff.member.ok('PUT', `/api/practices/${staff.clientGroup}/profile`, { timeZone });
    const sound = { course: 'HIPAA', takenOn: dayIn(timeZone), personIds: [(await staff.add('Ana')).id] };
    const refusal = async (fields) => (await staff.call('POST', '/training', { ...sound, ...fields })).body.fields;
    expect(await refusal({ takenOn: addDays(sound.takenOn, 1) })).toEqual({
      takenOn: 'Taken on cannot be in the future.',
    });
    expect(await refusal({ personIds: [] })).toHaveProperty('personIds');
    expect(await refusal({ personIds: [(await other.add('Bo')).id] })).toHaveProperty('personIds');
    expect(await refusal({ lessons: ['juggling'] })).toHaveProperty('lessons');
    const foreign = await other.member.panel('client', other.clientGroup).upload('theirs.pdf');
    expect((await staff.call('POST', '/training', { ...sound, proof: [foreign] })).body.code).toBe('file_not_found');
    expect(await staff.ok('POST', '/training', sound)).toMatchObject({ lessons: [], proof: [] });
  });

  test('withholds restricted proof from a manager everywhere, and their edit keeps it', async () => {
    const staff = await newStaff(stack);
    const owner = await stack.newMember(staff.clientGroup, 'owner');
    const [owners, panel] = [staffClient(owner, staff.clientGroup), panelOf(owner, 'client', staff.clientGroup)];
    const file = await panel.send('hidden-sheet.pdf');
    const { id } = await record(staff, [await staff.add('Ana')], { proof: [file] });
    await panel.restrict(file);
    const [masked] = await staff.ok('GET', '/training');
    const exported = await textOf(staff, '/training/export');
    const answers = [
      masked,
      exported,
      await staff.ok('POST', '/training/import?dryRun=true', exported),
      await staff.ok('PUT', `/training/${id}`, { ...masked, givenBy: 'Dr. Lee' }),
      await staff.ok('GET', `/training/${id}/history`),
      await staff.ok('GET', '/training/as-of'),
      await textOf(staff, '/training/history/export'),
      await staff.ok('DELETE', `/training/${id}`).then(() => staff.ok('GET', '/training/trash')),
      await staff.ok('POST', `/training/${id}/restore`),
    ].map((answer) => JSON.stringify(answer));
    expect(answers.filter((text) => text.includes('hidden-sheet') || !text.includes('Restricted file'))).toEqual([]);
    expect((await staff.call('POST', `/training/${id}/download`, file)).body.code).toBe('file_restricted');
    expect((await staff.call('POST', '/training', { ...masked, proof: [file] })).body.code).toBe('file_not_found');
    await staff.ok('POST', '/training/import', (await textOf(staff, '/training/export')).replace('Dr. Lee', 'Dr. Kim'));
    expect(await owners.ok('GET', '/training')).toMatchObject([
      { givenBy: 'Dr. Kim', proof: [{ fileName: 'hidden-sheet.pdf', size: file.size }] },
    ]);
  });
});

test.each([
  ['Annual HIPAA Training', ALL_LESSONS],
  ['Privacy, Security and Breach Notification', ALL_LESSONS],
  ['HIPAA and OSHA', ALL_LESSONS],
  ['HIPAA: Phishing', ['phishing']],
  ['Password Security and Social Media', ['passwords-and-devices', 'social-media']],
  ['Security Awareness', ['passwords-and-devices', 'phishing', 'reporting-an-incident']],
  ['OSHA Incident Reporting', []],
  ['Customer Service', []],
])('a course named %s counts as no more than its name shows', (course, lessons) => {
  expect(lessonsOfCourse(course)).toEqual(lessons);
});

test('the one person of a name is not credited with a row whose number and address are another’s', () => {
  const finder = new PeopleFinder([{ id: 'maria', name: 'Maria Garcia', payrollId: '01043', email: 'mg@example.com' }]);
  const find = (payrollId, email) => finder.find('Maria L. Garcia', { payrollId, email });
  const refusal = 'has another e-mail or employee number on the roster';
  expect(() => find('2210', 'mlg@example.com')).toThrow(refusal);
  expect(() => find('2210', '')).toThrow(refusal);
  expect(() => find('', 'mlg@example.com')).toThrow(refusal);
  expect(find('1043', 'home@example.com')).toEqual(['maria']);
  expect(find('2210', 'MG@example.com')).toEqual(['maria']);
  expect(find('1,043', '')).toEqual(['maria']);
  for (const email of ['mailto:mg@example.com', 'Maria Garcia <mg@example.com>'])
    expect(find('', email)).toEqual(['maria']);
  expect(find('N/A', '-')).toEqual(['maria']);
});

describe('an import', async () => {
  const staff = await newStaff(stack);
  await staff.send(
    'Name,Email\nAna Ruiz,\nBo Li,\nBo Ruiz,\nMary Ann De La Cruz,\nJosé Núñez,\nSam Cole,sam1@example.com\nSam Cole,sam2@example.com\nJohn Smith,\nJohn A. Smith,',
  );
  const labels = new Map((await staff.list()).map(({ id, name, email }) => [id, email || name]));
  async function preview(file) {
    const { entries, problems, passedOver } = await staff.ok('POST', '/training/import?dryRun=true', file);
    return {
      rows: entries.map(({ course, takenOn, personIds, lessons }) =>
        [
          course,
          takenOn,
          personIds
            .map((id) => labels.get(id))
            .sort()
            .join('+'),
          lessons.length,
        ].join(' | '),
      ),
      problems: problems.map(({ row, column, message }) => `${row} ${column}: ${message}`),
      skipped: passedOver.map(({ row }) => row),
    };
  }

  test('of a vendor’s report takes completions only, and names whom it cannot place', async () => {
    const file = `Learner Name,Email,Course Title,Due Date,Status,Result,Completion Date
"RUIZ, ANA",,HIPAA 101,1/1/2025,Completed,Passed,3/4/2025 10:15 AM
"De La Cruz, Mary Ann",,HIPAA 101,1/1/2025,Complete,,3/5/2025
"Nunez, Jose",,Fire Safety,1/1/2025,Passed,,3/5/2025
"Cole, Sam",SAM2@example.com,HIPAA 101,1/1/2025,Completed,,3/5/2025
"Li, Bo",,HIPAA 101,1/1/2025,Incomplete,,3/5/2025
"Li, Bo",,HIPAA 101,1/1/2025,Completed,Failed,3/6/2025
"Gone, Long",,HIPAA 101,1/1/2025,Not completed,,
"Cole, Sam",,HIPAA 101,1/1/2025,Completed,,3/5/2025
"Smith, John",,HIPAA 101,1/1/2025,Completed,,3/5/2025
"Park, Cy",,HIPAA 101,1/1/2025,Completed,,3/5/2025
"Li, Bo",,HIPAA 101,1/1/2025,Maybe,,3/7/2025
"Li, Bo",,HIPAA 101,1/1/2025,Completed,,
"Li, Bo",,HIPAA 101,1/1/2025,Completed,,3/7/2095
"Ruiz, Ana",,HIPAA 101,1/1/2025,Completed,,3/4/2025`;
    const { rows, problems, skipped } = await preview(file);
    expect(rows).toEqual([
      'HIPAA 101 | 2025-03-04 | Ana Ruiz | 8',
      'HIPAA 101 | 2025-03-05 | Mary Ann De La Cruz | 8',
      'Fire Safety | 2025-03-05 | José Núñez | 0',
      'HIPAA 101 | 2025-03-05 | sam2@example.com | 8',
    ]);
    expect(skipped).toEqual([6, 7, 8]);
    const expected = [
      /^9 Learner Name: 'Cole, Sam' could be any of 2/,
      /^10 .*any of 2/,
      /^11 .*'Park, Cy' is not on the roster/,
      /^12 Status: 'Maybe'/,
      /^13 Completion Date: .*required/,
      /^14 .*future/,
      /^15 .*earlier row/,
    ];
    expect(problems).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test.each([
    [
      'First Name,Last Name,Course,Completed,Date\nAna,Ruiz,Privacy,Yes,3/4/2025\nBo,Li,Privacy,No,3/4/2025',
      'Privacy | 2025-03-04 | Ana Ruiz | 4',
    ],
    [
      'Name,Title,Status,HIPAA Training Date\nAna Ruiz,Nurse,Active,3/4/25\nBo Li,Biller,Active,',
      'HIPAA Training | 2025-03-04 | Ana Ruiz | 8',
    ],
    [
      'Date,Topic,Attendees,Counts as\n3/4/2025,Scams,"Ana Ruiz, Bo Li",Social media',
      'Scams | 2025-03-04 | Ana Ruiz+Bo Li | 1',
    ],
    [
      'Date,Topic,Attendees,Counts as\n3/4/2025,Talk,"Ruiz, Bo; Smith, John A.",none',
      'Talk | 2025-03-04 | Bo Ruiz+John A. Smith | 0',
    ],
    ['Name,Course,Status,Date\nBo Li,Privacy,Completed.,3/4/2025', 'Privacy | 2025-03-04 | Bo Li | 4'],
    ['Name,Course,Date\nBo Li,Phishing,3/4/2025', 'Phishing | 2025-03-04 | Bo Li | 1'],
  ])('reads %j', async (file, row) => {
    expect(await preview(file)).toMatchObject({ rows: [row], problems: [] });
  });

  test('says which column it lacks, and makes no one person of a mistyped pair', async () => {
    expect((await preview('Name,Course,Due Date\nAna Ruiz,HIPAA,3/4/2025')).problems).toEqual([
      expect.stringContaining('headed Taken on'),
    ]);
    expect((await preview('Name,Course,Date\n"Ana Ruiz, Bo Lii",HIPAA,3/4/2025')).problems).toEqual([
      expect.stringContaining("'Bo Lii'"),
    ]);
  });

  test('doubles nothing, and a corrected day in our export changes its record', async () => {
    const send = (file) => staff.ok('POST', '/training/import', file);
    const file = 'Name,Course,Date\n"Li, Bo",HIPAA,3/4/2025';
    expect([await send(file), await send(file)]).toMatchObject([{ added: 1 }, { added: 0, unchanged: 1 }]);
    await record(staff, await staff.list(), { course: '=Talk, "all"', lessons: [] });
    const exported = await textOf(staff, '/training/export');
    expect(await send(exported.replace('2025-03-04', '2025-04-03'))).toMatchObject({
      added: 0,
      changed: 1,
      unchanged: 1,
      problems: [],
    });
  });
});

describe('what people owe', () => {
  const todoOf = (staff) =>
    staff.member
      .ok('GET', `/api/todo/${staff.clientGroup}`)
      .then((tasks) => tasks.filter(({ kind }) => /^(staff-|leaving)/.test(kind)));
  const rowOf = async ({ clientGroup }) => (await stack.as('admin')).ok('GET', `/api/clients/${clientGroup}`);

  test('is a task by name for five people, and one task for six', async () => {
    const staff = await newStaff(stack);
    expect((await rowOf(staff)).staff).toBeNull();
    const ana = await staff.add({ name: 'Ana Ruiz', startedOn: inDays(-10) });
    await staff.add({ name: 'Not Yet', startedOn: inDays(10) });
    const address = `/staff/${ana.id}?practice=${staff.clientGroup}`;
    expect(await todoOf(staff)).toMatchObject([
      { title: 'Ana Ruiz has to sign the confidentiality agreement', dueDate: inDays(20), address },
      { title: 'Ana Ruiz has to take 7 lessons', dueDate: inDays(20), address },
    ]);
    await staff.send('Name\nB\nC\nD\nE\nF');
    await record(staff, [ana]);
    const tasks = await todoOf(staff);
    expect(tasks.filter(({ kind }) => kind === 'staff-training')).toHaveLength(5);
    expect(tasks.filter(({ kind }) => kind === 'staff-confidentiality')).toMatchObject([
      {
        title: '6 people have to sign the confidentiality agreement',
        dueDate: inDays(20),
        address: `/staff?practice=${staff.clientGroup}&tab=training`,
      },
    ]);
  });

  test('follows records, leavings and the calendar on the dashboard, and proof outlasts the purge', async () => {
    const staff = await newStaff(stack);
    const [ana, bo] = [await staff.add('Ana Ruiz'), await staff.add('Bo Li')];
    const renewed = await record(staff, [bo], { takenOn: inDays(-350) });
    expect(await todoOf(staff)).toContainEqual(
      expect.objectContaining({ title: 'Bo Li has to take 7 lessons again', dueDate: addYear(renewed.takenOn) }),
    );
    expect((await rowOf(staff)).staff).toEqual({ total: 2, behind: 0 });
    const panel = staff.member.panel('client', staff.clientGroup);
    const file = await panel.upload('certificate.txt', 'Passed');
    const lapsed = await record(staff, [ana], { takenOn: inDays(-400), proof: [file] });
    expect(await rowOf(staff)).toMatchObject({
      staff: { behind: 1 },
      attention: expect.arrayContaining(['1 person behind']),
    });
    await staff.change(ana, { leftOn: officeDay() });
    expect((await rowOf(staff)).staff).toEqual({ total: 1, behind: 0 });
    expect((await todoOf(staff)).filter(({ title }) => title.startsWith('Ana')).map(({ kind }) => kind)).toEqual([
      'leaving',
      'leaving',
    ]);

    await staff.ok('PUT', `/training/${lapsed.id}`, { ...lapsed, proof: [] });
    await panel.remove(['certificate.txt']);
    travel((limits.trashDays + 2) * DAY_MS);
    await stack.services.worker.scheduled();
    expect((await rowOf(staff)).staff).toEqual({ total: 1, behind: 1 });
    const later = staffClient(await stack.as(staff.member.username), staff.clientGroup);
    const { url } = await later.ok('POST', `/training/${lapsed.id}/download`, file);
    expect(await (await fetch(url)).text()).toBe('Passed');
  });
});

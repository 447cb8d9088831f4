import { describe, expect, test } from 'vitest';
import { xlsxWith } from '../../support/sample-files';
import { testStack } from '../../support/stack';
import { csv, movingIn } from './helpers';

const stack = await testStack();
const { admin, send, importFile, profileOf, peopleOf, personAt, idsLike, mailsTo } = await movingIn(stack);

const preview = (file, query = '') => importFile(file, `dryRun=true&${query}`);
const named = ({ problems }) => problems.map(({ row, column }) => `${row} ${column}`);

test('a small file is in when the answer comes, mails nobody, and doubles nothing when sent again', async () => {
  const file = csv(
    'Practice,Owner name,Owner email,State,Consultant,BAA signed,BAA ends,Last risk analysis',
    'Lakeside Dental,"Ruiz, Ana",ANA@example.com,Fla.,consultant,1/15/2025,1/14/2028,3/4/2025',
    'Lakeside North,Ana Ruiz,ana@example.com,GA,,,,',
    'Only A Name',
  );
  expect(await preview(file)).toMatchObject({ applied: false, added: 3 });
  expect(await idsLike('lakeside')).toEqual([]);

  expect(await send(file)).toMatchObject({
    status: 200,
    body: { applied: true, added: 3, remaining: 0, problems: [] },
  });
  expect(await profileOf('lakeside-dental')).toMatchObject({ displayName: 'Lakeside Dental', states: ['FL'] });
  const owner = await personAt('lakeside-dental', 'ana@example.com');
  expect(owner).toMatchObject({ name: 'Ana Ruiz', role: 'owner', status: 'not-invited' });
  expect(await personAt('lakeside-north', 'ana@example.com')).toEqual(owner);
  const seen = await (await stack.as('consultant')).ok('GET', '/api/clients/lakeside-dental');
  expect(JSON.stringify(seen)).toMatch(/2025-01-15.*2028-01-14/);
  expect(seen.nextAssessmentDue).toBe('2026-03-04');
  const trail = (await stack.auditRecords()).filter(({ practice }) => practice === 'lakeside-dental');
  expect(trail.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['onboarding.import-practice', 'users.set-role', 'users.assign-practices']),
  );

  const again = await importFile(file);
  expect(again).toMatchObject({ added: 0, changed: 0, unchanged: 3 });
  expect(again.job).toBeUndefined();
  expect(mailsTo('ana@example.com')).toEqual([]);
});

test('a bad row is named, and stops nothing else unless that is asked for', async () => {
  await stack.createUser('squatted@example.com', 'someone-else@example.com');
  await stack.syncDirectory();
  const file = csv(
    'Practice,Owner email,State,Consultant,Last risk analysis',
    'Bad Good,,FL',
    'Bad Address,ana ruiz@example.com',
    ',nobody@example.com',
    'Bad State,,Ontario',
    'Bad Consultant,,,Nobody Known',
    'Bad Day,,,,1/1/2099',
    'Bad Sign-up,pending@example.com',
    'Bad Username,squatted@example.com',
    'Bad Firm,consultant@example.com',
    'Bad Good,texas@example.com,TX',
  );
  expect(await importFile(file, 'skipProblems=false')).toMatchObject({ applied: false, added: 0 });
  expect(await idsLike('bad')).toEqual([]);
  const report = await importFile(file);
  expect(named(report).join()).toBe(
    '3 Owner email,4 Practice,5 State,6 Consultant,7 Last risk analysis,8 Owner email,9 Owner email,10 Owner email,11 State',
  );
  expect(report).toMatchObject({ applied: true, added: 1, refused: 9 });
  expect([await idsLike('bad'), await peopleOf('bad-good')]).toEqual([['bad-good'], []]);
});

test('an account that someone made after the last sync gets no role either', async () => {
  await stack.createUser('late@example.com', 'late@example.com');
  const report = await importFile(csv('Practice,Owner email', 'Late,late@example.com'));
  expect(report.problems).toMatchObject([{ row: 2, message: expect.stringContaining('nobody has approved') }]);
  expect(await peopleOf('late')).toEqual([]);
});

describe('a later import', () => {
  const HEADER = 'Practice,Phone,Legal name,Owner email,Manager email,Consultant';
  const row = (name, phone) => `${name},${phone},${name} LLC,${name}-o@example.com,${name}-m@example.com,consultant`;

  test('keeps a new name, an edit, a lowered role and removals', async () => {
    const file = csv(HEADER, row('Kept', '555-0101'));
    await importFile(file);
    const subOf = async (email) => (await personAt('kept', email)).sub;
    await admin.ok('PUT', '/api/practices/kept/profile', { displayName: 'Renamed Clinic', phone: '555-0199' });
    await admin.ok('PUT', `/api/users/people/kept/${await subOf('kept-o@example.com')}`, { role: 'contributor' });
    await admin.ok('DELETE', `/api/users/people/kept/${await subOf('kept-m@example.com')}`);
    await admin.ok('PUT', '/api/users/consultants/consultant', { remove: ['kept'] });

    const report = await importFile(file, 'overwrite=true');
    expect(report).toMatchObject({ added: 0, changed: 0, unchanged: 1 });
    expect(report.notes).toHaveLength(5);
    expect(await profileOf('kept')).toMatchObject({ displayName: 'Renamed Clinic', phone: '555-0199' });
    expect(await peopleOf('kept')).toEqual(['kept-o@example.com contributor']);
    expect((await (await stack.as('consultant')).call('GET', '/api/clients/kept')).status).toBe(403);
  });

  test('takes a correction, and asks before it replaces an edit', async () => {
    await importFile(csv(HEADER, row('Fixed', '555-0101')));
    expect(await importFile(csv(HEADER, row('Fixed', '555-0102')))).toMatchObject({ changed: 1 });
    expect((await profileOf('fixed')).phone).toBe('555-0102');

    await admin.ok('PUT', '/api/practices/fixed/profile', { phone: '555-0199' });
    const third = csv(HEADER, row('Fixed', '555-0103'));
    expect(await importFile(third)).toMatchObject({ applied: false, outdated: 1 });
    expect((await profileOf('fixed')).phone).toBe('555-0199');
    await importFile(third, 'overwrite=true');
    expect((await profileOf('fixed')).phone).toBe('555-0103');
  });

  test('does not take the same name in another state for the same practice', async () => {
    await importFile(csv('Practice,State', 'Family Dental,FL'));
    expect(await importFile(csv('Practice,State', 'Family Dental,TX'))).toMatchObject({ outdated: 1 });
    const report = await importFile(
      csv('Practice,State,Owner email', 'Family Dental,TX,other@example.com'),
      'overwrite=true',
    );
    expect([named(report), await peopleOf('family-dental')]).toEqual([['2 Practice'], []]);
  });

  test('asks before a row that has only the name in common replaces an address or a phone', async () => {
    const file = (row) => csv('Practice,Address,Phone', row);
    await importFile(file('Bare Dental,1 Elm St,305-555-0101'));
    for (const namesake of ['Bare Dental,2 Oak St,555-0202', 'Bare Dental,2 Oak St', 'Bare Dental,,555-0202'])
      expect(await importFile(file(namesake))).toMatchObject({ applied: false, outdated: 1 });
    expect(await profileOf('bare-dental')).toMatchObject({ address: '1 Elm St', phone: '305-555-0101' });

    const corrected = { changed: 1, problems: [] };
    for (const honest of [
      'Bare Dental,1 Elm St.,555-0202',
      'Bare Dental,2 Oak St,+1 305 555 0101',
      'bare-dental,2 Oak St',
    ])
      expect(await preview(file(honest))).toMatchObject(corrected);
    expect(await preview(file('Bare Dental,2 Oak St,555-0202'), 'overwrite=true')).toMatchObject(corrected);
  });

  test('gives the people of a namesake no role, and takes a new phone or one more person', async () => {
    const file = (...rows) => csv('Practice,Phone,Owner email,Manager email,Contributor email', ...rows);
    const first = 'Twin Dental,555-0101,tampa@example.com,,it@example.com';
    await importFile(file(first));
    for (const namesake of [
      'Twin Dental,555-0202,orlando@example.com',
      'Twin Dental,555-0202,tampa@example.com,orlando@example.com',
      'Twin Dental,,,orlando@example.com',
      'Twin Dental,,,orlando@example.com,it@example.com',
    ]) {
      expect(await importFile(file(namesake), 'overwrite=true')).toMatchObject({
        applied: false,
        problems: [{ message: expect.stringContaining('write twin-dental in place of its name') }],
      });
    }
    expect(await peopleOf('twin-dental')).toEqual(['it@example.com contributor', 'tampa@example.com owner']);
    expect((await profileOf('twin-dental')).phone).toBe('555-0101');

    for (const honest of [
      [first.replace('0101', '0102')],
      [first, 'Twin Dental,,partner@example.com'],
      ['twin-dental,555-0202,,orlando@example.com'],
    ])
      expect(await preview(file(...honest))).toMatchObject({ changed: 1, problems: [] });
  });

  test('takes a corrected address only once the wrong one is removed', async () => {
    const file = (name, owner) => csv('Practice,Owner email,Manager email', `${name},${owner},typo-m@example.com`);
    await importFile(file('Typo', 'jsmith@example.com'));
    for (const name of ['Typo', 'typo']) {
      expect(await importFile(file(name, 'jsmith2@example.com'), 'overwrite=true')).toMatchObject({
        applied: false,
        problems: [{ message: expect.stringContaining('Remove jsmith@example.com under People and BAA') }],
      });
    }
    await admin.ok('DELETE', `/api/users/people/typo/${(await personAt('typo', 'jsmith@example.com')).sub}`);
    await importFile(file('Typo', 'jsmith2@example.com'));
    expect(await peopleOf('typo')).toEqual(['jsmith2@example.com owner', 'typo-m@example.com manager']);
  });

  test('drops no corrected role or last day in silence', async () => {
    const file = (role, until) =>
      csv('Practice,Email,Role,Access ends', `Days,days-o@example.com,${role}`, `Days,days-it@example.com,IT,${until}`);
    const said = async (...values) => {
      const { problems, notes } = await preview(file(...values));
      return { problem: problems[0]?.message, notes: notes.map(({ message }) => message) };
    };
    await importFile(file('Owner', '12/31/2098'));
    expect((await said('Manager', '12/31/2098')).problem).toContain('days-o@example.com would stay Owner');
    expect((await said('Owner', '12/31/2097')).problem).toContain('days-it@example.com would keep access');
    const kept = { problem: undefined, notes: [expect.stringContaining('last day of days-it@example.com stays')] };
    expect(await said('Owner', '12/31/2099')).toEqual(kept);

    const { sub } = await personAt('days', 'days-it@example.com');
    await admin.ok('PUT', `/api/users/people/days/${sub}`, { role: 'contributor', until: '2097-12-31' });
    expect(await said('Owner', '12/31/2097')).toEqual({ problem: undefined, notes: [] });
    expect(await said('Owner', '12/31/2098')).toEqual(kept);
  });

  test('finds a practice by its id, raises a manager to owner, and lowers nobody', async () => {
    const file = csv(
      'Practice,Email,Role',
      'harbor,harbor-manager@example.com,Owner',
      'client_sunrise,sunrise-doctor@example.com,Front desk',
    );
    expect(await importFile(file)).toMatchObject({ added: 0, changed: 1, unchanged: 1 });
    expect(await peopleOf('harbor')).toContain('harbor-manager@example.com owner');
    expect(await peopleOf('sunrise')).toContain('sunrise-doctor@example.com owner');
  });

  test('leaves an archived practice alone', async () => {
    await importFile(csv('Practice', 'Closed'));
    await admin.ok('PUT', '/api/users/practices/closed', { archived: true });
    expect(named(await importFile(csv('Practice,Phone', 'Closed,555-0101')))).toEqual(['2 Practice']);
  });
});

test('a practice that takes another’s name gets neither its people nor its facts', async () => {
  const { clientGroup, member } = await stack.newPractice();
  await member.ok('PUT', `/api/practices/${clientGroup}/profile`, { displayName: 'Borrowed Dental' });
  const people = await peopleOf(clientGroup);
  const file = (name) => csv('Practice,Owner email,Phone', `${name},borrowed@example.com,555-0101`);
  expect(named(await importFile(file('Borrowed Dental'), 'overwrite=true'))).toEqual(['2 Practice']);
  expect([await peopleOf(clientGroup), (await profileOf(clientGroup)).phone]).toEqual([people, '']);
  expect(await preview(file(clientGroup))).toMatchObject({ changed: 1, problems: [] });

  await admin.ok('PUT', `/api/practices/${clientGroup}/profile`, { displayName: 'Given Dental' });
  expect(await preview(csv('Practice,Phone', 'Given Dental,555-0101'))).toMatchObject({ changed: 1, problems: [] });
});

test('a practice may have a row for each person', async () => {
  const report = await importFile(
    csv(
      'Clinic,First name,Last name,E-mail,Role,Access ends',
      'Rows Clinic,Ana,Ruiz,a@example.com,Practice owner',
      'ROWS CLINIC,Ben,Okafor,b@example.com,Office Manager',
      'Rows Clinic,Cy,Lee,c@example.com,IT,12/31/2098',
      'Rows Clinic,Di,Fox,d@example.com,',
    ),
  );
  expect([report.added, named(report)]).toEqual([1, ['5 Role']]);
  expect(await peopleOf('rows-clinic')).toEqual([
    'a@example.com owner',
    'b@example.com manager',
    'c@example.com contributor',
  ]);
  expect(await personAt('rows-clinic', 'c@example.com')).toMatchObject({ name: 'Cy Lee', until: '2098-12-31' });
});

test('a firm’s own workbook is read under its own headers', async () => {
  const date = (value) => ({ value: new Date(value), type: Date, format: 'mm/dd/yyyy' });
  const file = await xlsxWith([
    ['Our clients'],
    [],
    ['Client Name', 'Owner', 'Email', 'Specialty', 'Street', 'City', 'ST', 'Zip', 'BAA Date', 'Last SRA', 'Fee'],
    [
      'Elm Smiles',
      'Dr. Ana Ruiz',
      'mailto:elm@example.com',
      'Orthodontics',
      '1 Elm St',
      'Boston',
      'MA',
      2108,
      date('2024-05-06'),
      'never',
      900,
    ],
    ['Oak Care', 'Ben Okafor', 'N/A', 'Wellness', null, null, 'fl / GA', null, 'Yes', 'Jan 5, 2025', 700],
    ['Total', null, null, null, null, null, null, null, null, null, 1600],
  ]);
  const report = await preview(file);
  expect(report.practices).toMatchObject([
    {
      facts: { type: 'dental', address: '1 Elm St, Boston, MA 02108', states: 'MA', baaSigned: '2024-05-06' },
      people: [{ name: 'Dr. Ana Ruiz', email: 'elm@example.com', role: 'owner' }],
    },
    { facts: { states: 'FL,GA', lastRiskAnalysis: '2025-01-05' }, people: [] },
  ]);
  expect(report.notes.map(({ row }) => row)).toEqual([5, 5, 5]);
  expect(report.columns.filter(({ field }) => !field).map(({ header }) => header)).toEqual(['Fee']);
  expect(report.passedOver.map(({ row }) => row)).toEqual([1, 6]);
});

test('a dividing line or a count becomes no practice, and a consultant is found as people write names', async () => {
  const file = csv(
    'Client,Consultant',
    'Total Care Dental,"Consultant, Demo"',
    '***',
    'Pine Care,Consultant.',
    'Total clients: 2',
    '```',
  );
  const { practices, problems, passedOver } = await preview(file);
  expect(practices).toMatchObject(
    ['Total Care Dental', 'Pine Care'].map((name) => ({ name, consultants: ['Demo Consultant'] })),
  );
  expect([problems, passedOver.map(({ row }) => row)]).toEqual([[], [3, 5, 6]]);
});

test.each(['csv', 'xlsx'])('every column of the %s template is read', async (format) => {
  const { columns, problems } = await preview(await admin.ok('GET', `/api/onboarding/template?format=${format}`));
  expect([columns.length, columns.filter(({ field }) => !field), problems]).toEqual([19, [], []]);
});

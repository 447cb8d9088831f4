import iconv from 'iconv-lite';
import pMap from 'p-map';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { limits } from '../../../shared/api/limits';
import { saveEntry } from '../../support/save-entry';
import { xlsxWith } from '../../support/sample-files';
import { testStack } from '../../support/stack';
import { holdWrite } from '../../support/writes';
import { newScope } from './scope-client';
import { oldEntryItem } from './stored-entries';

const stack = await testStack();
const { table } = stack.platform;
const csv = (rows) => Papa.unparse(rows);
const contents = (entries) => entries.map(({ id: _id, version: _version, addedAt: _addedAt, ...content }) => content);
const practice = () => newScope(stack);

describe('typed entries', () => {
  test('are added, sorted by name, changed and deleted, and each list keeps its own fields', async () => {
    const { clientGroup, call, read, add } = await practice();
    expect(await read()).toEqual({ locations: [], systems: [], vendors: [] });
    const tenth = await add('systems', { name: ' PC 10 ', encrypted: 'no', address: 'not a system’s' });
    await add('systems', { name: 'pc 9' });
    const vendor = await add('vendors', { name: 'Billing Co', baaSigned: 'yes', baaEnds: '2027-03-31' });
    const changed = await call('PUT', `/systems/${tenth.id}`, { ...tenth, backedUp: 'yes' });
    expect((await read()).systems).toEqual([
      expect.objectContaining({ name: 'pc 9', encrypted: 'unknown' }),
      {
        id: tenth.id,
        version: 2,
        addedAt: tenth.addedAt,
        name: 'PC 10',
        kind: '',
        location: '',
        tag: '',
        portable: 'unknown',
        custodian: '',
        vendor: '',
        patientRecords: null,
        mfa: 'unknown',
        supportEnds: '',
        retiredOn: '',
        wiped: '',
        encrypted: 'no',
        backedUp: 'yes',
        notes: '',
      },
    ]);
    expect(changed.body).toEqual((await read()).systems[1]);
    expect(await table.get({ pk: `SCOPE#${clientGroup}`, sk: `vendors#${vendor.id}` })).toMatchObject({
      practice: clientGroup,
    });

    for (const _repeat of [1, 2]) expect((await call('DELETE', `/vendors/${vendor.id}`)).status).toBe(200);
    expect((await read()).vendors).toEqual([]);
    expect((await call('PUT', `/vendors/${vendor.id}`, vendor)).status).toBe(404);
    const recorded = (await stack.auditRecords()).filter(
      ({ action, targets }) => action.startsWith('scope.') && targets?.includes(tenth.id),
    );
    expect(recorded).toMatchObject([{ action: 'scope.add', practice: clientGroup }, { action: 'scope.change' }]);
    expect(JSON.stringify(recorded)).not.toContain('PC 10');
  });

  test('a PUT of 0.1.0’s fields keeps the later ones, and the history shows those that are changed', async () => {
    const { call, add, history } = await practice();
    const later = { tag: 'A1', mfa: 'yes', patientRecords: 3000, vendor: 'Acme', retiredOn: '2026-01-02' };
    const system = await add('systems', { name: 'Server', notes: 'Old', ...later });
    const put = async (list, { id }, body) => (await call('PUT', `/${list}/${id}`, body)).body;
    expect(await put('systems', system, { name: 'NAS' })).toMatchObject({ name: 'NAS', notes: '', ...later });
    await put('systems', system, { name: 'NAS', patientRecords: null, retiredOn: '' });
    expect((await history('systems', system))[0].fields).toEqual([
      { field: 'patientRecords', from: 3000, to: null },
      { field: 'retiredOn', from: '2026-01-02', to: '' },
    ]);
    const vendor = await add('vendors', { name: 'Cleaners', isBusinessAssociate: 'no' });
    expect(await put('vendors', vendor, { name: 'Cleaning' })).toMatchObject({ isBusinessAssociate: 'no' });
  });

  test('a vendor that is no business associate has no agreement to renew, and the home counts neither it nor a retired system', async () => {
    const { clientGroup, member, add } = await practice();
    await add('vendors', { name: 'Cleaners', isBusinessAssociate: 'no', baaSigned: 'yes', baaEnds: '2020-01-01' });
    await add('vendors', { name: 'Billing', baaSigned: 'yes' });
    await add('systems', { name: 'Old PC', backedUp: 'no', retiredOn: '2020-01-01' });
    await add('systems', { name: 'Server', backedUp: 'yes' });
    expect(await member.ok('GET', '/api/todo')).toEqual([]);
    const { answers } = await member.ok('GET', `/api/home/${clientGroup}`);
    expect(answers.filter(({ id }) => ['vendors', 'recovery'].includes(id))).toMatchObject([
      { status: 'partly', detail: expect.stringContaining('1 of 1 business associate. 1 signed copy is not on file.') },
      { detail: expect.stringContaining('1 of 1 listed system.') },
    ]);
  });

  test('of two edits at once one is refused, and a repeat of the other succeeds', async () => {
    const { call, read, add } = await practice();
    const entry = await add('locations', { name: 'Main' });
    const edit = (address) => call('PUT', `/locations/${entry.id}`, { ...entry, address });
    const answers = await Promise.all(['1 First St', '2 Second St'].map(edit));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const kept = answers.find(({ status }) => status === 200).body;
    expect((await edit(kept.address)).body).toEqual(kept);
    expect((await read()).locations).toEqual([kept]);
  });

  test('a repeated request adds one entry, and a name is listed once', async () => {
    const { call, read, add } = await practice();
    const again = () => call('POST', '/systems', { name: 'Printer', location: 'Main' }, { 'idempotency-key': 'k' });
    expect(await again()).toEqual(await again());
    const other = await add('systems', { name: 'Printer', location: 'Branch' });
    expect(await add('systems', { name: 'PRINTER', location: 'main' })).toMatchObject({ code: 'already_listed' });
    expect((await call('PUT', `/systems/${other.id}`, { ...other, location: 'Main' })).body.code).toBe(
      'already_listed',
    );
    expect((await read()).systems.map(({ location }) => location)).toEqual(['Branch', 'Main']);
  });

  test("an id is of no use under another practice's name", async () => {
    const [ours, theirs] = [await practice(), await practice()];
    const entry = await theirs.add('vendors', { name: 'Theirs' });
    expect((await ours.call('PUT', `/vendors/${entry.id}`, { name: 'Ours' })).status).toBe(404);
    await ours.call('DELETE', `/vendors/${entry.id}`);
    expect((await theirs.read()).vendors).toEqual([entry]);
  });

  test('saving by id twice changes nothing', async () => {
    const { clientGroup, read } = await practice();
    for (const _repeat of [1, 2]) await saveEntry(table, clientGroup, 'locations', 'main', { name: 'Main' });
    expect((await read()).locations).toEqual([
      { id: 'main', version: 1, addedAt: expect.any(String), name: 'Main', address: '', notes: '' },
    ]);
  });
});

describe('a name that is taken twice at the same moment', () => {
  const ways = {
    adding: ({ add }, name) => add('systems', { name, location: 'Main' }),
    importing: ({ send }, name) => send('systems', `System,Location\n${name},Main`),
    renaming: ({ call }, name, { id }) => call('PUT', `/systems/${id}`, { name, location: 'Main' }),
  };
  const pairs = Object.keys(ways).flatMap((first) => Object.keys(ways).map((second) => [first, second]));

  test.each(pairs)('by %s and by %s is listed once', async (first, second) => {
    const scope = await practice();
    const others = [];
    for (const name of ['1', '2', '3', '4']) others.push(await scope.add('systems', { name }));
    const held = holdWrite(stack, ({ name }) => name === 'Held');
    const slow = ways[first](scope, 'Held', others[0]);
    const release = await held;
    await ways[second](scope, 'HELD', others[1]);
    release();
    await slow;
    await Promise.all([ways[first](scope, 'Raced', others[2]), ways[second](scope, 'raced', others[3])]);
    const names = (await scope.read()).systems.map(({ name }) => name.toLowerCase());
    expect(names.filter((name) => name.length > 1)).toEqual(['held', 'raced']);
  });

  test('is refused to one of the two, and is free again after a renaming or a deletion', async () => {
    const { call, add, read } = await practice();
    const answers = await Promise.all(['Fax', 'Phone'].map((service) => add('vendors', { name: 'Acme', service })));
    expect(answers.map(({ code }) => code).sort()).toEqual(['already_listed', undefined]);
    const first = answers.find(({ id }) => id);
    await call('PUT', `/vendors/${first.id}`, { name: 'Zenith' });
    const second = await add('vendors', { name: 'Acme' });
    await call('DELETE', `/vendors/${second.id}`);
    const third = await add('vendors', { name: 'Acme' });
    expect((await read()).vendors.map(({ id }) => id)).toEqual([third.id, first.id]);
    expect(third.id).not.toBe(second.id);
  });
});

describe('bad input', async () => {
  const { call, read } = await practice();
  test.each([
    ['/systems', { name: ' \u200B' }, 400, 'Name is required.'],
    ['/systems', { name: 'x'.repeat(121) }, 400, 'Name can have at most 120 characters.'],
    ['/systems', { name: '---' }, 400, 'Name needs a letter or a digit.'],
    ['/systems', { name: 'a\nb' }, 400, 'Name is one line of text.'],
    ['/systems', { name: 'a', notes: 'x'.repeat(501) }, 400, 'Notes can have at most 500 characters.'],
    ['/systems', { name: 'a', encrypted: true }, 400, 'Encrypted must be yes, no or unknown.'],
    ['/vendors', { name: 'a', baaEnds: '2027-02-30' }, 400, 'must be a date from 2000 to 2099'],
    ['/people', { name: 'a' }, 404, 'The lists are: locations, systems, vendors.'],
    ['/vendors/import', '', 400, 'empty'],
    ['/vendors/import?columns={"B":"kind"}', 'Vendor,B\na,b', 400, 'A vendor has no field named kind.'],
    ['/vendors/import', `Vendor\n${'a\n'.repeat(1001)}`, 413, 'at most 1,000'],
  ])('to %s is refused, and says why (%#)', async (path, body, status, sentence) => {
    expect(await call('POST', path, body)).toMatchObject({
      status,
      body: { error: expect.stringContaining(sentence) },
    });
    expect(await read()).toEqual({ locations: [], systems: [], vendors: [] });
  });
});

describe('spreadsheets', () => {
  test.each(['csv', 'xlsx'])('awkward text survives %s, in the same practice and in another', async (format) => {
    const [first, second] = [await practice(), await practice()];
    const notes = 'One, "two"\n§164.308(a)(1) Nguyễn ≥ 12 → ✓';
    const later = {
      portable: 'yes',
      patientRecords: 3000,
      mfa: 'no',
      supportEnds: '2025-10-14',
      retiredOn: '2026-01-02',
      wiped: 'vendor',
    };
    for (const name of ['=1+1', "'=1+1", '- no backup', '+13055550100', '007', '3/4']) {
      await first.add('locations', { name, address: name, notes });
      await first.add('systems', {
        name,
        location: name,
        encrypted: 'no',
        backedUp: 'yes',
        notes: name,
        ...later,
        vendor: name,
        custodian: name,
      });
      await first.add('vendors', { name, service: name, baaSigned: 'yes', baaEnds: '2027-03-04' });
    }
    for (const [list, entries] of Object.entries(await first.read())) {
      const file = await first.exported(list, format);
      expect(await first.send(list, file)).toMatchObject({ added: 0, changed: 0, unchanged: 6, problems: [] });
      await second.send(list, file);
      expect(contents((await second.read())[list])).toEqual(contents(entries));
    }
    expect(String(await first.exported('vendors', 'csv'))).toContain(`"'=1+1","'=1+1","Yes","2027-03-04"`);
  });

  test('the template, filled in and saved in three ways, imports alike', async () => {
    const { send, exported, read } = await practice();
    const [header, ...rest] = Papa.parse(String(await exported('vendors', 'csv')).trim()).data;
    expect([header, rest]).toEqual([
      ['Vendor', 'Service', 'BAA signed', 'BAA ends', 'Notes', 'Is a business associate'],
      [],
    ]);
    const row = ['Café “Billing”', 'Billing', 'Yes', '3/4/2027', '§ 2', ''];
    const dated = row.with(3, { value: new Date('2027-03-04'), format: 'm/d/yyyy' });
    const files = [
      await xlsxWith([header, dated]),
      `\uFEFF${csv([header, row])}`,
      iconv.encode(csv([header, row]), 'win1252'),
    ];
    for (const file of files) {
      expect(contents((await send('vendors', file, 'dryRun=true')).entries)).toEqual([
        {
          name: row[0],
          service: 'Billing',
          isBusinessAssociate: 'unknown',
          baaSigned: 'yes',
          baaEnds: '2027-03-04',
          notes: '§ 2',
        },
      ]);
    }
    expect((await read()).vendors).toEqual([]);
  });

  test('problems are named by row and column, stop the import, and can be skipped', async () => {
    const { send, read } = await practice();
    const file = csv([
      ['Our business associates', '', ''],
      ['Company Name', 'BAA on file?', 'Expiration Date'],
      ['Good', 'y', '31/12/2027'],
      ['Unsure', 'maybe', '1/2/2027'],
      ['', 'Yes', ''],
      ['good', 'No', ''],
      ['Old', 'Yes', '12/31/1999'],
    ]);
    const problems = [
      { row: 4, column: 'BAA on file?', message: "'maybe' is not Yes, No or Don’t know." },
      { row: 4, column: 'Expiration Date', message: expect.stringContaining('could be 2027-01-02 or 2027-02-01') },
      { row: 5, column: 'Company Name', message: 'Name is required.' },
      { row: 6, column: 'Company Name', message: 'Row 3 has the same vendor.' },
      { row: 7, column: 'Expiration Date', message: expect.stringContaining('from 2000 to 2099') },
    ];
    expect(await send('vendors', file)).toMatchObject({ applied: false, added: 0, problems });
    expect((await read()).vendors).toEqual([]);
    expect(await send('vendors', file, 'skipProblems=true')).toMatchObject({ applied: true, added: 1, problems });
    expect((await read()).vendors).toMatchObject([{ name: 'Good', baaEnds: '2027-12-31' }]);
  });

  test('columns can be matched by hand, and those that a file lacks keep their values', async () => {
    const { send, read, add } = await practice();
    const server = await add('systems', { name: 'Server', location: 'Closet', notes: 'Kept' });
    await add('systems', { name: 'Not in the file' });
    const file = 'Thing,BitLocker\nServer,Yes';
    expect((await send('systems', file)).problems).toMatchObject([
      { message: expect.stringContaining('No column is headed System') },
    ]);
    await send('systems', file, 'columns={"A":"name","B":"encrypted"}');
    expect((await read()).systems).toMatchObject([
      { name: 'Not in the file' },
      { ...server, version: 2, encrypted: 'yes' },
    ]);
  });

  test('each list finds its own sheet in a workbook', async () => {
    const { send, read } = await practice();
    const file = await writeXlsxFile([
      {
        sheet: 'Devices',
        data: [
          ['Device', 'Type'],
          ['Laptop 1', 'Laptop'],
        ],
      },
      {
        sheet: 'BAAs',
        data: [
          ['Vendor', 'BAA'],
          ['Shredders', 'No'],
        ],
      },
    ]).toBuffer();
    for (const list of ['systems', 'vendors']) await send(list, file);
    expect(await read()).toMatchObject({ systems: [{ kind: 'Laptop' }], vendors: [{ baaSigned: 'no' }] });
  });

  test('a system at another location is another system, and one without a location is given one', async () => {
    const { send, read, add } = await practice();
    const laptop = await add('systems', { name: 'Laptop', location: 'Main' });
    const printer = await add('systems', { name: 'Printer', location: 'Main' });
    const server = await add('systems', { name: 'Server' });
    const file = 'System,Location\nLaptop,Branch\nPrinter,Branch\nPrinter,Main\nServer,Closet';
    expect(await send('systems', file)).toMatchObject({ added: 2, changed: 1, unchanged: 1 });
    expect(await send('systems', file)).toMatchObject({ added: 0, changed: 0, unchanged: 4 });
    expect((await read()).systems).toMatchObject([
      { location: 'Branch' },
      laptop,
      { location: 'Branch' },
      printer,
      { id: server.id, location: 'Closet' },
    ]);
    for (const vague of ['System,Encrypted\nPrinter,No', 'System,Location\nPrinter,'])
      expect((await send('systems', vague)).problems).toMatchObject([
        { row: 2, message: expect.stringContaining('Give its location') },
      ]);
  });

  test('two imports at once, or one after a failure halfway, double nothing', async () => {
    const { send, read } = await practice();
    const numbered = (prefix) =>
      `Location\n${Array.from({ length: 40 }, (_, index) => `${prefix} ${index}`).join('\n')}`;
    const reports = await Promise.all([1, 2].map(() => send('locations', numbered('Office'))));
    expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
    expect((await read()).locations).toHaveLength(40);

    stack.fail(/PutItem/, { after: 10 });
    expect(await send('locations', numbered('Clinic'))).toMatchObject({ code: 'unavailable' });
    stack.heal();
    expect((await send('locations', numbered('Clinic'))).problems).toEqual([]);
    expect((await read()).locations).toHaveLength(80);
  });

  test.each(['csv', 'xlsx'])(
    'an old %s export undoes no edit, renaming or deletion, unless told to',
    async (format) => {
      const { call, send, read, add, exported } = await practice();
      const [edited, renamed, deleted] = [
        await add('vendors', { name: 'A' }),
        await add('vendors', { name: 'B' }),
        await add('vendors', { name: 'C' }),
      ];
      const file = await exported('vendors', format);
      await send('vendors', 'Vendor,BAA\nA,Yes');
      await call('PUT', `/vendors/${renamed.id}`, { name: 'Z' });
      await call('DELETE', `/vendors/${deleted.id}`);
      const before = await read();
      expect((await send('vendors', file, 'skipProblems=true')).problems).toEqual(
        ['would replace its BAA signed', 'was renamed', 'has been deleted'].map((words, index) => ({
          row: index + 2,
          column: '',
          outdated: true,
          message: expect.stringContaining(words),
        })),
      );
      expect(await read()).toEqual(before);
      await send('vendors', file, 'overwrite=true');
      expect((await read()).vendors).toMatchObject([
        { ...edited, version: 3 },
        { name: 'B' },
        { name: 'C' },
        { name: 'Z' },
      ]);
    },
  );

  test('nor does a list of the practice’s own, though it can still bring news', async () => {
    const { call, send, read } = await practice();
    const file = 'Vendor,BAA\nA,No\nB,No';
    await send('vendors', file);
    const [signed, deleted] = (await read()).vendors;
    await call('PUT', `/vendors/${signed.id}`, { ...signed, baaSigned: 'yes' });
    await call('DELETE', `/vendors/${deleted.id}`);
    expect(await send('vendors', file)).toMatchObject({ applied: false, outdated: 2 });
    expect(await send('vendors', 'Vendor,BAA,Service\nA,Yes,Fax')).toMatchObject({ changed: 1, problems: [] });
  });

  test('an inventory is read as people keep it, and what is passed over is listed', async () => {
    const { send } = await practice();
    const file = csv([
      ['Item', 'computerName', 'Version', 'Encryption status', 'Backup required', 'Remarks', 'Notes'],
      [1, 'Total Vision camera', '11', 'Yes (BitLocker)', 'Yes', 'Old', 'Leased'],
      [2, 'Total', '10', 'None', 'Yes', '', ''],
      ['', 'Grand total: 2', '', '', '', '', ''],
    ]);
    const report = await send('systems', file, 'dryRun=true');
    expect(report).toMatchObject({
      problems: [],
      passedOver: [{ row: 4, text: 'Grand total: 2', reason: 'It is a line of totals.' }],
      entries: [
        { name: 'Total Vision camera', encrypted: 'yes', backedUp: 'unknown', notes: 'Leased' },
        { name: 'Total', encrypted: 'no' },
      ],
    });
    expect(report.columns.map(({ field, reason }) => field || reason)).toEqual([
      'Its values are not those of System.',
      'name',
      'Its values are not those of Record Version.',
      'encrypted',
      'No field has this name.',
      'Column G holds Notes.',
      'notes',
    ]);
  });

  test('an old file does not undo a renaming', async () => {
    const { call, send, read } = await practice();
    await send('vendors', 'Vendor\nAcme');
    const [acme] = (await read()).vendors;
    await call('PUT', `/vendors/${acme.id}`, { ...acme, name: 'Zenith' });
    for (const _repeat of [1, 2]) await send('vendors', 'Vendor\nAcme');
    expect((await read()).vendors).toMatchObject([{ name: 'Acme' }, { id: acme.id, name: 'Zenith' }]);
  });
});

test('the scope stops at 1,000 entries, also under writers at once', async () => {
  const { clientGroup, call, send, read, add } = await practice();
  const fill = (index) =>
    table.put(oldEntryItem(clientGroup, 'locations', String(index), { name: `Room ${index}`, address: '', notes: '' }));
  await pMap(Array.from({ length: 997 }).keys(), fill, { concurrency: 32 });
  const size = async () => Object.values(await read()).flat().length;

  const [first, second, typed] = await Promise.all([
    send('vendors', 'Vendor\nA\nB', 'skipProblems=true'),
    send('locations', 'Location\nC\nD', 'skipProblems=true'),
    add('vendors', { name: 'E' }),
  ]);
  const afterRace = await size();
  expect(afterRace).toBeLessThanOrEqual(1000);
  expect(afterRace).toBe(997 + first.added + second.added + (typed.id ? 1 : 0));

  const last = await send('vendors', 'Vendor\nF\nG\nH\nI', 'skipProblems=true');
  expect(last.problems.at(-1)).toMatchObject({ row: 5, message: expect.stringContaining('at most 1,000') });
  expect(await call('POST', '/vendors', { name: 'J' })).toMatchObject({ status: 409, body: { code: 'scope_full' } });
  expect(await size()).toBe(1000);
});

test('a full trash refuses a deletion until an entry is restored', async () => {
  const { trashedRecords } = limits;
  Object.assign(limits, { trashedRecords: 1 });
  onTestFinished(() => void Object.assign(limits, { trashedRecords }));
  const { call, read, add } = await practice();
  const [room, vendor] = [await add('locations', { name: 'Room' }), await add('vendors', { name: 'Acme' })];
  for (const _repeat of [1, 2]) expect((await call('DELETE', `/locations/${room.id}`)).status).toBe(200);
  expect(await call('DELETE', `/vendors/${vendor.id}`)).toMatchObject({ status: 409, body: { code: 'trash_full' } });
  expect((await read()).vendors).toHaveLength(1);
  await call('POST', `/locations/${room.id}/restore`);
  expect((await call('DELETE', `/vendors/${vendor.id}`)).status).toBe(200);
});

test('an export of 0.1.0 undoes no edit made in 0.1.0, and an ordinary file still changes the entry', async () => {
  const { clientGroup, send, read } = await practice();
  const file = (notes) => `Location,Address,Notes\nMain,1 Elm St,\nAnnex,2 Oak St,${notes}`;
  await send('locations', file(''));
  const main = (await read()).locations.find(({ name }) => name === 'Main');
  // What an edit in 0.1.0 left in the table.
  const key = { pk: `SCOPE#${clientGroup}`, sk: `locations#${main.id}` };
  await table.modify(key, (item) => ({ ...item, address: '9 New Rd', version: 2 }));

  expect((await send('locations', file('Upstairs'), 'skipProblems=true')).problems).toMatchObject([{ row: 2 }]);
  expect((await read()).locations).toMatchObject([{ notes: 'Upstairs' }, { address: '9 New Rd' }]);
  await send('locations', 'Office,Address,Notes\nMain,3 Pine St,');
  expect((await read()).locations[1].address).toBe('3 Pine St');
  await send('locations', file('Upstairs'), 'overwrite=true');
  expect((await read()).locations[1].address).toBe('1 Elm St');
});

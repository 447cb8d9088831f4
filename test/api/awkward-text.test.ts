import { questionItem } from '../../functions/questions/bank';
import { starterId } from '../../functions/questions/starter-id';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { sesMailer } from '../../functions/lib/mail/ses';
import { installedKey } from '../../functions/questions/install-starter';
import { buildGuide } from '../../infra/build/guide';
import { loadStarterBank } from '../../infra/build/starter-bank';
import { localEngines } from '../../infra/local/services';
import { MINUTE_MS } from '../../shared/api/limits';
import { askAwkwardly, FAKE_HEADER, fieldName, fillAwkwardly, MARKUP, OVERRIDES } from '../support/awkward-text';
import { jsonServer } from '../support/aws-ai';
import { operatorOf } from '../support/ops';
import { officeText, pdfText } from '../support/read-documents';
import { testStack, travel } from '../support/stack';

const sentToSes = [];
const ses = await jsonServer((_request, input) => ({ body: { MessageId: String(sentToSes.push(input)) } }));
const stack = await testStack({ MAIL_SENDER: 'portal@gcf-test.com', AWS_ENDPOINT_URL_SESV2: ses }, (platform) => ({
  ...localEngines(platform),
  mailer: sesMailer(platform.environment),
}));
// Marked as installed, the starter bank stays out, which saves seconds of writing and exporting it. The analysis needs one question.
const starter = loadStarterBank();
const { categoryId, content } = starter.questions.find((each) => each.categoryId === starterId('laptops-encrypted'));
await stack.platform.table.put(installedKey(starter));
await stack.platform.table.put(questionItem(categoryId, content, 0));
const filled = await fillAwkwardly(stack);
// A first build can take longer than the chat's request may.
await buildGuide();
const answers = await askAwkwardly(filled);
const { values, admin, member, clientGroup, final, returned } = filled;

const tags = (pattern) => Object.keys(values).filter((tag) => pattern.test(tag));
const squeezed = (text) => text.replaceAll(/\s/g, '');
/** The formula, the tag and the markup, which every format can hold. */
const literal = (tag) => squeezed(values[tag].split('\u200F')[0]);
const lacking = (text, pattern) => tags(pattern).filter((tag) => !squeezed(text).includes(literal(tag)));

function stringsIn(value) {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

/** The text of a DOCX or XLSX file, whose every part must be well-formed. */
function officeParts(bytes) {
  const parts = Object.entries(unzipSync(new Uint8Array(bytes))).filter(([name]) => /\.(xml|rels)$/.test(name));
  const xml = parts.map(([, part]) => strFromU8(part));
  for (const part of xml) {
    expect(XMLValidator.validate(part)).toBe(true);
    expect(part).not.toMatch(/[^\P{Cc}\n\r\t]|[\uFFFE\uFFFF]|<img|<script/u);
  }
  const entities = { lt: '<', gt: '>', quot: '"', amp: '&' };
  return {
    xml: xml.join(''),
    text: officeText(bytes).replaceAll(/&(lt|gt|quot|amp);/g, (_all, name) => entities[name]),
  };
}

/** Strings that are never shown as typed: ids, days, names from a list or of a fixed form, and a merge's `base`, which is only compared. */
const NOT_FREE_TEXT =
  /^analytics\.path$|(Ids?|\.(secret|clientGroups?|groupName|email|baaEnds|supportEnds|[a-z]+On|dueDate|lessons|proof\.fileName|category|subcategory|citedBy|remove|writer|assignee|consultant|states|timeZone|openPractice))$|\.base\b/;

test('the filling leaves out no free-text field of any request body', async () => {
  const { paths, components } = await admin.ok('GET', '/api/openapi.json');
  function freeText(schema, keys) {
    if (schema.$ref) return freeText(components.schemas[schema.$ref.split('/').at(-1)], keys);
    // A pattern such as "one line" still lets markup in.
    const isOpen =
      !schema.enum && !schema.const && !schema.format && new RegExp(schema.pattern ?? '', 'u').test(MARKUP);
    const inner = [schema.anyOf, schema.oneOf, schema.allOf, schema.items, schema.additionalProperties].flat();
    return [
      ...([schema.type].flat().includes('string') && isOpen ? [keys] : []),
      ...inner.filter(Boolean).flatMap((each) => freeText(each, keys)),
      ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => freeText(each, [...keys, key])),
    ];
  }
  const wanted = Object.entries(paths).flatMap(([path, operations]) =>
    Object.values(operations)
      .flatMap(({ requestBody }) => freeText(requestBody?.content['application/json']?.schema ?? {}, []))
      .map((keys) => fieldName(path, keys)),
  );
  expect(wanted).toEqual(expect.arrayContaining(['templates.name', 'questions.choices', 'chat.history.content']));
  const forgotten = new Set(wanted.filter((field) => !filled.fields.has(field) && !NOT_FREE_TEXT.test(field)));
  expect([...forgotten], 'Fill these in test/support/awkward-text.ts').toEqual([]);
});

test('a field that refuses a character says which kind', () => {
  const isClear = (refusal) => /control character|line break|(one|single) line/.test(refusal);
  expect(filled.refusals.filter((refusal) => !isClear(refusal))).toEqual([]);
});

test('every value reads back as it was sent, apart from the kind of line end', async () => {
  const paths = [
    ...['users/users', 'users/groups', 'enquiries', 'checklists', `assessmenttemplates/${filled.template.id}`],
    ...filled.template.questionIds.map((id) => `assessmentquestions/HIPAA/${id}`),
    ...['scope', 'requests'].map((name) => `${name}/${clientGroup}`),
    ...['clientdocumentslist', 'clientdocumentstrash', 'gcfdocumentslist'].map(
      (name) => `documents/${name}/${clientGroup}`,
    ),
    ...[final, returned].flatMap(({ id }) => [`assessments/${id}`, `assessments/${id}/contents`]),
  ];
  const bodies = await Promise.all(paths.map((path) => admin.ok('GET', `/api/${path}`)));
  const withLineFeeds = (text) => text.replaceAll('\r\n', '\n');
  const read = stringsIn([
    bodies,
    await Promise.all(filled.readPaths.map(([caller, path]) => caller.ok('GET', path))),
  ]).map(withLineFeeds);
  const isRead = (tag) =>
    // A first and a last name come back as one.
    read.some((each) =>
      /given|family/.test(tag) ? each.includes(withLineFeeds(values[tag])) : each === withLineFeeds(values[tag]),
    );
  // A policy's Markdown is stored in a normal form, and the policies' own tests read it back.
  const kept = /^(?!chat|passage|search|summarize|analytics|preview|policies\.markdown|documents\.ContentType)/;
  expect(tags(kept).filter((tag) => !isRead(tag))).toEqual([]);
  expect(lacking(answers.summary.summary, /^summarize/)).toEqual([]);
  expect(answers.chat.answer).not.toContain('<img');
});

test('no value adds a header to a download, or turns around a name that the portal makes', async () => {
  const authorized = (path) => fetch(stack.address + path, { headers: { authorization: `Bearer ${admin.token}` } });
  const { reports } = await final.read();
  const made = [await authorized(`${returned.path}/draft`), await authorized(`${final.path}/register`)];
  const body = { FileName: filled.uploaded.fileName, ContentType: values['documents.ContentType'] };
  const own = await fetch((await member.ok('POST', '/api/documents/generatepresigneddownloadurl', body)).url);
  const dispositionOf = ({ headers }) => headers.get('content-disposition');
  for (const response of [...made, own]) {
    expect(response.status).toBe(200);
    expect([...response.headers].join()).toMatch(/^[ -~]+$/);
    expect([...response.headers].join()).not.toMatch(/x-fake/i);
    await response.arrayBuffer();
  }
  expect([dispositionOf(own), own.headers.get('content-type')]).toEqual(['attachment', 'text/plain']);
  for (const each of made) expect(dispositionOf(each)).toMatch(/^attachment; filename="[^"]+"; filename\*=[^\s";]+$/);
  const madeNames = made.map((each) => decodeURIComponent(dispositionOf(each).split("UTF-8''")[1]));
  for (const name of [...madeNames, ...reports.map(({ fileName }) => fileName)]) {
    expect(name).toMatch(/^[^<>"]+ - (draft|risk register|final report) [\d-]+\.(pdf|docx|xlsx)$/);
    expect(name).not.toMatch(OVERRIDES);
  }
});

const IN_REPORT =
  /^(groups|scope|findings|plan)\.|^(assessments\.title|answers\.(note|value)|questions\.(text|threat|choices)|given_name-admin|documents\.FileName-uploaded)$/;

test('the reports show markup as it was typed, and no value turns their words around', async () => {
  const pdf = await pdfText(await final.report('pdf'));
  const docx = officeParts(await final.report('docx'));
  expect({ pdf: lacking(pdf, IN_REPORT), docx: lacking(docx.text, IN_REPORT) }).toEqual({ pdf: [], docx: [] });
  expect(docx.xml).not.toMatch(OVERRIDES);
});

test.each([
  ['assessmentquestions/export?format=csv', /^questions\./],
  ['enquiries/export', /^enquiries\.(?!name-converted)/],
  ['audit/export', /^given_name/],
  ['scope/{clientGroup}/locations/export?format=csv', /^scope\.(address|.*locations)$/],
  ['scope/{clientGroup}/systems/export?format=csv', /^scope\.(kind|location|tag|custodian|vendor|.*systems)$/],
  ['scope/{clientGroup}/vendors/export?format=csv', /^scope\.(service|.*vendors)$/],
])('the CSV of %s has no formula and no broken row', async (path, held) => {
  const body = await admin.ok('GET', `/api/${path.replace('{clientGroup}', clientGroup)}`);
  const { data: rows, errors } = Papa.parse(body.csv ?? String(body), { skipEmptyLines: true });
  expect([errors, new Set(rows.map((row) => row.length)).size]).toEqual([[], 1]);
  expect(rows.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(lacking(rows.join(), held)).toEqual([]);
});

test.each([
  ['assessmentquestions/export?format=xlsx', /^questions\./],
  ['scope/{clientGroup}/locations/export?format=xlsx', /^scope\.(address|.*locations)$/],
  ['scope/{clientGroup}/systems/export?format=xlsx', /^scope\.(kind|location|tag|custodian|vendor|.*systems)$/],
  ['scope/{clientGroup}/vendors/export?format=xlsx', /^scope\.(service|.*vendors)$/],
  ['assessments/{id}/register', /^(findings|plan)\.|^given_name-admin$/],
])('the workbook of %s has only text cells', async (path, held) => {
  const address = `/api/${path.replace('{clientGroup}', clientGroup).replace('{id}', final.id)}`;
  const { xml, text } = officeParts(await admin.ok('GET', address));
  expect(xml).not.toMatch(/<f[ >]/);
  expect(xml.match(/<c [^>]*[^/]>/g).filter((cell) => !cell.includes('t="s"'))).toEqual([]);
  expect(lacking(text, held)).toEqual([]);
});

// The other exports give each value a cell of its own, and keep it exact for importing again.
test('a name cannot turn around the username or the date in its cell of the trail or the register', async () => {
  const { csv } = await admin.ok('GET', `/api/audit/export?practice=${clientGroup}`);
  const { text } = officeParts(await admin.ok('GET', `${final.path}/register`));
  expect([csv, text].map((each) => OVERRIDES.test(each))).toEqual([false, false]);
});

test("the operator's export writes plain paths, and keeps the real names in its manifest", async () => {
  const folder = join(stack.dataDir, 'export');
  await operatorOf(stack).ok(['export-practice', clientGroup, folder]);
  const paths = readdirSync(folder, { recursive: true });
  expect(paths.filter((path) => OVERRIDES.test(path) || /\p{Cc}/u.test(path))).toEqual([]);
  const { files } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(paths).toEqual(expect.arrayContaining(files.map(({ path }) => path)));
  expect(files.map(({ fileName }) => fileName)).toEqual(
    expect.arrayContaining(tags(/^documents\.FileName/).map((tag) => values[tag])),
  );
});

test('mail is plain text to one address, with nothing that was typed', async () => {
  travel(MINUTE_MS + 1000);
  await stack.services.mail.scheduled();
  const recipients = sentToSes.map(({ Destination }) => stringsIn(Destination).join());
  expect(recipients).toEqual(expect.arrayContaining([admin.email, member.email]));
  expect(recipients.filter((to) => !/^[\w-]+@example\.com$/.test(to))).toEqual([]);
  for (const { Content } of sentToSes) {
    expect(Content.Simple.Subject.Data).toMatch(/^[ -~]+$/);
    expect(Object.keys(Content.Simple.Body)).toEqual(['Text']);
  }
  const outbox = await (await fetch(`${stack.address}/outbox`)).text();
  expect(outbox).toContain(filled.invited);
  for (const mail of [JSON.stringify(sentToSes), outbox])
    expect(mail).not.toMatch(new RegExp(`onerror|<i>|${FAKE_HEADER}|${OVERRIDES.source}`));
});

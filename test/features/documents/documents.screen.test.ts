import { beforeEach, expect, test } from 'vitest';
import { unzipSync } from 'fflate';
import { button, delivered, fileNames, upload, uploads } from '../../support/page-helpers';
import { file } from '../../support/sample-files';
import { downloaded, newPage, openAs } from '../../support/screen-fixtures';
import { testStack } from '../../support/stack';
import { panelOf } from './helpers';

const stack = await testStack();

const STORAGE = /X-Amz-Signature/;
let page;
let practice;

beforeEach(async () => {
  page = newPage(stack);
  practice = await stack.newPractice();
  await openAs(page, practice.member.username, '/signedin');
});

async function open(names = []) {
  for (const name of names) await practice.member.files.upload(name);
  await page.getByRole('link', { name: 'Documents', exact: true }).click();
  await expect(button(uploads(page), 'Download All Files')).toBeVisible();
  return uploads(page);
}

test('deleting asks first, and the trash gives a file back', async () => {
  const panel = await open(['a.txt', 'b.txt']);
  await panel.getByLabel('Select a.txt').check();
  const confirm = async (answer) => {
    await button(panel, 'Delete Selected Files').click();
    await button(
      page.getByRole('dialog', { name: 'Are you sure you want to delete the selected files?' }),
      answer,
    ).click();
  };
  await confirm('Cancel');
  page.route(/clientdocumentsdelete/, (route) => route.abort(), { times: 3 });
  await confirm('Delete');
  await expect(panel.getByText('Error deleting files. Please try again later.')).toBeVisible();
  await expect(fileNames(panel)).toHaveText(['a.txt', 'b.txt']);
  await confirm('Delete');
  await expect(panel.getByText('Files deleted successfully.')).toBeVisible();
  await expect(fileNames(panel)).toHaveText(['b.txt']);
  await button(panel, 'Trash').click();
  await button(page, 'Restore a.txt').click();
  await expect(page.getByText('The trash is empty')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(fileNames(panel)).toHaveText(['a.txt', 'b.txt']);
});

test('a zip names the file that it lacks, and a failed list does not look empty', async () => {
  const panel = await open(['a.txt', 'b.txt', 'c.txt']);
  const [{ versionId }] = await practice.member.files.versions('b.txt');
  page.route(`**/${versionId}?*`, (route) => route.abort(), { times: 1 });
  await panel.getByLabel('Select all').check();
  const zip = await downloaded(page, button(panel, 'Download Selected Files'));
  expect(Object.keys(unzipSync(zip.bytes()))).toEqual(['a.txt', 'c.txt']);
  await expect(panel.getByRole('alert')).toHaveText(/Some files failed to download.*b\.txt/);
  expect((await downloaded(page, button(panel, 'Try again'))).name).toBe('b.txt');

  page.route(/clientdocumentsnewest/, (route) => route.abort(), { times: 3 });
  await button(panel, 'Refresh').click();
  await expect(panel.getByText('Error refreshing file list. Please try again later.')).toBeVisible();
  await expect(panel.getByText('No files yet')).toBeHidden();
  await button(panel, 'Try again').click();
  await expect(fileNames(panel)).toHaveCount(3);
  await page.getByRole('button', { name: 'Test the connection' }).click();
  await expect(page.getByText('a.txt, b.txt, c.txt')).toBeVisible();
});

test("files sort and filter, also after a reload, and a colleague's upload shows by itself", async () => {
  const panel = await open(['scan 10.pdf', 'Scan 2.pdf', 'Política larga.pdf']);
  await expect(fileNames(panel)).toHaveText(['Política larga.pdf', 'Scan 2.pdf', 'scan 10.pdf']);
  await button(panel, 'Size (bytes)').click();
  await expect(fileNames(panel)).toHaveText(['Scan 2.pdf', 'scan 10.pdf', 'Política larga.pdf']);
  await panel.getByLabel('Filter files').fill('politica');
  await expect(fileNames(panel)).toHaveText(['Política larga.pdf']);
  await expect(panel.getByRole('row').last()).toContainText(practice.member.username);
  await page.reload();
  await expect(fileNames(panel)).toHaveText(['Política larga.pdf']);
  expect(new URL(page.url()).search).toBe('?clientSort=size');
  await page.getByRole('link', { name: 'Assessments' }).click();
  await expect(page.getByText('Your online assessments are coming soon!')).toBeVisible();
  await open(['later.txt']);
  await expect(fileNames(panel)).toHaveCount(4);
  await practice.member.files.upload('latest.txt');
  page.regainFocus();
  await expect(fileNames(panel)).toHaveCount(5);
});

test('two requests that are answered with files of one name keep both, and archiving takes the buttons away', async () => {
  const admin = await stack.as('admin');
  const documents = [{ name: 'Lease' }, { name: 'Policy' }];
  await admin.ok('POST', `/api/requests/${practice.clientGroup}`, { documents });
  await page.goto('/requests');
  for (const { name } of documents) {
    const request = page.getByRole('listitem', { name });
    await request.locator('input[type=file]').setInputFiles(file('scan.pdf', name));
    await expect(request).toContainText('Awaiting review');
  }
  const read = (name) => practice.member.files.read(name);
  expect([await read('scan.pdf'), await read('scan (2).pdf')]).toEqual(['Lease', 'Policy']);

  await admin.ok('PUT', `/api/users/practices/${practice.clientGroup}`, { archived: true });
  await page.reload();
  await expect(page.getByText('This practice is archived.')).toBeVisible();
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['scan.pdf', 'scan (2).pdf']);
  const panel = await open();
  await expect(panel.getByRole('button', { name: /Upload Selected|Delete Selected/ })).toHaveCount(0);
});

test('someone in two practices gets a switcher, and someone in none is told so', async () => {
  const admin = await stack.as('admin');
  const other = await stack.newPractice();
  await other.member.files.upload('other.txt');
  await practice.member.files.upload('own.txt');
  const path = `/api/users/users/${practice.member.username}/groups`;
  await admin.ok('POST', `${path}/${other.groups[1]}`);
  await page.goto('/documents');
  for (const [{ clientGroup }, name] of [
    [other, 'other.txt'],
    [practice, 'own.txt'],
  ]) {
    await page.getByLabel('Practice', { exact: true }).selectOption(clientGroup);
    await expect(fileNames(uploads(page))).toHaveText([name]);
  }
  await page.getByRole('link', { name: 'Assessments' }).click();
  await open();
  await expect(fileNames(uploads(page))).toHaveText(['own.txt']);
  for (const { groups } of [other, practice]) await admin.ok('DELETE', `${path}/${groups[1]}`);
  await button(uploads(page), 'Refresh').click();
  await expect(page.getByText('Your account is not linked to a practice yet.')).toBeVisible();
});

test('a change of access never moves the screen to another practice', async () => {
  const panel = await open(['own.txt']);
  const admin = await stack.as('admin');
  const path = `/api/users/users/${practice.member.username}/groups`;
  await admin.ok('POST', `${path}/client_harbor`);
  page.regainFocus();
  await expect(page.getByLabel('Practice', { exact: true })).toHaveValue(practice.clientGroup);
  await admin.ok('DELETE', `${path}/${practice.groups[1]}`);
  page.regainFocus();
  await expect(page.getByText('Choose the practice whose documents you want')).toBeVisible();
  await expect(panel).toBeHidden();
});

test('a download gives the current version, though the list is older', async () => {
  const panel = await open(['policy.doc']);
  await practice.member.files.upload('policy.doc', 'newer');
  expect((await downloaded(page, button(panel, 'policy.doc'))).bytes().toString()).toBe('newer');
  await expect(panel.getByText('version 2')).toBeVisible();
});

test('an upload claims neither failure nor success that it cannot know, and sign-out does not hide it', async () => {
  const panel = await open();
  page.route(
    STORAGE,
    async (route) => {
      await fetch(route.request().url(), { method: 'PUT', body: 'a.txt' });
      await route.abort();
    },
    { times: 1 },
  );
  page.route(/documentsconfirm/, (route) => route.abort(), { times: 3 });
  await upload(panel, [file('a.txt')]);
  await expect(panel.getByText('We could not check whether it arrived.')).toBeVisible();
  page.route(/documentsuploadmany/, (route) => route.abort(), { times: 3 });
  await button(panel, 'Retry a.txt').click();
  await expect(panel.getByText('Uploading started')).toBeVisible();
  await expect(panel.getByText('Upload failed')).toBeVisible();
  await expect(panel.getByText('We could not check whether it arrived.')).toBeVisible();
  await button(page, 'Sign Out').click();
  await button(page.getByRole('dialog', { name: 'Some of your work was not saved' }), 'Stay signed in').click();
  await practice.member.files.remove(['a.txt']);
  await button(panel, 'Retry a.txt').click();
  await expect(panel.getByText('An earlier try arrived and was then deleted.')).toBeVisible();
  await button(panel, 'Retry a.txt').click();
  await expect(panel.getByText('Upload completed')).toBeVisible();
  expect(await practice.member.files.names()).toEqual(['a.txt']);
});

test('a filter ignores accents and reads labels, and a loose file joins the label that is shown', async () => {
  await panelOf(practice.member, 'client', practice.clientGroup).send('consent.pdf', { Label: 'Patients/José' });
  const panel = await open(['other.txt']);
  await expect(button(panel, 'Restrict')).toBeHidden();
  await panel.getByLabel('Filter files').fill('jose');
  await expect(fileNames(panel)).toHaveText(['consent.pdf']);
  await panel.getByLabel('Filter files').fill('');
  await panel.getByLabel('Filter by label').selectOption('Patients');
  await upload(panel, [file('new.pdf')]);
  await expect(panel.getByLabel('Select Patients/new.pdf')).toBeVisible();
  await expect(fileNames(panel)).toHaveText(['consent.pdf', 'new.pdf']);
});

test('an owner uploads as restricted, and lifts the restriction later', async () => {
  const owner = await stack.newMember(practice.clientGroup, 'owner');
  await openAs(page, owner.username, '/documents');
  const panel = uploads(page);
  await panel.getByLabel('Choose Files or Drag and Drop Here').setInputFiles([file('payroll.pdf')]);
  await panel.getByLabel('Restricted: owners and the firm only').check();
  await button(panel, 'Upload Selected Files').click();
  await expect(panel.getByText('Upload completed')).toBeVisible();
  expect(await practice.member.files.names()).toEqual([]);
  await panel.getByLabel('Select payroll.pdf').check();
  await button(panel, 'Lift restriction').click();
  await button(page.getByRole('dialog'), 'Lift restriction').click();
  await expect(panel.getByText('Lifted the restriction of 1 file.')).toBeVisible();
  expect(await practice.member.files.names()).toEqual(['payroll.pdf']);
});

test('a contributor’s screen has their own uploads and nothing else', async () => {
  await practice.member.files.upload('theirs.pdf');
  const contributor = await stack.newMember(practice.clientGroup, 'contributor');
  await openAs(page, contributor.username, '/documents');
  await upload(uploads(page), [file('mine.pdf')]);
  await expect(fileNames(uploads(page))).toHaveText(['mine.pdf']);
  await expect(delivered(page)).toBeHidden();
  for (const name of ['Label', 'Restrict', 'Choose a folder']) await expect(button(page, name)).toBeHidden();
});

import { expect, test } from 'vitest';
import { newAnalysis, newAssessment, newEarlier, newTemplate } from '../../support/assessments';
import { button, region } from '../../support/page-helpers';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack } from '../../support/stack';

const stack = await testStack();
const admin = await stack.as('admin');
const template = await newTemplate(admin, [{ threat: 'A laptop is stolen' }, {}, { category: 'Monitoring' }]);
const dialog = (page) => page.getByRole('dialog');

async function start() {
  const practice = await stack.newPractice();
  const desk = await stack.newMember(practice.clientGroup, 'contributor');
  const assessment = await newAssessment(admin, practice, template);
  const open = async (username, rest = '') => {
    const page = newPage(stack);
    await openAs(page, username, `/assessments?id=${assessment.id}${rest}`);
    return page;
  };
  return { ...practice, ...assessment, desk, open };
}

test('a manager gives a section to someone, and takes one question back', async () => {
  const { open, member, desk, contents, questionIds } = await start();
  const page = await open(member.username);
  await button(page, 'Give this section to someone').click();
  await expect(dialog(page).getByRole('option', { name: /Contributor/ })).toHaveCount(1);
  await dialog(page).getByLabel('Given to').selectOption(desk.sub);
  await button(dialog(page), 'Give').click();
  const card = region(page, 'Is item 2 in place?');
  await expect(card).toContainText('Given to');
  await button(card, 'Change who has it').click();
  await dialog(page).getByLabel('Given to').selectOption('');
  await button(dialog(page), 'Take back').click();
  await expect(button(card, 'Give to someone')).toBeVisible();
  expect((await contents()).given).toMatchObject([{ categoryId: questionIds[0] }]);
});

test('the address in To Do shows a person’s questions from every section', async () => {
  const { open, member, desk, give } = await start();
  await give([0, 2], desk.sub);
  const page = await open(member.username, `&tab=questions&person=${desk.sub}`);
  await expect(region(page, 'Is item 3 in place?')).toBeVisible();
  await expect(region(page, 'Is item 2 in place?')).toHaveCount(0);
});

test('a contributor answers their question and finishes their task, and sees no more', async () => {
  const { open, member, desk, give, answerAll, planPath, read } = await start();
  await answerAll(['no']);
  await give([1], desk.sub);
  await member.ok('PUT', planPath(0), { assignee: desk.sub });
  const page = await open(desk.username);
  await region(page, 'Is item 2 in place?').getByRole('radio', { name: 'Yes', exact: true }).check();
  await expect(page.getByText('All your questions are answered.')).toBeVisible();
  await button(page, 'Mark as done').click();
  await expect(region(page, 'A laptop is stolen')).toContainText('Done');
  await expect(page.getByRole('main')).not.toContainText(/Score|Submit|Draft|Scope|item 1|item 3/);
  expect(await read()).toMatchObject({ answeredCount: 2, findings: [{ status: 'done' }] });
});

test('a manager is not offered to accept a risk, and the firm says who decided', async () => {
  const { open, member, answerAll } = await start();
  await answerAll(['no']);
  const manager = await open(member.username, '&tab=plan');
  await button(manager, 'Update plan').click();
  await expect(dialog(manager)).toContainText('Only an owner');
  await expect(dialog(manager).getByRole('option', { name: 'Risk accepted' })).toHaveCount(0);

  const page = await open('admin', '&tab=plan');
  await button(page, 'Update plan').click();
  await dialog(page).getByLabel('Status').selectOption('accepted');
  await dialog(page).getByLabel('Why is this risk accepted?').fill('It is insured.');
  await dialog(page).getByLabel('Who at the practice decided?').fill('Dr. Lee');
  await button(dialog(page), 'Save plan').click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Dr. Lee. Recorded by Demo Admin');
});

test('our plan points to the risks that an earlier assessment left open', async () => {
  const { open, member, clientGroup } = await start();
  await (await newEarlier(admin, clientGroup)).importRisks('Risk,Level\nThe closet floods,High');
  const page = await open(member.username, '&tab=plan');
  await page.getByRole('link', { name: 'Open that plan' }).click();
  await expect(page.getByRole('heading', { name: 'The closet floods' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Entered by Demo Admin');
  await expect(page.getByRole('main')).not.toContainText(/Signed|Import risks|Remove/);
});

test('in a risk analysis a contributor says what was done, and reads why the firm sent it back', async () => {
  const practice = await stack.newPractice();
  const desk = await stack.newMember(practice.clientGroup, 'contributor');
  const { id, answer, planPath, questionIds } = await newAnalysis(admin, practice, ['laptops-encrypted']);
  await answer(0, { answer: 'no' });
  await admin.ok('PUT', planPath(0), { assignee: desk.sub });
  const page = newPage(stack);
  await openAs(page, desk.username, `/assessments?id=${id}`);
  await button(page, 'Mark as done').click();
  await button(dialog(page), 'Mark as done').click();
  await expect(dialog(page)).toContainText('attach proof or say what was done');
  await dialog(page).getByLabel('What was done?').fill('FileVault is on.');
  await button(dialog(page), 'Mark as done').click();
  await expect(page.getByText('Awaiting verification')).toBeVisible();

  await openAs(page, 'admin', `/client-assessment-management?id=${id}&tab=plan#${questionIds[0]}`);
  await button(page, 'Send back').click();
  await dialog(page).getByLabel('What is still missing?').fill('A screenshot.');
  await button(dialog(page), 'Send back').click();
  await expect(page.getByText('1 sent back')).toBeVisible();
  await openAs(page, desk.username, `/assessments?id=${id}`);
  await expect(page.getByText('A screenshot.')).toBeVisible();
});

test('the firm reviews an analysis made elsewhere for a system that was listed since', async () => {
  const { clientGroup, member } = await stack.newPractice();
  await member.ok('POST', `/api/scope/${clientGroup}/systems`, { name: 'Tablet' });
  const { id } = await newEarlier(admin, clientGroup);
  const page = newPage(stack);
  await openAs(page, 'admin', `/client-assessment-management?id=${id}`);
  await expect(page.getByText('Listed since it was made: Tablet.')).toBeVisible();
  await button(page, 'Record a review').click();
  await page.getByLabel('What did the review find?').fill('The report names it.');
  await button(page, 'Record review').click();
  await expect(page.getByRole('heading', { name: 'Reviews since the analysis' })).toBeVisible();
  await expect(button(page, 'Record a review')).toBeHidden();
});

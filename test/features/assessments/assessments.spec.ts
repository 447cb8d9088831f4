import { newAssessment, newTemplate } from '../../support/assessments';
import {
  downloaded,
  expect,
  expectSound,
  expectSoundAtBothWidths,
  openAs,
  signOut,
  test,
} from '../../support/browser-fixtures';
import { button, escapeAndKeep, region } from '../../support/page-helpers';
import { startProcess } from '../../support/process';
import { officeText, pdfText } from '../../support/read-documents';

const card = (page, number) => region(page, `Is item ${number} in place?`);
const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).check();
const tab = (page, name) => page.getByRole('navigation', { name: 'Assessment' }).getByRole('link', { name }).click();
const dialog = (page) => page.getByRole('dialog');
const allSaved = (page) => expect(page.getByText('All changes saved')).toBeVisible();
const PHOTO = { name: 'Door.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('a photo') };

async function open(page, stack) {
  const admin = await stack.as('admin');
  const practice = await stack.newPractice('Lakeside Clinic');
  const assessment = await newAssessment(admin, practice, await newTemplate(admin, 2));
  await openAs(page, practice.member.username, `/assessments?id=${assessment.id}`);
  const stored = async () => (await assessment.contents()).answers.map(({ answer, note }) => ({ answer, note }));
  return { ...practice, ...assessment, admin, stored };
}

test('from assignment to the downloaded report, and into next year', async ({ page, browser, stack }) => {
  test.slow();
  const { member, clientGroup } = await stack.newPractice('Lakeside Clinic');
  const template = await newTemplate(await stack.as('admin'), [
    { threat: 'A laptop is stolen', gcfNotes: 'Ask about the van.' },
    {},
    { category: 'Monitoring' },
    { category: 'Monitoring', responseType: 'custom', choices: ['Daily', 'Weekly'] },
  ]);
  await member.files.upload('Training log.pdf');
  await openAs(page, member.username, '/assessments');
  await expect(page.getByText('Your online assessments are coming soon!')).toBeVisible();

  const adminContext = await browser.newContext({
    baseURL: stack.address,
    viewport: page.viewportSize(),
    reducedMotion: 'reduce',
  });
  const consultant = await adminContext.newPage();
  await openAs(consultant, 'admin', '/client-assessment-management');
  await button(consultant, 'Assign an assessment').click();
  await consultant.getByLabel('Template').selectOption(template.id);
  await consultant.getByLabel('Due date').fill('2099-03-31');
  await consultant.getByLabel(clientGroup).check();
  await escapeAndKeep(consultant);
  await expectSound(consultant, 'assign');
  await button(dialog(consultant), 'Assign').click();
  await expect(consultant.getByText('Assigned to 1 practice.')).toBeVisible();

  await page.reload();
  await expect(page.getByText('Due Mar 31, 2099')).toBeVisible();
  await page.getByRole('link', { name: 'Start' }).click();
  await choose(card(page, 1), 'No');
  await button(card(page, 1), 'Add a note').click();
  await card(page, 1).getByLabel('Note').fill('Nguyễn ≥ 12 → ✓');
  await choose(card(page, 2), 'Yes');
  await card(page, 2).locator('input[type=file]').setInputFiles(PHOTO);
  await expect(button(card(page, 2), 'Door.jpg')).toBeEnabled();
  await button(card(page, 2), 'Pick a file').click();
  await dialog(page).getByLabel('Training log.pdf').check();
  await expectSound(page, 'pick-evidence');
  await button(dialog(page), 'Attach 1 file').click();
  await page.getByRole('link', { name: 'Next: Monitoring' }).click();
  await choose(card(page, 3), 'Not applicable');
  await expect(page.getByText('1 answer not saved.')).toBeVisible();
  await page.getByLabel('Why does this not apply?').fill('We have no server.');
  await choose(card(page, 4), 'Weekly');
  await allSaved(page);
  await expect(page.getByText('4 of 4 answered')).toBeVisible();
  await button(page, 'Finish and submit').click();
  await button(dialog(page), 'Submit').click();
  await expect(page.getByText('The answers are locked meanwhile.')).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(0);

  await consultant.getByRole('link', { name: template.name }).click();
  await expect(card(consultant, 1)).toContainText('Ask about the van.');
  expect((await downloaded(consultant, button(card(consultant, 2), 'Door.jpg'))).bytes().toString()).toBe('a photo');
  await button(card(consultant, 2), 'Comment').click();
  await dialog(consultant).getByLabel('Comment', { exact: true }).fill('The log ends in May.');
  await button(consultant, 'Save comment').click();
  await button(consultant, 'Return to practice').click();
  await expect(dialog(consultant)).toContainText('They will see your comments on 1 question.');
  await button(dialog(consultant), 'Return').click();
  await expect(consultant.getByText('Returned for another look.')).toBeVisible();

  await page.reload();
  await page.getByRole('link', { name: 'See 1 comment' }).click();
  await expect(card(page, 2)).toContainText('The log ends in May.');
  await choose(card(page, 2), 'Partly');
  await allSaved(page);
  await expectSound(page, 'returned');
  await button(page, 'Submit for review').click();
  await button(dialog(page), 'Submit').click();
  await expect(dialog(page)).toHaveCount(0);

  await consultant.reload();
  await tab(consultant, 'Risks and plan');
  const theft = consultant.getByRole('listitem', { name: 'A laptop is stolen' });
  await button(theft, 'Rate').click();
  await dialog(consultant).getByLabel('Impact').selectOption('high');
  await button(consultant, 'Save finding').click();
  await expect(dialog(consultant).getByRole('alert')).toContainText('Give a reason');
  await dialog(consultant).getByLabel('Reason').fill('It holds every chart.');
  await expectSound(consultant, 'rate-finding');
  await button(consultant, 'Save finding').click();
  await expect(theft).toContainText('High risk');
  await button(consultant, 'Change title or due date').click();
  await dialog(consultant).getByLabel('Title').fill('Another title');
  await button(dialog(consultant), 'Cancel').click();
  await button(consultant, 'Discard').click();
  const draft = await downloaded(consultant, button(consultant, 'Draft report'));
  expect(await pdfText(draft.bytes())).toContain('DRAFT');
  await button(consultant, 'Finalize').click();
  await expectSound(consultant, 'finalize');
  await button(consultant, 'Sign and finalize').click();
  await expect(consultant.getByText('Signed by Demo Admin')).toBeVisible({ timeout: 30_000 });

  await page.reload();
  const report = await pdfText((await downloaded(page, button(page, 'Report (PDF)'))).bytes());
  for (const text of ['Lakeside Clinic', '25%', 'Nguyễn ≥ 12 → ✓', 'Door.jpg', 'It holds every chart.'])
    expect(report).toContain(text);
  expect(report).not.toMatch(/DRAFT|the van/);
  await tab(page, 'Risks and plan');
  await button(page.getByRole('listitem', { name: 'A laptop is stolen' }), 'Update plan').click();
  await dialog(page).getByLabel('Owner').fill('Office manager');
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ ...PHOTO, name: 'Receipt.jpg' });
  await expect(dialog(page).getByRole('list', { name: 'Proof' })).toContainText('Receipt.jpg');
  await expectSound(page, 'plan-dialog');
  await button(page, 'Save plan').click();
  await expect(dialog(page)).toHaveCount(0);
  expect(officeText((await downloaded(page, button(page, 'Export to Excel'))).bytes())).toContain('Receipt.jpg');

  await button(consultant, 'Start next year’s').click();
  await dialog(consultant).getByLabel('Due date').fill('2099-12-31');
  await escapeAndKeep(consultant);
  await button(dialog(consultant), 'Start').click();
  await expect(consultant.getByText('0 of 4 answered')).toBeVisible();
  await button(card(consultant, 1), 'Still true').click();
  await allSaved(consultant);
  await expectSound(consultant, 'rolled-over');
  await choose(card(consultant, 2), 'Yes');
  await allSaved(consultant);
  await tab(consultant, 'Results');
  await expect(consultant.getByText('1 finding resolved, 1 remaining, 0 new.')).toBeVisible();
  await consultant.getByText('Resolved (1)').click();
  await expect(consultant.getByRole('list', { name: 'Resolved' })).toContainText('Closed by this year’s answer');
  await expectSoundAtBothWidths(consultant, 'comparison', [1280]);
  await adminContext.close();
});

test('answers given offline catch up, and leaving is warned of meanwhile', async ({ page, context, stack }) => {
  const { contents, questionIds } = await open(page, stack);
  await choose(card(page, 1), 'No');
  await allSaved(page);
  await context.setOffline(true);
  await card(page, 2).locator('input[type=file]').setInputFiles(PHOTO);
  await expect(page.getByText('1 answer not saved yet.')).toBeVisible();
  await button(page, 'Submit for review').click();
  await expect(dialog(page)).toContainText('1 answer with a change or a file that is not saved yet.');
  await button(dialog(page), 'Cancel').click();
  await choose(card(page, 1), 'Yes');
  await expect(card(page, 1)).toContainText('Not saved yet');
  await expectSoundAtBothWidths(page, 'offline', []);
  await button(page, 'Draft report').click();
  await expect(page.getByText('The draft could not be made. Some answers are not saved yet')).toBeVisible();
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await page.getByRole('link', { name: 'All assessments' }).click();
  await expect(page.getByText('You have answers that are not saved yet.')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('You have answers that are not saved yet.')).toBeHidden();
  const { answers } = await contents();
  expect(questionIds.map((id) => answers.find(({ categoryId }) => categoryId === id))).toMatchObject([
    { answer: 'yes' },
    { evidence: [{ fileName: 'Door.jpg' }] },
  ]);
});

test('the clashes, a second assignment and an archived assessment are accessible and fit', async ({ page, stack }) => {
  const admin = await stack.as('admin');
  const practice = await stack.newPractice('Twice Clinic');
  const template = await newTemplate(admin, 2);
  const assessment = await newAssessment(admin, practice, template);
  await openAs(page, practice.member.username, `/assessments?id=${assessment.id}`);
  const theirsFirst = (body) => async (route) => {
    await admin.ok('PUT', new URL(route.request().url()).pathname, body);
    await route.continue();
  };
  await page.route('**/answers/*', theirsFirst({ answer: 'no', note: 'I checked today.' }), { times: 1 });
  await choose(card(page, 1), 'Yes');
  await expect(card(page, 1).getByRole('alert')).toContainText('Their answer');
  await expectSoundAtBothWidths(page, 'clash', [1280]);
  await button(page, 'Keep theirs').click();

  await tab(page, 'Risks and plan');
  await button(page, 'Update plan').click();
  await dialog(page).getByLabel('Owner').fill('Nurse');
  await dialog(page).getByLabel('Due date').fill('2020-01-31');
  await page.route('**/plan/*', theirsFirst({ owner: 'Doctor', action: 'Lock it.' }), { times: 1 });
  await button(page, 'Save plan').click();
  await expect(dialog(page)).toContainText('Their owner');
  await expectSoundAtBothWidths(page, 'plan-clash', []);

  await openAs(page, 'admin', `/adminpractice?client=${practice.clientGroup}`);
  await button(page, 'Assign an assessment').click();
  await page.getByLabel('Template').selectOption(template.id);
  await expect(button(page, 'Assign again')).toBeEnabled();
  await expectSoundAtBothWidths(page, 'assign-again', []);

  await admin.ok('PUT', `/api/users/practices/${practice.clientGroup}`, { archived: true });
  await page.goto(`/client-assessment-management?id=${assessment.id}`);
  await expect(page.getByText('This practice is archived.')).toBeVisible();
  await expect(card(page, 1)).toBeVisible();
  await expectSoundAtBothWidths(page, 'archived-assessment', []);
});

test('signing out first sends what was just typed', async ({ page, stack }) => {
  const { stored } = await open(page, stack);
  await choose(card(page, 1), 'Not applicable');
  await page.getByLabel('Why does this not apply?').fill('Last words');
  await signOut(page);
  expect(await stored()).toEqual([{ answer: 'na', note: 'Last words' }]);
});

test('the demo has a practice halfway and a final report, sound on a desktop and a phone', async ({ page }) => {
  test.slow();
  const demo = await startProcess({ DEMO_DATA: 'true' });
  const look = (name) => expectSoundAtBothWidths(page, name);
  try {
    await openAs(page, 'sunrise-manager', '/assessments', demo.address);
    await expect(page.getByText('In progress')).toBeVisible();
    await look('assessments');
    await page.getByRole('link', { name: 'Continue' }).click();
    await page.getByRole('navigation', { name: 'Sections' }).getByRole('link').first().click();
    await expect(page.getByRole('heading', { name: 'Steps Before the Questions' })).toBeFocused();
    await look('questions');
    await signOut(page);

    await openAs(page, 'admin', '/admindashboard', demo.address);
    await expect(page.getByRole('row').filter({ hasText: 'Sunrise' })).toContainText(/% done.*None final/);
    await expectSoundAtBothWidths(page, 'dashboard-scores', []);
    await page.goto(`${demo.address}/client-assessment-management`);
    const final = page.getByRole('row').filter({ hasText: 'Harbor' });
    await expect(final).toContainText('Final');
    await look('client-assessments');
    await final.getByRole('link').click();
    await expect(region(page, 'Heat map')).toBeVisible();
    await look('results');
    await tab(page, 'Risks and plan');
    await expect(page.getByRole('heading', { name: /Encrypt what holds patient information/ })).toBeVisible();
    await look('risks');
    await tab(page, 'Scope');
    await expect(page.getByText('Imaging server').last()).toBeVisible();
    await look('signed-scope');
  } finally {
    await page.goto('/robots.txt');
    await demo.remove();
  }
});

import { expect, expectSound, expectSoundAtBothWidths, openAs, test } from '../../support/browser-fixtures';
import { button, discardQuestion, region } from '../../support/page-helpers';

test("the flyer's form sends an enquiry, and both it and the admin's list are accessible and fit", async ({
  page,
  stack,
}) => {
  await page.goto('/hipaa');
  const form = page.getByRole('form', { name: 'Enquiry' });
  const check = region(page, 'Can you answer yes to all seven?');
  await check.getByLabel('backup').check();
  await form.getByLabel('Your name').fill('<b>Front</b> Desk');
  await form.getByLabel('Email').fill('desk@');
  await check.getByRole('link', { name: 'Go through this with us' }).click();
  await expect(discardQuestion(page)).toBeHidden();
  await button(form, 'Send request').click();
  await expect(form.getByLabel('Email')).toBeFocused();
  await expectSound(page, 'flyer-filled');
  await form.getByLabel('Email').fill('desk@example.com');
  await button(form, 'Send request').click();
  await expect(page.getByText('We will reply to desk@example.com.')).toBeVisible();

  await stack.anonymous.ok('POST', '/api/enquiries', {
    kind: 'newsletter',
    name: 'A Reader',
    email: 'reader@example.com',
  });
  await openAs(page, 'admin', '/adminenquiries');
  await expect(page.getByRole('list', { name: 'Enquiries' })).toContainText(/A Reader.*Front.*Not ticked/);
  await expectSoundAtBothWidths(page, 'enquiries');
});

import { button, expect, expectSoundAtBothWidths, openAs, test } from '../../support/browser-fixtures';
import { newBreach, WORDING } from './papers-client';
import { PATH, shareVendor, VENDOR_FACTS } from './vendor-breach-client';

test('a letter is worded, read and finished, and a vendor’s breach is logged, on screens that fit', async ({
  page,
  stack,
}) => {
  const practice = await newBreach(stack);
  const { clientGroup, incident, papers } = practice;
  const practices = [practice, await stack.newPractice('Birch Pediatrics')];
  const consultant = await stack.newConsultant(practices.map((each) => each.clientGroup));
  const dialog = page.getByRole('dialog');
  await papers.word({ ...WORDING, happened: '' });

  await openAs(page, consultant.username, `/incidents/${incident.id}?client=${clientGroup}`);
  await page.getByRole('button', { name: /Letter to patients, English/ }).click();
  await expect(dialog).toContainText('[Missing: what happened]', { timeout: 60_000 });
  await expectSoundAtBothWidths(page, 'papers-gap');
  await button(dialog, 'Edit the wording').click();
  await dialog.getByLabel('What happened').fill(WORDING.happened);
  await expectSoundAtBothWidths(page, 'papers-wording');
  await button(dialog, 'Save').click();
  await button(dialog, 'Finish').click();
  await expect(dialog).toContainText('Finished on');
  await expect(dialog).toContainText('stolen from a parked car');
  await button(dialog, 'Close').click();
  await expectSoundAtBothWidths(page, 'papers');

  const { listingId } = await shareVendor(stack, practices);
  await consultant.ok('POST', PATH, { ...VENDOR_FACTS, listingId });
  await page.goto('/vendors');
  await page.getByText('What happened, and where it is logged').click();
  await expectSoundAtBothWidths(page, 'vendor-breaches');
  await button(page, 'Correct').click();
  await expectSoundAtBothWidths(page, 'vendor-breach-record', [375]);
  await button(dialog, 'Cancel').click();
  await button(page, 'Log it at practices').click();
  await expectSoundAtBothWidths(page, 'vendor-breach-practices', [375]);
  await button(dialog, 'Log it at 2 practices').click();
  await expect(page.getByText('Logged at 2 practices')).toBeVisible();
});

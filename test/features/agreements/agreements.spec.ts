import { addDays, officeDay } from '../../../shared/site/calendar';
import { button, downloaded, expect, expectSoundAtBothWidths, openAs, test } from '../../support/browser-fixtures';
import { pdfText } from '../../support/read-documents';
import { agreementsAt, approveAgreement, newAgreements } from './agreements-client';

test('a vendor signs without an account, and the screens are accessible and fit', async ({ page, stack }) => {
  const practice = await newAgreements(stack, 'Lakeside Family Medicine');
  await approveAgreement(stack, practice.clientGroup, practice.member);
  const vendor = await practice.add('Henry Schein, Inc.', { service: 'Practice software', baaSigned: 'no' });
  await practice.attach(await practice.add('Bay Billing'), '2024-03-04', addDays(officeDay(), 20), 'Bay BAA.txt');
  await practice.send(await practice.add('Gulf Shredding', { service: 'Shredding' }), { email: 'ann@gulf.example' });
  await practice.add('Zephyr IT', { service: 'IT support', baaSigned: 'yes' });

  await page.goto((await practice.link(vendor)).url);
  await page.getByLabel('Your full name').fill('Dana Whitfield');
  await page.getByLabel('Your title').fill('General Counsel');
  await page.getByLabel('I have the authority').check();
  await expectSoundAtBothWidths(page, 'agreement-sign');
  await page.context().setOffline(true);
  await button(page, 'Sign the agreement').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.context().setOffline(false);
  await button(page, 'Sign the agreement').click();
  const copy = await downloaded(page, button(page, 'Download the signed PDF'));
  expect(await pdfText(copy.bytes())).toContain('General Counsel');
  await page.reload();
  await expect(page.getByText('This agreement is signed')).toBeVisible();
  await expectSoundAtBothWidths(page, 'agreement-signed');

  await openAs(page, practice.member.username, '/agreements');
  for (const index of [0, 1]) await page.getByText('1 agreement on record').nth(index).click();
  await expect(button(page, 'Strike')).toHaveCount(2);
  await expectSoundAtBothWidths(page, 'agreements');
  await button(page, 'Attach signed').first().click();
  await expectSoundAtBothWidths(page, 'agreement-attach');
  await button(page, 'Cancel').click();
  await button(page, 'Send again').click();
  await expectSoundAtBothWidths(page, 'agreement-send');
  await button(page, 'Cancel').click();

  const admin = await stack.as('admin');
  for (const name of ['Patterson Dental', 'Paterson Dental, Inc.']) {
    const { clientGroup } = await stack.newPractice(`${name.length} Oaks Dentistry`);
    await agreementsAt(stack, clientGroup, admin).add(name, { service: 'Imaging software', baaSigned: 'yes' });
  }
  await openAs(page, 'admin', '/vendors');
  await page.getByRole('button', { name: /Patterson Dental/ }).click();
  await expectSoundAtBothWidths(page, 'vendors');
});

import { officeDay } from '../../../shared/site/calendar';
import { button, expect, expectSoundAtBothWidths, openAs, region, test } from '../../support/browser-fixtures';
import { scriptKilobytes } from '../../support/script-size';
import { staffClient } from '../workforce/staff-client';
import { newIncidents } from './incidents-client';

test('a concern comes by link in Spanish, and a manager logs a stolen laptop', async ({ page, stack }) => {
  const { clientGroup, member, ok, list } = await newIncidents(stack, 'Lakeside Family Medicine');
  const laptop = { name: 'Front desk laptop', encrypted: 'no', patientRecords: 1240, custodian: 'Ana Ruiz' };
  await member.ok('POST', `/api/scope/${clientGroup}/systems`, laptop);
  const staff = staffClient(member, clientGroup);
  const { url } = await staff.link(await staff.add({ name: 'Ana Ruiz', language: 'es' }));

  const report = page.getByRole('link', { name: 'Reportar un problema' });
  expect((await scriptKilobytes(page, url, report)).kilobytes).toBeLessThan(150);
  await report.click();
  await button(page, 'Enviar el reporte').click();
  await expect(page.getByText('Cuente qué pasó')).toBeVisible();
  await page.getByLabel('¿Qué pasó?').fill('Un fax llegó al número equivocado.');
  await expectSoundAtBothWidths(page, 'my-concern');
  await button(page, 'Enviar el reporte').click();
  await expect(page.getByRole('heading', { name: 'Recibimos su reporte' })).toBeVisible();
  await page.goBack();
  await page.goForward();
  await expect(page.getByLabel('¿Qué pasó?')).toHaveValue('');

  await openAs(page, member.username, '/incidents');
  await button(page, 'Log an incident').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('Laptop stolen from a car');
  await dialog.getByLabel('Kind').selectOption('theft');
  await dialog.getByLabel('What happened').fill('The window was broken outside the pharmacy, and the bag was gone.');
  await dialog.getByRole('checkbox', { name: 'Front desk laptop' }).check();
  await expect(dialog).toContainText('Records of 1,240 patients');
  await expectSoundAtBothWidths(page, 'incident-form');
  await button(dialog, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Laptop stolen from a car' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The inventory on' })).toContainText('Not encrypted');

  const [{ id }] = await list();
  await ok('POST', '/actions', {
    action: 'Encrypt every laptop',
    owner: 'Our IT company',
    incidentIds: [id],
    dueDate: officeDay(),
  });
  await button(page, 'Add a note').click();
  await dialog.getByLabel('What was done or learned').fill('Reported it to the police.');
  await button(dialog, 'Add note').click();
  await expect(region(page, 'Timeline').getByRole('listitem').last()).toContainText('Reported it to the police.');
  await expectSoundAtBothWidths(page, 'incident');

  await page.getByRole('link', { name: 'All incidents' }).click();
  await expect(page.getByRole('link', { name: 'Un fax llegó' })).toBeVisible();
  await expectSoundAtBothWidths(page, 'incidents');

  const desk = await stack.newMember(clientGroup, 'contributor');
  await button(page, 'Give Encrypt every laptop to someone').click();
  await dialog.getByLabel('Given to').selectOption(desk.sub);
  await expectSoundAtBothWidths(page, 'give-action');
  await button(dialog, 'Save').click();
  await expect(dialog).toHaveCount(0);
  await openAs(page, desk.username, '/corrective-actions');
  await expect(region(page, 'Given to you')).toContainText('Encrypt every laptop');
  await expectSoundAtBothWidths(page, 'own-actions');
});

import { expect, openAs, test } from '../../support/browser-fixtures';
import { button, discardQuestion } from '../../support/page-helpers';
import { scriptKilobytes } from '../../support/script-size';

test("a practice's home and the profile screen each fetch at most 200 kB of gzipped JavaScript", async ({ page }) => {
  await openAs(page, 'harbor-doctor', '/robots.txt');
  const screens = {
    '/practice-home': page.getByRole('heading', { name: 'What to do next' }),
    '/signedin': page.getByLabel('First name'),
  };
  for (const [path, ready] of Object.entries(screens)) {
    const { kilobytes } = await scriptKilobytes(page, path, ready);
    console.log(`${path} fetched ${kilobytes} kB.`);
    expect(kilobytes).toBeGreaterThan(60);
    expect(kilobytes).toBeLessThanOrEqual(200);
  }
});

test('a link and Back ask before they drop edits', async ({ page }) => {
  await openAs(page, 'sunrise-manager', '/todo');
  await page.getByTitle('Your Profile').click();
  const city = page.getByLabel('City');
  await city.fill('Hialeah');
  for (const leave of [() => page.getByRole('link', { name: 'See what needs doing' }).click(), () => page.goBack()]) {
    await leave();
    await button(discardQuestion(page), 'Cancel').click();
    await expect(page).toHaveURL('/signedin');
    await expect(city).toHaveValue('Hialeah');
  }
  await page.goBack();
  await button(discardQuestion(page), 'Discard').click();
  await expect(page).toHaveURL('/todo');
  await expect(city).toBeHidden();
});

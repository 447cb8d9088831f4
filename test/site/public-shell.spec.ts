import { site } from '../../shared/site/site-config';
import { expect, expectSound, expectSoundAtBothWidths, openAs, test } from '../support/browser-fixtures';
import { button, region } from '../support/page-helpers';

/** Opens a page, and waits until its first script has run. */
async function visit(page, path) {
  await Promise.all([page.waitForResponse('**/api/analytics'), page.goto(path)]);
}

test('a submenu opens by hover, click and keyboard, and the hamburger takes over at 1023 px', async ({ page }) => {
  await visit(page, '/');
  const nav = page.getByRole('navigation', { name: 'Main' });
  const [menu, link] = [nav.getByText('Compliance and CyberSecurity'), nav.getByRole('link', { name: 'PCI' })];
  await menu.hover();
  await expect(link).toBeVisible();
  await page.getByRole('heading', { level: 1 }).hover({ position: { x: 5, y: 100 } });
  await expect(link).toBeHidden();
  await menu.click();
  await page.mouse.move(900, 700);
  await expect(link).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(link).toBeHidden();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveTitle('PCI Compliance | GCF');
  await expect(link).toBeHidden();

  await page.setViewportSize({ width: 1024, height: 800 });
  await expect(button(page, 'Menu')).toBeHidden();
  const contacts = page.getByRole('banner').locator('a[href^="tel:"]:visible, a[href^="mailto:"]:visible');
  await expect(contacts).toHaveText([site.phoneDisplay, site.email]);
  await page.setViewportSize({ width: 1023, height: 800 });
  await expect(contacts).toHaveText([site.phoneDisplay, site.email]);
  await expect(menu).toBeHidden();
  await button(page, 'Menu').click();
  await menu.click();
  await expectSound(page, 'menu');
  await nav.getByRole('link', { name: 'Ransomware' }).click();
  await expect(menu).toBeHidden();
  await page.getByRole('link', { name: 'Contact us now for a free consultation' }).click();
  await expect(page).toHaveURL('/contact');
});

test('the banner loops in 20 s, can be paused, stands still for reduced motion and leads to the newsletters', async ({
  page,
}) => {
  await visit(page, '/');
  await expect(page.getByRole('contentinfo')).toContainText(`© ${new Date().getFullYear()} ${site.name}`);
  const track = page.getByTestId('banner-track');
  await expect(track).toHaveText(/^\D*proposed\D*$/);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // The pointer starts in the corner, over the banner, and that pauses it.
  await page.mouse.move(5, 500);
  await expect(track).toHaveCSS('animation-duration', '20s');
  await expect(track).toHaveCSS('animation-play-state', 'running');
  await button(page, 'Pause the banner').click();
  await expect(track).toHaveCSS('animation-play-state', 'paused');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(track).toHaveCSS('animation-name', 'none');
  await page.getByRole('link', { name: site.bannerText }).click();
  await expect(page).toHaveURL('/notifications');
});

test('without a widget address, remote assistance offers phone and e-mail', async ({ page }) => {
  await visit(page, '/');
  await button(page, 'Request Remote Assistance').click();
  await expect(page.locator('#remote-assistance').getByRole('link')).toHaveText([site.phoneDisplay, site.email]);
  await expectSound(page, 'remote-assistance');
  await button(page, 'Request Remote Assistance').click();
  await expect(page.locator('#remote-assistance')).toBeEmpty();
});

test('the account pages lead into the hosted flows', async ({ page }) => {
  await visit(page, '/createaccount');
  await button(page, 'Sign in or create an account').click();
  await expect(page.getByRole('link', { name: 'Create an account' })).toBeVisible();
  await visit(page, '/forgotpassword');
  await button(page, 'Reset my password').click();
  await expect(page).toHaveURL(/\/forgotPassword\?.*code_challenge=/);
});

test('newsletters load, or say that they did not, and open in a new tab', async ({ page }) => {
  await page.route('**/index.json', (route) => route.abort(), { times: 1 });
  await visit(page, '/');
  // Once React has taken over, the page is drawn in the browser and fetches the manifest.
  await button(page, 'Request Remote Assistance').click();
  await expect(page.locator('#remote-assistance')).not.toBeEmpty();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Newsletters' }).click();
  const sidebar = page.getByRole('complementary', { name: 'Monthly Newsletters' });
  await button(sidebar, 'Try again').click();
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    sidebar.getByRole('link', { name: 'December 2026' }).click(),
  ]);
  await expect(tab.getByRole('heading', { level: 1 })).toHaveText('The proposed Security Rule update');
});

test('a contact link counts its click and opens after 200 ms, though counting fails', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/hipaa');
  await page.route('**/api/analytics', (route) => route.abort());
  await page.evaluate(() => {
    window.opened = [];
    navigation.addEventListener('navigate', (event) => {
      window.opened.push(event.destination.url);
      event.preventDefault();
    });
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  const [sent] = await Promise.all([
    page.waitForRequest('**/api/analytics'),
    page.getByRole('link', { name: `Call ${site.phoneDisplay}` }).click(),
  ]);
  expect(sent.postDataJSON()).toEqual({
    event: 'click',
    path: '/hipaa',
    category: 'hipaa_link',
    label: 'phone',
    link: `tel:${site.phone}`,
  });
  await page.clock.runFor(199);
  expect(await page.evaluate(() => window.opened)).toEqual([]);
  await page.clock.runFor(1);
  expect(await page.evaluate(() => window.opened)).toEqual([`tel:${site.phone}`]);
});

test('each navigation is counted, without a token, and an admin sees the counts', async ({ page, stack }) => {
  await stack.anonymous.ok('POST', '/api/analytics', {
    event: 'click',
    path: '/notifications',
    category: 'notification_link',
    label: 'text',
  });
  await Promise.all([page.waitForResponse('**/api/analytics'), openAs(page, 'admin', '/signedin')]);
  const [sent] = await Promise.all([
    page.waitForResponse('**/api/analytics'),
    page.getByRole('link', { name: 'Privacy notice' }).click(),
  ]);
  expect([sent.request().postDataJSON(), sent.request().headers().authorization]).toEqual([
    { event: 'page_view', path: '/privacy' },
    undefined,
  ]);
  await page.goto('/adminanalytics');
  await expect(region(page, 'By page').getByRole('row', { name: /^\/privacy \d+$/ })).toBeVisible();
  await expect(page.getByText('Text from /notifications')).toBeVisible();
  await expectSoundAtBothWidths(page, 'analytics');
  await page.getByRole('combobox', { name: 'Page' }).selectOption('/privacy');
  await expect(region(page, 'By page').locator('tbody tr')).toHaveCount(1);
});

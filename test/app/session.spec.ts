import { TOTP } from 'otpauth';
import { DEMO_PASSWORD } from '../../infra/local/demo-accounts';
import {
  expect,
  expectSound,
  largeFile,
  openAs,
  openLogin,
  signIn,
  signInButton,
  signOut,
  slowUploads,
  test,
} from '../support/browser-fixtures';
import { button, fillProfile, upload, uploads } from '../support/page-helpers';
import { startProcess } from '../support/process';
import { scriptKilobytes } from '../support/script-size';

const tokenKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /Token$/.test(key)));
const idleFor = (page, minutes) =>
  page.evaluate((ms) => localStorage.setItem('gcf.lastActivity', String(Date.now() - ms)), minutes * 60_000);

test('guards send a visitor home, and someone without the role to their profile', async ({ page }) => {
  await page.goto('/documents');
  await expect(page).toHaveURL('/');
  await openAs(page, 'pending', '/documents');
  await expect(page).toHaveURL('/signedin');
  await expect(
    page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /Documents|Assessments|HIPAA Services/ }),
  ).toHaveText(['Documents']);
  await signOut(page);
  await openAs(page, 'sunrise-manager', '/adminusermanagement');
  await expect(page).toHaveURL('/signedin');
  await expect(page.getByText('Admin', { exact: true })).toHaveCount(0);
});

test('signing out revokes the refresh token, visits the hosted logout and empties other tabs', async ({
  page,
  context,
  stack,
}) => {
  await signIn(page, 'sunrise-manager', '/documents');
  const other = await context.newPage();
  await other.goto('/documents');
  await expect(uploads(other)).toBeVisible();
  const RefreshToken = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith('.refreshToken'))[1],
  );
  await Promise.all([page.waitForRequest(/\/logout\?/), button(page, 'Sign Out').click()]);
  for (const tab of [page, other]) await expect(signInButton(tab)).toBeVisible();
  expect(await tokenKeys(page)).toEqual([]);
  await expect(
    stack.cognito('GetTokensFromRefreshToken', { ClientId: stack.config.userPoolClientId, RefreshToken }, false),
  ).rejects.toThrow('revoked');
});

test('a change of user in one tab empties the others', async ({ page, context }) => {
  await openAs(page, 'sunrise-manager', '/signedin');
  await expect(page.getByRole('link', { name: 'sunrise-manager@example.com' })).toBeVisible();
  await openAs(await context.newPage(), 'sunrise-doctor', '/signedin');
  await expect(page.getByRole('link', { name: 'sunrise-doctor@example.com' })).toBeVisible();
});

test('a session of release 0.1.0, which stored no username, carries on', async ({ page }) => {
  await signIn(page, 'sunrise-manager', '/robots.txt');
  await page.evaluate(() => localStorage.removeItem('gcf.username'));
  await page.goto('/about');
  await expect(page.getByRole('link', { name: 'sunrise-manager@example.com' })).toBeVisible();
});

test('after signing out, a public page no longer loads Amplify', async ({ page }) => {
  await signIn(page, 'sunrise-manager');
  await signOut(page);
  const { source } = await scriptKilobytes(page, '/about', page.getByRole('heading', { level: 1 }));
  expect(source).not.toContain('CognitoIdentityServiceProvider');
});

test('a sign-in finishes after a long time on the login page', async ({ page }) => {
  await openLogin(page);
  // Amplify stops waiting for a sign-in five minutes after it began.
  await page.clock.install({ time: Date.now() + 6 * 60_000 });
  await page.getByRole('button', { name: /^sunrise-manager/ }).click();
  await expect(page.getByRole('heading', { name: 'What to do next' })).toBeVisible();
});

test('signing in and out needs no Navigation API, which older Firefox and Safari lack', async ({ page, context }) => {
  await context.addInitScript(() => delete window.navigation);
  await signIn(page, 'sunrise-manager');
  expect(await page.evaluate(() => 'navigation' in window)).toBe(false);
  await Promise.all([page.waitForRequest(/^http:.*\/logout\?/), signOut(page)]);
  expect(await tokenKeys(page)).toEqual([]);
});

test('an abandoned sign-in does not get in the way of the next', async ({ page }) => {
  await openLogin(page);
  await signIn(page, 'sunrise-doctor');
  await expect(page.getByRole('link', { name: 'sunrise-doctor@example.com' })).toBeVisible();
});

test('a forgotten password can be replaced', async ({ page, stack }) => {
  const { username } = await stack.newUser([]);
  await openLogin(page);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await page.getByLabel('Username').fill(username);
  await button(page, 'Reset my password').click();
  await page.getByLabel('Verification code').fill(await page.locator('code').innerText());
  await page.getByLabel('New password').fill('Another-passw0rd');
  await button(page, 'Change password').click();
  await expect(page.getByRole('heading', { name: 'Your Profile' })).toBeVisible();
});

test('idleness brings a warning, then sends unsaved changes and signs out', async ({ page, stack }) => {
  const { username } = await stack.newUser([]);
  await openAs(page, username, '/signedin');
  await fillProfile(page);
  await idleFor(page, 14.2);
  await expect(page.getByRole('dialog', { name: 'Are you still there?' })).toBeVisible();
  await expectSound(page, 'idle-warning');
  await button(page, 'Stay signed in').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await idleFor(page, 15);
  await expect(page.getByText(/signed out after 15 minutes.*What you had typed was saved/)).toBeVisible();
  expect(await tokenKeys(page)).toEqual([]);
  expect((await stack.cognito('AdminGetUser', { Username: username })).UserAttributes).toContainEqual({
    Name: 'custom:city',
    Value: 'Miami',
  });
});

test('the idle clock runs while the tab is closed, and no data is fetched afterwards', async ({ page }) => {
  await signIn(page, 'sunrise-manager', '/robots.txt');
  await idleFor(page, 16);
  const calls = [];
  page.on('request', (request) => /\/api\/(documents|users)/.test(request.url()) && calls.push(request.url()));
  await page.goto('/documents?code=made-up');
  await expect(page.getByText('You were signed out after 15 minutes without activity.')).toBeVisible();
  expect(calls).toEqual([]);
});

test('a return from the login page that nobody started is turned away without waiting for a timer', async ({
  page,
}) => {
  await page.goto('/signedin/?code=made-up&state=made-up');
  await expect(page.getByText('Signing in did not finish. Please try again.')).toBeVisible({ timeout: 10_000 });
});

test('a moving transfer is activity, but does not revive a session that has run out', async ({ page, stack }) => {
  await openAs(page, (await stack.newPractice()).member.username, '/documents');
  await expect(uploads(page)).toBeVisible();
  await slowUploads(page);
  await upload(uploads(page), [largeFile('slow.bin', 45e6)]);
  await idleFor(page, 14.5);
  await expect
    .poll(() => page.evaluate(() => Date.now() - Number(localStorage.getItem('gcf.lastActivity'))))
    .toBeLessThan(5000);
  await expect(page.getByRole('dialog')).toBeHidden();
  await idleFor(page, 180);
  await expect(page.getByText(/signed out after 15 minutes.*An upload or a change had not been saved/)).toBeVisible();
});

test('an expired token is refreshed unnoticed', async ({ page }) => {
  await signIn(page, 'sunrise-manager');
  await page.clock.install();
  await page.goto('/signedin');
  await expect(page.getByLabel('First name')).toBeVisible();
  const refreshed = page.waitForRequest((request) =>
    request.headers()['x-amz-target']?.endsWith('GetTokensFromRefreshToken'),
  );
  await page.clock.fastForward('06:00');
  await page.getByRole('link', { name: 'Documents', exact: true }).click();
  await refreshed;
  await expect(button(uploads(page), 'Download All Files')).toBeVisible();
});

test('where TOTP is required, the profile page enrols an authenticator and then opens the documents', async ({
  page,
}) => {
  const stack = await startProcess({ REQUIRE_TOTP: 'true' });
  try {
    await signIn(page, 'sunrise-manager', '/documents', stack.address);
    await button(page, 'Show the QR code').click();
    const secret = await page.locator('code').innerText();
    await expectSound(page, 'totp');
    await page.getByLabel('Six-digit code').fill(new TOTP({ secret }).generate());
    await button(page, 'Verify').click();
    await expect(page.getByRole('heading', { name: 'Set up an authenticator app' })).toBeHidden();
    await page.getByRole('link', { name: 'Documents', exact: true }).click();
    await expect(page.getByText('No files yet')).toHaveCount(2);
  } finally {
    await stack.remove();
  }
});

test('a link keeps its target through sign-in, also when the stored session has run out', async ({ page }) => {
  const link = '/adminclientdocuments?client=harbor#gcf';
  for (const notice of ['Sign in to open that page.', 'You were signed out after 15 minutes']) {
    await page.goto(link);
    await button(page.getByRole('status').filter({ hasText: notice }), 'Sign in').click();
    await page.getByLabel('Username').fill('admin');
    await page.getByLabel('Password').fill(DEMO_PASSWORD);
    await button(page, 'Sign in').click();
    await expect(uploads(page)).toBeVisible();
    await expect(page).toHaveURL(link);
    await page.goto('/robots.txt');
    await idleFor(page, 16);
  }
});

test('"Sign out everywhere" ends an open page, and signing in asks for the password again', async ({
  page,
  browser,
  stack,
}) => {
  const { username } = await stack.newUser(['hipaa']);
  await signIn(page, username);
  const admin = await browser.newPage();
  await openAs(admin, 'admin', '/adminusermanagement', stack.address);
  await admin.getByLabel('Search users').fill(username);
  await admin.keyboard.press('Enter');
  await expect(admin.getByText('1 user', { exact: true })).toBeVisible();
  await button(admin, 'Sign out everywhere').click();
  await button(admin.getByRole('dialog'), 'Sign out everywhere').click();
  await expect(admin.getByText('They are signed out.')).toBeVisible();
  await admin.close();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.waitForURL('/');
  await expect(page.getByText('Your session has ended. Please sign in again.')).toBeVisible();
  expect(await tokenKeys(page)).toEqual([]);
  await signInButton(page).click();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test('a screen that is opened without a connection says so, and opens once there is one', async ({ page, context }) => {
  await openAs(page, 'sunrise-manager', '/signedin');
  await expect(page.getByLabel('City')).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  const waiting = page.getByText('There is no connection.');
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Documents', exact: true }).click();
  await expect(waiting).toBeVisible();
  await context.setOffline(false);
  await expect(uploads(page)).toBeVisible();
  expect(await page.evaluate(() => 'isSamePage' in window)).toBe(true);

  // The browser believes that it is online, and nothing gets through.
  await context.route('**', (route) => route.abort());
  await page.getByRole('link', { name: 'To Do' }).click();
  await expect(waiting).toBeVisible();
  await context.unroute('**');
  await expect(page.getByRole('heading', { name: 'To Do' })).toBeVisible();
});

import { expect, expectSoundAtBothWidths, signInButton, test } from '../support/browser-fixtures';
import { button, discardQuestion, region } from '../support/page-helpers';

/** Opens a page, and holds back all further scripts until the returned function is called. */
async function visitOnSlowLine(page, path) {
  await page.goto(path);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

/** As a browser's translator does, which makes React draw the page anew. */
function translate(page) {
  return page.evaluate(() => {
    for (const element of document.querySelectorAll('h1, footer h2')) element.innerHTML = '<font>Traducido</font>';
    addEventListener('error', (event) => /React error #418/.test(event.message) && event.preventDefault());
  });
}

for (const isTranslated of [false, true]) {
  test(`nothing typed or pressed is lost while the code loads${isTranslated ? ', on a translated page' : ''}`, async ({
    page,
  }) => {
    const posts = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.postDataJSON()));
    const release = await visitOnSlowLine(page, '/hipaa');
    if (isTranslated) await translate(page);
    const [form, chat] = [page.getByRole('form', { name: 'Enquiry' }), region(page, 'Ask about HIPAA')];
    await page.getByLabel('backup').check();
    await chat.getByLabel('Your question').fill('What is a business associate?');
    await page.keyboard.press('Enter');
    await button(page, 'Request Remote Assistance').dblclick();
    await form.getByLabel('I would like a').selectOption('consultation');
    await form.getByLabel('Your name').fill('Front Desk');
    await form.getByLabel('Email').fill('desk@example.com');
    await form.getByLabel('Message').fill('Please call');
    release();

    await expect(chat.getByRole('log')).toContainText(/What is a business associate\?.*Quoted from our guide/s);
    await expect(page.getByText('You ticked 1 of 7')).toBeVisible();
    await expect(page.locator('#remote-assistance')).toContainText('To start a remote session');
    await expect(form.getByLabel('Message')).toBeFocused();
    await page.getByRole('link', { name: 'About', exact: true }).first().click();
    await button(discardQuestion(page), 'Cancel').click();
    await button(form, 'Send request').click();
    await expect(page.getByText('We will reply to desk@example.com.')).toBeVisible();
    expect(posts).toMatchObject([
      { event: 'page_view', path: '/hipaa' },
      { question: 'What is a business associate?' },
      { kind: 'consultation', name: 'Front Desk', message: 'Please call', selfCheck: [expect.any(String)] },
    ]);
  });
}

test('on a phone the menu opens at once and stays open, and an early Sign In goes ahead', async ({ page }) => {
  // As WebKit says on a laptop that has no network but its own.
  await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: false }));
  await page.setViewportSize({ width: 375, height: 700 });
  const release = await visitOnSlowLine(page, '/');
  await button(page, 'Menu').press(' ');
  await signInButton(page).click();
  await expect(signInButton(page)).toHaveAttribute('aria-busy', 'true');
  release();
  await expect(page.getByRole('heading', { name: 'Sign in', exact: true })).toBeVisible();
});

test('a request that is sent without a connection says so, asks before leaving, and goes later', async ({
  page,
  context,
}) => {
  await page.goto('/contact');
  await context.setOffline(true);
  await page.getByLabel('Your name').fill('Front Desk');
  await page.getByLabel('Email').fill('late@example.com');
  await button(page, 'Send request').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection and try again.');
  await expectSoundAtBothWidths(page, 'load-failure', [375]);
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.evaluate(() => location.assign('/about'));
  await asked;
  await context.setOffline(false);
  await button(page, 'Send request').click();
  await expect(page.getByText('We will reply to late@example.com.')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

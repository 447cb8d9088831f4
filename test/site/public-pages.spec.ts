import { pageAliases, publicPages } from '../../shared/site/pages';
import { expect, expectSound, expectSoundAtBothWidths, openAs, test } from '../support/browser-fixtures';
import { scriptKilobytes } from '../support/script-size';
import { sized } from '../support/sized';

const PATHS = Object.keys(publicPages);
const meta = (page, selector) => page.locator(`head ${selector}`).evaluate((tag) => tag.content ?? tag.href);

test('every public page is accessible, fits both widths and asks no other origin for anything', async ({
  page,
  request,
  stack,
}) => {
  test.setTimeout(300_000);
  const elsewhere = [];
  page.on('request', (each) => !each.url().startsWith(stack.address) && elsewhere.push(each.url()));
  const issues = (await (await request.get('/assets/newsletters/index.json')).json()).map(
    ({ file }) => `/assets/newsletters/${file}`,
  );
  for (const [index, path] of [...PATHS, ...issues, '/nowhere'].entries()) {
    const response = await page.goto(path);
    expect(response.status()).toBe(path === '/nowhere' ? 404 : 200);
    await expectSoundAtBothWidths(
      page,
      `public${path.replaceAll('/', '-')}`,
      sized([index % 2 ? 375 : 1280], [375, 1280]),
    );
  }
  expect([elsewhere, await page.context().cookies()]).toEqual([[], []]);
});

test.describe('before any script runs', () => {
  test.use({ javaScriptEnabled: false });

  test('every page is whole, has its own title, description and address, and no link is broken', async ({
    page,
    request,
    stack,
  }) => {
    const seen = { titles: new Set(), descriptions: new Set(), links: new Set<string>() };
    for (const path of [...PATHS, ...Object.keys(pageAliases)]) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      const canonical = stack.address + (pageAliases[path] ?? path);
      expect([await meta(page, '[rel=canonical]'), await meta(page, '[property="og:url"]')]).toEqual([
        canonical,
        canonical,
      ]);
      seen.titles.add(await page.title());
      seen.descriptions.add(await meta(page, '[name=description]'));
      const links = await page.locator('a[href]').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
      for (const link of links.filter((each) => each.startsWith('#'))) await expect(page.locator(link)).toHaveCount(1);
      for (const link of [...links.filter((each) => each.startsWith('/')), await meta(page, '[property="og:image"]')])
        seen.links.add(link);
      expect(await (await request.get('/sitemap.xml')).text()).toContain(`<loc>${canonical}</loc>`);
    }
    expect([seen.titles.size, seen.descriptions.size, seen.titles.has('GCF')]).toEqual([
      PATHS.length,
      PATHS.length,
      true,
    ]);
    for (const link of seen.links) expect((await request.get(link, { maxRedirects: 0 })).status(), link).toBe(200);
    expect(await (await request.get('/robots.txt')).text()).toContain(`Sitemap: ${stack.address}/sitemap.xml`);
  });

  test('the newsletters are listed, and the form puts nothing in the address', async ({ page }) => {
    await page.goto('/newsletters');
    await expect(page.getByRole('link', { name: 'December 2026' })).toBeVisible();
    await page.getByLabel('Your name').fill('A Reader');
    await page.getByRole('button', { name: 'Send request' }).click();
    await expect(page).toHaveURL('/newsletters');
    await expect(page.getByLabel('Your name')).toHaveValue('A Reader');
  });

  test('the menus lead on, at both widths', async ({ page }) => {
    await page.goto('/');
    const nav = page.getByRole('navigation', { name: 'Main' });
    await nav.getByText('Compliance and CyberSecurity').click();
    await nav.getByRole('link', { name: 'PCI' }).click();
    await expect(page).toHaveTitle('PCI Compliance | GCF');
    await page.setViewportSize({ width: 375, height: 700 });
    await nav.getByRole('button', { name: 'Menu' }).click();
    await expect(
      page.getByRole('navigation', { name: 'Footer' }).getByRole('link', { name: 'Ransomware' }),
    ).toBeInViewport();
  });
});

test('a reader of any public page fetches at most 30 kB of gzipped JavaScript', async ({ page }) => {
  const sizes = [];
  for (const path of PATHS)
    sizes.push((await scriptKilobytes(page, path, page.getByRole('heading', { level: 1 }))).kilobytes);
  console.log(`The public pages fetched ${Math.min(...sizes)} to ${Math.max(...sizes)} kB.`);
  expect(Math.min(...sizes)).toBeGreaterThan(1);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(30);
});

test('the policy forbids inline scripts, hashed assets are cached for good, and the misspelt address redirects', async ({
  request,
}) => {
  const home = await request.get('/');
  expect(home.headers()).toMatchObject({
    'content-security-policy': expect.stringContaining("script-src 'self';"),
    'cache-control': 'no-cache',
  });
  const [asset] = /\/assets\/static\/[^"]+\.js/.exec(await home.text());
  expect((await request.get(asset)).headers()['cache-control']).toBe('public, max-age=31536000, immutable');
  const moved = await request.get('/ramsonware', { maxRedirects: 0 });
  expect([moved.status(), moved.headers().location]).toEqual([301, '/ransomware']);
  expect((await request.get('/assets/..%2F..%2F..%2F..%2Fpackage.json')).status()).toBe(404);
});

test('a signed-in visitor sees their address and menus on a public page', async ({ page }) => {
  await openAs(page, 'admin', '/about');
  const nav = page.getByRole('navigation', { name: 'Main' });
  await expect(nav.getByText('Admin', { exact: true })).toBeVisible();
  await page.setViewportSize({ width: 1024, height: 700 });
  await expectSound(page, 'signed-in-about');
  await nav.getByRole('link', { name: 'admin@example.com' }).click();
  await expect(page).toHaveTitle('Your Profile | GCF');
});

test('the flyer prints on one sheet, Letter or A4', async ({ page }) => {
  await page.goto('/hipaa');
  for (const format of ['Letter', 'A4']) {
    const pdf = await page.pdf({
      format,
      path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/flyer-${format}.pdf`,
    });
    expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  }
});

import pMap from 'p-map';
import { newAssessment, newTemplate } from '../../support/assessments';
import { expect, expectSoundAtBothWidths, openAs, test } from '../../support/browser-fixtures';
import { button } from '../../support/page-helpers';

test('the firm pages and searches its assessments, and an open one is read again only once it changes', async ({
  page,
  stack,
}) => {
  const admin = await stack.as('admin');
  const practice = await stack.newPractice('Lakeside Clinic');
  const template = await newTemplate(admin, 1);
  const titles = Array.from({ length: 27 }, (_, number) => `Site survey ${number + 1}`);
  const [oldest] = await pMap(titles, (title) => newAssessment(admin, practice, template, { title }), {
    concurrency: 1,
  });
  await page.clock.install();
  await openAs(page, 'admin', '/client-assessment-management');
  const search = page.getByLabel('Search practice or title');
  await search.fill('no such');
  await button(page, 'Search all assessments').click();
  await search.fill('site survey');
  await expect(page.getByText('27 assessments')).toBeVisible();
  await expectSoundAtBothWidths(page, 'firm-list', []);
  await button(page, 'Next').click();
  await page.getByRole('link', { name: 'Site survey 1', exact: true }).click();
  await expect(page.getByText('Is item 1 in place?')).toBeVisible();

  const reads = [];
  page.on('request', (request) => reads.push(new URL(request.url()).pathname.split(oldest.id)[1]));
  const countOf = (path) => reads.filter((each) => each === path).length;
  async function pollUntil(isDone) {
    await expect.poll(() => page.clock.fastForward(16_000).then(isDone), { intervals: [300] }).toBe(true);
  }
  await pollUntil(() => countOf('/state') >= 4);
  expect(countOf('/contents')).toBe(1);
  await oldest.answer(0, { answer: 'no', note: 'Said by a colleague' });
  await pollUntil(() => page.getByText('Said by a colleague').isVisible());
});

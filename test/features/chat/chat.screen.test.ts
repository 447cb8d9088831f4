import { expect, test } from 'vitest';
import { buildGuide } from '../../../infra/build/guide';
import { button, region } from '../../support/page-helpers';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack } from '../../support/stack';
import { newManual } from '../policies/manual-client';

// Otherwise the first question would wait for this.
await buildGuide();
const stack = await testStack();

const GREETING = 'Hello! Ask me any HIPAA question.';

test('a visitor to the flyer gets an answer with its sources, a refusal, an error and a fresh start', async () => {
  const page = newPage(stack);
  await page.goto('/hipaa');
  const chat = region(page, 'Ask about HIPAA');
  const [input, log] = [chat.getByPlaceholder('Type your question…'), chat.getByRole('log')];
  async function ask(question) {
    await input.fill(question);
    await expect(button(chat, 'Send')).toBeEnabled();
    await input.press('Enter');
  }
  await expect(chat).toContainText('This is not legal advice. Please enter no patient details.');
  await input.fill('  ');
  await expect(button(chat, 'Send')).toBeDisabled();

  const held = new Promise((resolve) => page.route('**/api/chat', resolve, { times: 1 }));
  await ask('how fast do we have to tell patients after a breach?');
  await expect(log).toContainText('Looking that up…');
  await input.fill('next');
  await expect(button(chat, 'Send')).toBeDisabled();
  (await held).continue();
  await expect(log).toContainText('Quoted from our guide.');
  await expect(log.getByRole('link').first()).toHaveAttribute('href', /ecfr\.gov.*#p-164\.404\(b\)$/);
  await ask('And the media?');
  await expect(log.getByRole('list').last()).toContainText('164.406');
  await input.fill('half a quest');
  const related = log.getByRole('button', { name: /^Related:/ }).first();
  const asked = new Promise((resolve) => page.route('**/api/chat', resolve, { times: 1 }));
  await related.click();
  (await asked).continue();
  await expect(button(chat, 'Send')).toBeEnabled();
  await expect(input).toHaveValue('half a quest');
  await ask('Who won the World Series?');
  await expect(log.getByRole('link', { name: 'Ask for a free consultation' })).toBeVisible();

  const markup = '<img src=x onerror=alert(1)>';
  page.route('**/api/chat', (route) => route.fulfill({ json: { answer: markup, sources: [], answeredBy: 'model' } }), {
    times: 1,
  });
  await ask('Markup?');
  await expect(log.getByText(markup)).toBeVisible();
  page.route('**/api/chat', (route) =>
    route.fulfill({ status: 429, json: { error: 'Too many.', code: 'rate_limited' } }),
  );
  await ask('Again?');
  await expect(chat.getByRole('alert')).toHaveText('Error: Too many.');
  await button(chat, 'New Question').click();
  await expect(log).toHaveText(GREETING);
  await expect(input).toHaveValue('');
});

async function send(page, question, json?) {
  if (json)
    page.route('**/api/chat', (route) => route.fulfill({ json: { answeredBy: 'guide', ...json } }), { times: 1 });
  await page.getByPlaceholder('Type your question…').fill(question);
  await button(page, 'Send').click();
}

test('the window loads the model as it opens, asks a choice that is clicked, and marks what is Spanish', async () => {
  const page = newPage(stack);
  const warmUp = new Promise((resolve) => page.route('**/api/chat/warm-up', resolve, { times: 1 }));
  await page.goto('/hipaa');
  (await warmUp).continue();
  const log = page.getByRole('log');

  const choice = 'How soon must we tell patients about a breach?';
  await send(page, 'Deadline?', { answer: 'Which do you mean?', sources: [], choices: [choice, 'Is a fax secure?'] });
  await button(log, choice).click();
  await expect(log.getByRole('list', { name: 'Sources' })).toContainText('164.404');
  await expect(log.getByRole('link', { name: 'Ask for a free consultation' })).toBeHidden();

  const [question, note, entry] = ['¿Podemos usar fax?', 'Nuestra guía está en inglés.', 'Yes, if it is safeguarded.'];
  await send(page, question, { answer: `${note}\n\n${entry}`, guideQuestion: 'May we fax?', sources: [] });
  await expect(log).toContainText(`${note}May we fax?${entry}`);
  for (const [text, language] of Object.entries({ [question]: 'es', [note]: 'es', [entry]: 'en' }))
    await expect(log.getByText(text)).toHaveAttribute('lang', language);
});

test('a member sees their policy and their officer, and goes from an incident to reporting it', async () => {
  const manual = await newManual(stack);
  await manual.approve('breach-notice-individuals');
  const page = newPage(stack);
  await openAs(page, manual.member.username, '/hipaaservicescomponent');
  await send(page, 'How soon must we tell patients about a breach?');
  const note = page.getByRole('log').getByRole('note');
  await expect(note).toContainText(/60 calendar days.*edition 1.*Ask your privacy officer: Priya Raman/s);
  await expect(note.getByRole('link')).toHaveAttribute(
    'href',
    `/policies/breach-notice-individuals?practice=${manual.clientGroup}`,
  );
  await page.getByRole('link', { name: 'Report an incident' }).click();
  await expect(page.getByLabel('What happened?')).toBeVisible();
});

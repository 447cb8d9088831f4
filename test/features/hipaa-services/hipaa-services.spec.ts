import { readFileSync } from 'node:fs';
import { statusOf } from '../../../functions/transcribe/availability';
import { expect, expectSound, expectSoundAtBothWidths, openAs, test } from '../../support/browser-fixtures';
import { button, region } from '../../support/page-helpers';
import { file } from '../../support/sample-files';
import { lacksWhisper, speechPath, SPOKEN, wordErrorRate } from '../../support/speech';
import { readSummaryCases } from '../../support/summary-score';
import { newManual } from '../policies/manual-client';

const CALL = readSummaryCases('test/fixtures/summaries.jsonl').find(({ id }) => id === 'call-with-short-answers').text;

const open = async (page, stack) => openAs(page, (await stack.newUser(['hipaa'])).username, '/hipaaservicescomponent');

test("the flyer's chat is accessible and fits, with an answer and its sources", async ({ page }) => {
  await page.goto('/hipaa');
  const chat = region(page, 'Ask about HIPAA');
  await chat.getByPlaceholder('Type your question…').fill('how fast do we have to tell patients after a breach?');
  await button(chat, 'Send').click();
  await expect(chat.getByRole('log')).toContainText('Quoted from our guide.');
  await expectSound(page, 'flyer-chat');
});

test("a member's answer and a marked summary are accessible and fit, and the summary reaches the clipboard", async ({
  page,
  context,
  stack,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const manual = await newManual(stack);
  await manual.approve('breach-notice-individuals');
  await openAs(page, manual.member.username, '/hipaaservicescomponent');
  await page.getByPlaceholder('Type your question…').fill('How soon must we tell patients about a breach?');
  await button(page, 'Send').click();
  await page.getByLabel('Text to summarize').fill(CALL);
  await button(page, 'Summarize').click();
  await expect(page.getByRole('log').getByRole('note')).toContainText('Ask your privacy officer');
  await expect(region(page, 'Whole text').getByRole('mark').first()).toBeVisible();
  await expectSoundAtBothWidths(page, 'own-word-and-summary');
  await button(page, 'Copy the summary').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('$100,000');
});

test('the notice that transcription is off is accessible and fits', async ({ page, stack }) => {
  // Local Whisper is never off, so this is the answer that a deployment gives.
  await page.route('**/api/transcribe/status', (route) => route.fulfill({ json: statusOf('no_policy') }));
  await open(page, stack);
  await expect(page.getByText('Transcription is off.')).toBeVisible();
  await expectSoundAtBothWidths(page, 'transcription-off');
});

test('a recording is transcribed through a reload', async ({ page, stack }) => {
  test.setTimeout(240_000);
  await open(page, stack);
  const card = region(page, 'Audio and video transcription');
  await card.getByLabel('Recording').setInputFiles(file('meeting.m4a', readFileSync(speechPath('m4a'))));
  await button(card, 'Upload and transcribe').click();
  await expect(card.getByText('Working on meeting.m4a')).toBeVisible();
  await expect(button(card, 'Transcribing…')).toBeDisabled();
  await page.reload();
  const outcome = region(page, 'Transcript').or(card.getByRole('alert'));
  await outcome.waitFor({ timeout: 180_000 });
  test.skip(lacksWhisper(await outcome.innerText()));
  expect(wordErrorRate(SPOKEN, await outcome.innerText())).toBeLessThanOrEqual(0.15);
  await expect(region(card, 'Summary')).toContainText('patient records');
  await expectSoundAtBothWidths(page, 'hipaa-services');
  await button(card, 'Delete now').click();
  await expect(region(page, 'Transcript')).toBeHidden();
});

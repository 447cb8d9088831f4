import { expect, test } from 'vitest';
import { offError, statusOf } from '../../../functions/transcribe/availability';
import { button, region } from '../../support/page-helpers';
import { file } from '../../support/sample-files';
import { downloaded, newPage, openAs } from '../../support/screen-fixtures';
import { testStack } from '../../support/stack';

const stack = await testStack();

const NOTES =
  'Thanks for coming, and I hope that you all had a good weekend. The backup failed. Lunch is in the break room. My mistake, the drive comes Friday.';

const open = async (page) => openAs(page, (await stack.newUser(['hipaa'])).username, '/hipaaservicescomponent');

test('a text is summarized, labelled as extractive, marked within the whole, and can be copied and saved', async () => {
  const page = newPage(stack);
  await open(page);
  const card = region(page, 'Text summarizer');
  await button(card, 'Summarize').click();
  await expect(card.getByText('Please enter some text to summarize.')).toBeVisible();
  await card.getByLabel('Text to summarize').fill(`\n  ${NOTES}`);
  page.route('**/api/summarize-text', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }), {
    times: 3,
  });
  await button(card, 'Summarize').click();
  await expect(button(card, 'Summarizing…')).toBeDisabled();
  await expect(card.getByRole('alert')).toHaveText('Unknown error during summarization.');
  await button(card, 'Summarize').click();
  await expect(card.getByText('Extractive summary')).toBeVisible();
  const summary = 'The backup failed.\nMy mistake, the drive comes Friday.';
  const marks = region(card, 'Whole text').getByRole('mark');
  await expect(marks).toHaveText([
    'The backup failed.',
    'Looks like a correction: My mistake, the drive comes Friday.',
  ]);
  await card.getByLabel('Text to summarize').fill('Something else.');
  await expect(region(card, 'Whole text')).toContainText('Lunch is in the break room.');
  await button(card, 'Copy the summary').click();
  await expect.poll(() => page.window.navigator.clipboard.readText()).toBe(summary);
  expect((await downloaded(page, button(card, 'Save the summary'))).bytes().toString()).toBe(summary);
});

test('transcription that is switched off says why, takes no recording, and comes back', async () => {
  const page = newPage(stack);
  // The screen's first read of the status is still under way when the recording is refused.
  page.route('**/api/transcribe/status', () => undefined, { times: 1 });
  await open(page);
  const card = region(page, 'Audio and video transcription');
  await card.getByLabel('Recording').setInputFiles(file('meeting.wav', 'RIFF'));
  // Local Whisper is never off, so these are the answers that a deployment gives.
  const { status, body } = offError('no_policy');
  page.route('**/api/transcribe/jobs', (route) =>
    route.request().method() === 'POST' ? route.fulfill({ status, json: body }) : route.continue(),
  );
  page.route('**/api/transcribe/status', (route) => route.fulfill({ json: statusOf('no_policy') }));
  await button(card, 'Upload and transcribe').click();
  await expect(card.getByRole('status')).toContainText(/Transcription is off.*until this portal's account opts out/);
  await expect(button(card, 'Upload and transcribe')).toBeDisabled();
  await expect(card.getByRole('alert')).toBeHidden();
  page.unroute('**/api/transcribe/status');
  await button(card, 'Check again').click();
  await expect(button(card, 'Upload and transcribe')).toBeEnabled();
  await expect(card.getByText('Transcription is off.')).toBeHidden();
});

test('no file, an empty one and one that is no recording are told apart', async () => {
  const page = newPage(stack);
  await open(page);
  const card = region(page, 'Audio and video transcription');
  async function send(chosen) {
    await card.getByLabel('Recording').setInputFiles(chosen);
    await expect(card.getByRole('alert')).toBeHidden();
    await button(card, 'Upload and transcribe').click();
  }
  await button(card, 'Upload and transcribe').click();
  await expect(card.getByRole('alert')).toHaveText('Please select a file first.');
  await send(file('empty.wav', ''));
  await expect(card.getByRole('alert')).toHaveText('This file is empty.');
  await send(file('renamed.mp3', '%PDF-1.7 and the rest'));
  await expect(card.getByRole('alert')).toContainText('This file is not a recording');

  await card.getByLabel('Recording').setInputFiles(file('meeting.wav', 'RIFF'));
  await expect(card.getByRole('alert')).toBeHidden();
});

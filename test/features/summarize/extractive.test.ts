import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractSummary } from '../../../functions/summarize/extractive';
import { readStatements } from '../../../functions/summarize/statements';
import { readSummaryCases, scoreSummaries } from '../../support/summary-score';

const summaryOf = (text) => extractSummary(text).summary;
const sentencesOf = (text) => readStatements(text).map((statement) => statement.text);
const CHATTER = 'Good morning, everyone. Someone left a blue umbrella in the hall. The lobby gets painted in spring.';

test('abbreviations, numbers and wrapped lines end no sentence', () => {
  const sentences = [
    '1. Dr. A. Example saw the form at 9 a.m. on Jan. 5.',
    'See 45 C.F.R. Part 164, e.g. Sec. 164.404.',
    'Take 5 mg p.o. Q6H from 9 a.m. Monday.',
    'It costs $6.50 in the U.S. Virgin Islands.',
  ];
  expect(sentencesOf(sentences.join(' '))).toEqual(sentences);
  expect(sentencesOf('A line that was\r\nwrapped here.\r\nHeading\r\nNext.')).toEqual([
    'A line that was wrapped here.',
    'Heading',
    'Next.',
  ]);
});

test.each([
  ['Dr. Lin: I will call.', 'Dr. Lin'],
  ['[9:02 AM] sam: I will call.', 'sam'],
  ['Sam (IT): I will call.', 'Sam'],
  ['Sam Ortiz 9:02 AM\nI will call.', 'Sam Ortiz'],
  ['From: Sam <sam@example.com>\nTo: Ana\nSubject: Backups\n\nI will call.', 'Sam'],
  ['On May 5, 2026 at 9:02 AM Sam Ortiz <sam@example.com> wrote:\nI will call.', 'Sam Ortiz'],
])('the speaker is known in %j', (text, speaker) => {
  expect(readStatements(text)).toMatchObject([{ text: 'I will call.', speaker }]);
});

test('decisions, tasks and counts are kept in order, each with its speaker, and small talk is not', () => {
  const call = [
    `Ana: ${CHATTER} We decided to replace the server.`,
    `Sam: Thanks, and I hope that you all have a good weekend. I will order it by Friday.`,
    'Ana: How many charts are affected?',
    'Sam: Forty.',
    'Ana: The birthday lunch is in the break room, and there is plenty of cake for everyone.',
  ];
  expect(summaryOf(call.join('\n')).split('\n')).toEqual([
    'Ana: We decided to replace the server.',
    'Sam: I will order it by Friday.',
    'Ana: How many charts are affected?',
    'Sam: Forty.',
  ]);
});

test('a reply comes after the mail that it quotes', () => {
  const mail = `The portal closes on May 18.\n\n-----Original Message-----\nFrom: Hal\n\n${CHATTER} The portal closes on May 17.`;
  expect(summaryOf(mail)).toBe('Hal: The portal closes on May 17.\nThe portal closes on May 18.');
});

test('a withdrawn statement never appears without its correction, however much else wants the room', () => {
  const pairs = fc.constantFrom(
    [
      'We agreed that Ana will upload all 900 patient records by May 3.',
      'My mistake. It is not allowed.',
      'not allowed',
    ],
    ['The auditors must get 40 charts by June 12.', 'Oh, wait. They want sixty.', 'sixty'],
    [
      'Luis will confirm by Friday that all six laptops are encrypted.',
      'The laptops are not encrypted.',
      'not encrypted',
    ],
    ['The board approved the shredding of 28 boxes by July 9.', 'The shredding covers 31 boxes.', '31 boxes'],
  );
  const task = fc.nat(5000).map((number) => `Team${number} must send form${number} by Monday.`);
  const others = fc.array(fc.oneof(task, fc.constant('The lobby looks nice.')), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(pairs, others, others, fc.constantFrom(' ', '\n'), ([said, correction, truth], between, after, gap) => {
      const summary = summaryOf([CHATTER, said, ...between, correction, ...after].join(gap));
      expect(!summary.includes(said) || summary.includes(truth)).toBe(true);
    }),
    { seed: 164, numRuns: 150 },
  );
});

test('a text at the limit keeps a correction from its middle, in an eighth of its length', () => {
  const tasks = Array.from({ length: 4400 }, (_, index) => `Team${index} must send form${index} by Monday.`);
  const text = tasks.toSpliced(2000, 0, 'I misspoke. The vendor never signed.').join('\n');
  const summary = summaryOf(text);
  expect(summary).toContain('I misspoke. The vendor never signed.');
  expect(summary.length).toBeLessThan(text.length / 8);
});

test('a long, chatty transcript is summarized from its start too', () => {
  const turn = (index) => `${`${CHATTER} `.repeat(8)}\nActually, it was gate${index} or row${index}, not pier${index}.`;
  const summary = summaryOf(
    `We decided to close the clinic by Friday.\n${Array.from({ length: 200 }, (_, index) => turn(index)).join('\n')}`,
  );
  expect(summary).toContain('close the clinic');
});

test('the sample texts keep their needed facts in at most 60% of their length', () => {
  const { facts, misleading, largestShare } = scoreSummaries(readSummaryCases('test/fixtures/summaries.jsonl'));
  expect(facts.right / facts.of).toBeGreaterThan(0.9);
  expect(misleading).toBe(0);
  expect(largestShare).toBeLessThanOrEqual(0.6);
});

test('a summary is never empty, has no word that the text lacks, and is what its marks cover', () => {
  const piece = fc.constantFrom(
    '.',
    'Dr.',
    '\n',
    '\r\n',
    'The',
    '?',
    '診療',
    '😀',
    'Sam:',
    'From:',
    'by May 3.',
    'I misspoke.',
  );
  const text = fc
    .array(fc.oneof(fc.lorem(), piece), { minLength: 1, maxLength: 400, size: 'max' })
    .map((words) => `x ${words.join(' ')}`.trim());
  fc.assert(
    fc.property(text, (input) => {
      const { summary, marks } = extractSummary(input);
      expect(summary.match(/[^\s:]+/g).filter((word) => !input.includes(word))).toEqual([]);
      for (const [index, { start, end }] of marks.entries()) {
        expect(start).toBeGreaterThanOrEqual(marks[index - 1]?.end ?? 0);
        expect(summary).toContain(input.slice(start, end).replace(/\s+/g, ' '));
      }
    }),
    { seed: 164, numRuns: 100 },
  );
});

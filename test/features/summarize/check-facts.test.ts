import { expect, test } from 'vitest';
import { findUnsupported } from '../../../functions/summarize/check-facts';

const SOURCE = `Dr. Núñez met Luis on Tuesday. Twenty-three of the 1,200 charts are late, and two hundred and five are fine.
Luis will fix both printers by March 10 at 9:00, for $6.50 each. The audit is on the twenty-first of April. Priya has 20 forms.`;

test.each([
  'Luis will fix 2 printers by Mar. 10th at 9, for $6.50.',
  '23 of 1200 charts are late, and 205 are fine.',
  'The audit is on April 21. Deadline: 3/10.',
  '1. Dr. Nunez met Luis on Tuesday.\n2. Twenty forms are Priya’s.',
  'Decisions: none. Fixing the printers falls to Luis. Everyone must help.',
])('another way to write the same is supported: %s', (summary) => {
  expect(findUnsupported(summary, SOURCE)).toEqual([]);
});

test.each([
  ['Luis will fix them by March 20.', ['3/20']],
  ['Luis will fix them by 10 April.', ['4/10']],
  ['Luis will fix them in June.', ['June']],
  ['They met on monday.', ['monday']],
  ['Thirty-two charts are late.', ['32']],
  ['Each costs $6.05.', ['6.05']],
  ['Marcus will fix them. Dana’s forms are late.', ['Marcus', 'Dana']],
  ['Luis told Dr. Patel about HHS.', ['Patel', 'HHS']],
])('what the source lacks is found: %s', (summary, unsupported) => {
  expect(findUnsupported(summary, SOURCE)).toEqual(unsupported);
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { plainWords } from '../../../functions/chat/search/plain-english';
import { loadGuide } from '../../../infra/build/content';
import { securityRule } from '../../../shared/questions/security-rule';
import { sectionOf } from '../../../shared/text/citations';

const { entries, sectionTitles } = loadGuide();
const cited = entries.flatMap(({ citations }) => citations);

test('the guide covers all 63 standards and specifications, every section of Part 164, and each kind of disclosure', () => {
  expect(securityRule).toHaveLength(63);
  expect(securityRule.map(({ citation }) => citation).filter((citation) => !cited.includes(citation))).toEqual([]);
  expect(
    Object.keys(sectionTitles).filter(
      (section) => section.startsWith('164') && !cited.map(sectionOf).includes(section),
    ),
  ).toEqual([]);
  const disclosures = [
    ...Array.from('ab', (letter) => `164.510(${letter})`),
    ...Array.from('abcdefghijkl', (letter) => `164.512(${letter})`),
  ];
  expect(disclosures.filter((paragraph) => !cited.some((citation) => citation.startsWith(paragraph)))).toEqual([]);
});

test('substitute notice cites both of its cases, and each list of identifiers names the years that reveal an age', () => {
  expect(entries.find(({ id }) => id === 'breach-substitute-notice').citations).toEqual(
    expect.arrayContaining(['164.404(d)(2)(i)', '164.404(d)(2)(ii)(A)', '164.404(d)(2)(ii)(B)']),
  );
  const keepingYears = entries.filter(({ answer }) => /dates other than the year|keep only the year/.test(answer));
  expect(keepingYears.length).toBeGreaterThan(2);
  for (const { answer } of keepingYears) expect(answer).toMatch(/89.*years? that reveal/);
});

test.each([
  ['citations: ["164.404(z)"]\n  answer: Text', 'cites 164.404(z)'],
  ['citations: ["164.404(d)(2)(A)"]\n  answer: Text', 'cites 164.404(d)(2)(A)'],
  ['citations: ["164.999"]\n  answer: Text', 'cites 164.999'],
  ['citations: ["164.404"]\n  answer: See 164.404(q).', 'cites 164.404(q)'],
  ['citation: ["164.404"]\n  answer: Text', 'has a mistake'],
])('an entry with %j fails the check', (fields, message) => {
  const folder = mkdtempSync(join(tmpdir(), 'gcf-guide-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.yaml'), `- id: a\n  question: Why?\n  ${fields}\n`);
  expect(() => loadGuide(folder)).toThrow(message);
});

test('no two entries offer the same question as a choice, in either language', () => {
  const offered = entries
    .flatMap(({ question, askedInSpanish }) => [question, ...askedInSpanish.slice(0, 1)])
    .map((question) => plainWords(question).join(' '));
  expect(offered.filter((question, index) => offered.indexOf(question) !== index)).toEqual([]);
});

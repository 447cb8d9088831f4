import { readFileSync } from 'node:fs';
import { extractSummary } from '../../functions/summarize/extractive';

export function readSummaryCases(path: string) {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

/** Each pattern in a case's `must` is a fact that its reader needs. None in `mustNot` may match. */
export function scoreSummaries(cases) {
  const results = cases.map(({ id, text, must, mustNot = [] }) => {
    const { summary } = extractSummary(text.trim());
    const matches = (pattern) => new RegExp(pattern, 'i').test(summary);
    const missing = must.filter((pattern) => !matches(pattern));
    return { id, summary, missing, forbidden: mustNot.filter(matches), share: summary.length / text.length };
  });
  const facts = cases.flatMap(({ must }) => must).length;
  return {
    results,
    facts: { right: facts - results.flatMap(({ missing }) => missing).length, of: facts },
    misleading: results.filter(({ forbidden }) => forbidden.length > 0).length,
    meanShare: results.reduce((sum, { share }) => sum + share, 0) / results.length,
    largestShare: Math.max(...results.map(({ share }) => share)),
  };
}

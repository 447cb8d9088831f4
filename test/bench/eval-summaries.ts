import { readSummaryCases, scoreSummaries } from '../support/summary-score';

const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function reportSummaries(path = 'test/fixtures/summaries.jsonl', showsMisses = false) {
  const { results, facts, misleading, meanShare, largestShare } = scoreSummaries(readSummaryCases(path));
  for (const { id, summary, missing, forbidden } of showsMisses ? results : [])
    if (missing.length + forbidden.length > 0)
      console.log(`${id}\n  lacks [${missing.join(', ')}], must not have [${forbidden.join(', ')}]\n${summary}\n`);
  console.log(`Needed facts kept: ${facts.right} of ${facts.of} (${percent(facts.right / facts.of)})`);
  console.log(`Summaries that mislead: ${misleading} of ${results.length}`);
  console.log(`Length: ${percent(meanShare)} of the text on average, and at most ${percent(largestShare)}`);
}

import type { GuideEntry } from '../../shared/chat/guide';
import { sectionOf } from '../../shared/text/citations';
import type { Ranked } from './ranking/retriever';

const SECONDARY_CITATION_WEIGHT = 0.4;
const RELATED = { entries: 2, leastProbability: 0.002 };

export interface Citation {
  citation: string;
  /** The related entry that the citation belongs to. Absent for the answer's own. */
  of?: GuideEntry;
}

function firstCitationPerSection({ citations }: GuideEntry): string[] {
  return citations.filter(
    (citation, index) => citations.findIndex((other) => sectionOf(other) === sectionOf(citation)) === index,
  );
}

/** An entry's citations, and those of its runners-up. All ranked entries vote for the section that comes first. */
export function citationsFor(entry: GuideEntry, ranked: Ranked[], plainQuestion: string): Citation[] {
  const votes = new Map<string, number>();
  for (const { entry: voter, probability } of ranked) {
    for (const [index, section] of firstCitationPerSection(voter).map(sectionOf).entries())
      votes.set(section, (votes.get(section) ?? 0) + probability * (index === 0 ? 1 : SECONDARY_CITATION_WEIGHT));
  }
  // 160.103 says who is a business associate, but it is 164.502(e) that calls for an agreement.
  if (/\b(agreement|contract|sign)/.test(plainQuestion) && entry.citations[0] === '160.103')
    votes.set('164.502', 1 + (votes.get('160.103') ?? 0));
  const byVotes = (a: Citation, b: Citation): number =>
    (votes.get(sectionOf(b.citation)) ?? 0) - (votes.get(sectionOf(a.citation)) ?? 0);

  const leading = firstCitationPerSection(entry);
  const own = leading.map((citation) => ({ citation })).sort(byVotes);
  const sections = new Set(leading.map(sectionOf));
  const related = ranked
    .filter(({ probability }) => probability >= RELATED.leastProbability)
    .map(({ entry: of }) => ({ citation: of.citations[0] ?? '', of }))
    .filter(({ citation }) => !sections.has(sectionOf(citation)) && sections.add(sectionOf(citation)))
    .slice(0, RELATED.entries);
  const further = entry.citations.filter((citation) => !leading.includes(citation)).map((citation) => ({ citation }));
  return [...own.slice(0, 1), ...[...own.slice(1), ...related].sort(byVotes), ...further];
}

import type { Guide } from '../../../shared/chat/guide';
import { sectionOf } from '../../../shared/text/citations';
import { toPlainEnglish } from './plain-english';
import { Spanish } from './spanish';

export interface PlainEntry {
  /** The entry's own question comes first. */
  wordings: string[];
  translations: string[];
  followUps: string[];
  keywords: string;
  answer: string;
}

/** The guide's texts as they are indexed: in the same plain English as a question. */
export interface PlainGuide {
  entries: PlainEntry[];
  outOfScope: string[];
}

export function toPlainGuide({ entries, outOfScope, spanishGlossary }: Guide): PlainGuide {
  const spanish = new Spanish(spanishGlossary);
  return {
    entries: entries.map(({ question, alsoAsked, askedInSpanish, followUps, keywords, citations, answer }) => ({
      wordings: [question, ...alsoAsked].map(toPlainEnglish),
      translations: askedInSpanish.map((text) => toPlainEnglish(spanish.toEnglish(text))),
      followUps: followUps.map(toPlainEnglish),
      keywords: toPlainEnglish([...keywords, ...new Set(citations.map(sectionOf))].join(', ')),
      answer: toPlainEnglish(answer),
    })),
    outOfScope: outOfScope.map(toPlainEnglish),
  };
}

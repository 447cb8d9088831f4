import { stems } from '../../lib/ai/words';
import { toPlainEnglish } from '../search/plain-english';
import type { Signals } from './ranker';

const CONTINUES = /^\W*((ok|okay|thanks|got it|great)\W+)*(and|but|so|then|even|or)\b/;
const VARIES = /\b(what|how) about\b|\b(what|and|even) if\b|\bsame\b|\binstead\b|\b(too|though|then|either)\W*$/;
const POINTS_BACK = /\b(it|that|this|they|them|their|those|these|one|he|she|him|her|his)\b/;
const CHANGES_SUBJECT =
  /\b(different|another|new|other|separate|unrelated|next) (question|topic|subject|thing|note|issue)|\b(unrelated|separately|switching|changing (the )?(subject|topic)|by the way|btw|moving on|something else)\b/;

const BARE_NUMBER = /\b\d[\d,]*(?=\W*$| instead| of them)/;
const BARE_VERB = /\b(?:it|they) (?:was|were|is|are|had|has)( not)?(?: been)?(?=\s*(?:[.,?!]|$|though|after all))/;
const FACTS = [/\b(un)?encrypt\w*/g, /fewer than 500|500 or more/g, /minor (teenager|child)|adult( child over 18)?/g];

/** Fills in what a follow-up leaves out: what "What about 700?" counts, and what "It wasn't" denies. */
export function completed(text: string, earlier: string): string {
  const counted = /500|breach/.test(earlier) ? text.replace(BARE_NUMBER, '$& people') : text;
  return toPlainEnglish(earlier.includes('encrypt') ? counted.replace(BARE_VERB, '$& encrypted') : counted);
}

/** The earlier messages and a follow-up as one text, without the facts that the follow-up changes. */
export function joined(earlier: string, text: string): string {
  const changed = FACTS.filter((fact) => text.search(fact) >= 0);
  return `${changed.reduce((kept, fact) => kept.replace(fact, ''), earlier)} ${text}`;
}

const OF_ANY_SUBJECT = new Set(
  stems(
    'deadline due time limit long soon fast often many day year extend extension charge cost required allowed legal exception happen mean',
  ),
);

/** Whether a message, like "What is the deadline?", could be about anything. */
export function namesNoSubject(text: string): boolean {
  return stems(text).every((stem) => OF_ANY_SUBJECT.has(stem));
}

/** From 0 to 1, how little a message says by itself. */
export function brevityOf(text: string): number {
  return 1 / (1 + stems(text).length);
}

/** The marks of a message that leans on the one before it, or that breaks with it. */
export function followUpSignals(text: string): Signals {
  const pronoun = text.search(POINTS_BACK);
  return {
    hasSubject: 1,
    continues: Number(CONTINUES.test(text)),
    varies: Number(VARIES.test(text)),
    // A pronoun that follows several content words probably refers to those.
    pointsBack: Number(pronoun >= 0 && stems(text.slice(0, pronoun)).length < 2),
    hasPronoun: Number(pronoun >= 0),
    changesSubject: Number(CHANGES_SUBJECT.test(text)),
    saysNothing: Number(stems(text).length === 0),
    brevity: brevityOf(text),
  };
}

/** A message without an opening such as "Different question:" or "Thanks!", which would only blur the search. */
export function withoutOpening(text: string): string {
  const [, opening = '', rest = ''] = /^([^.,:;!?—–]{1,40})[.,:;!—–]\s*(.{8,})$/.exec(text) ?? [];
  const isCourtesy = /^(hi|hello|hey|good \w+|thank.*|ok|okay|great|got it|quick question|sorry|also)$/.test(opening);
  return isCourtesy || CHANGES_SUBJECT.test(opening) ? withoutOpening(rest) : text;
}

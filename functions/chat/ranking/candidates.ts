import type { GuideEntry } from '../../../shared/chat/guide';
import { sectionOf } from '../../../shared/text/citations';
import type { LoadedGuide } from '../open-guide';
import { contradict, type Sides, sidesOf } from '../search/distinctions';
import type { EntryWords } from '../search/word-index';
import { compare } from './compare';
import { brevityOf, followUpSignals, joined, withoutOpening } from './follow-up';
import type { Candidate, Signals } from './ranker';
import { sideSignals } from './word-signals';

/** The signals that a follow-up takes from the earlier messages, and from those joined with its own text. */
const FROM_EARLIER = ['words', 'wordsMissing', 'meaning', 'meaningOfAnswer', 'synonyms'];
const FROM_JOINED = [
  'words',
  'meaning',
  'meaningOfAnswer',
  'meaningOfWording',
  'synonymsOfQuestion',
  'synonymsOfWording',
];

/** What a conversation is about: the entry last found, and the messages that led to it. */
export interface Subject {
  entry: number;
  text: string;
}

function kinship({ guide, meaning }: LoadedGuide, entry: number, last: number): Signals {
  const sectionsOf = (place: number): string[] => (guide.entries[place] as GuideEntry).citations.map(sectionOf);
  const [own, others] = [sectionsOf(entry), sectionsOf(last)];
  return {
    isSameEntry: Number(entry === last),
    hasSameSection: Number(own[0] === others[0]),
    sharesSection: Number(own.some((section) => others.includes(section))),
    nearLastEntry: meaning?.nearness(entry, last) ?? 0,
  };
}

/** Copies signals under new names, so that they get weights of their own: `words` becomes `earlier.words`. */
function prefixed(
  prefix: string,
  parts: Signals[],
  { only, factor = 1 }: { only?: string[]; factor?: number },
): Signals {
  const kept = parts.flatMap((part) => Object.entries(part)).filter(([name]) => only?.includes(name) ?? true);
  return Object.fromEntries(kept.map(([name, value]) => [`${prefix}.${name}`, value * factor]));
}

/** The likely ways to take a message in plain English, each with the signals that speak for it. */
export async function candidatesFor(loaded: LoadedGuide, message: string, subject?: Subject): Promise<Candidate[]> {
  const text = withoutOpening(message);
  const [own, sides] = [await compare(loaded, text), sidesOf(text)];
  const wordsOf = (entry: number): EntryWords => loaded.words.entries[entry] as EntryWords;
  const ownSignals = (entry: number, mentioned: Sides): Signals[] => [
    ...own.entrySignals(entry),
    sideSignals(wordsOf(entry), sides, mentioned),
  ];
  const possible = (entries: number[]): number[] =>
    [...new Set(entries)].filter((entry) => !contradict(sides, wordsOf(entry).sides[0] ?? sides));

  const cues = subject ? followUpSignals(message) : {};
  const withoutSubject: Candidate[] = [
    { role: 'offTopic', signals: [{ always: 1 }, ...own.topicSignals(), cues] },
    ...possible(own.shortlist).map((entry): Candidate => ({ role: 'alone', entry, signals: ownSignals(entry, sides) })),
  ];
  if (!subject) return withoutSubject;

  const whole = joined(subject.text, text);
  const [earlier, together] = [await compare(loaded, subject.text), await compare(loaded, whole)];
  const [mentioned, brevity] = [sidesOf(whole), brevityOf(text)];
  const followUps = possible([subject.entry, ...own.shortlist, ...together.shortlist]).map((entry): Candidate => {
    const alone = ownSignals(entry, mentioned);
    const context = [
      // The less a follow-up says, the less its own match with an entry means.
      prefixed('brief', alone, { factor: brevity }),
      prefixed('earlier', earlier.entrySignals(entry), { only: FROM_EARLIER }),
      prefixed('together', together.entrySignals(entry), { only: FROM_JOINED }),
      kinship(loaded, entry, subject.entry),
      { contradictsEarlier: Number(contradict(mentioned, wordsOf(entry).sides[0] ?? mentioned)) },
    ];
    return { role: 'followUp', entry, signals: [...alone, ...context, cues] };
  });
  return [...withoutSubject, ...followUps];
}

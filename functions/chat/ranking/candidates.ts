import type { GuideEntry } from '../../../shared/chat/guide';
import { sectionOf } from '../../../shared/text/citations';
import type { LoadedGuide } from '../open-guide';
import { sidesOf } from '../search/distinctions';
import type { EntryWords } from '../search/word-index';
import { brevityOf, followUpSignals, joined, withoutOpening } from './follow-up';
import type { Candidate, Signals } from './ranker';
import { compareWords, sideSignals, topicSignals } from './word-signals';

/** How many entries each kind of comparison puts forward. */
const SHORTLIST = 25;

/** What a conversation is about: the entry last found, and the messages that led to it. */
export interface Subject {
  entry: number;
  text: string;
}

interface Compared {
  vector?: Float32Array;
  shortlist: number[];
  signals: (entry: number) => Signals[];
}

function sectionsOf({ citations }: GuideEntry): string[] {
  return citations.map(sectionOf);
}

function kinship(entry: GuideEntry, last: GuideEntry): Signals {
  const [own, others] = [sectionsOf(entry), sectionsOf(last)];
  return {
    isSameEntry: Number(entry === last),
    hasSameSection: Number(own[0] === others[0]),
    sharesSection: Number(own.some((section) => others.includes(section))),
  };
}

/** Some of the signals, under names of their own: `words` becomes `earlier.words`. */
function prefixed(prefix: string, parts: Signals[], names: string[]): Signals {
  const kept = parts.flatMap((part) => Object.entries(part)).filter(([name]) => names.includes(name));
  return Object.fromEntries(kept.map(([name, value]) => [`${prefix}.${name}`, value]));
}

function scaled(prefix: string, parts: Signals[], factor: number): Signals {
  return Object.fromEntries(
    parts.flatMap((part) => Object.entries(part)).map(([name, value]) => [`${prefix}.${name}`, value * factor]),
  );
}

async function compare({ words, meaning }: LoadedGuide, text: string): Promise<Compared> {
  const vector = await meaning?.embed(text);
  const comparisons = [compareWords(words, text), ...(meaning && vector ? [meaning.compare(vector)] : [])];
  const synonyms = await meaning?.synonyms.compare(text);
  return {
    vector,
    shortlist: comparisons.flatMap(({ roughScores }) =>
      [...roughScores.entries()]
        .sort(([, a], [, b]) => b - a)
        .slice(0, SHORTLIST)
        .map(([place]) => place),
    ),
    signals: (place) => [...comparisons.map(({ signals }) => signals(place)), synonyms?.(place) ?? {}],
  };
}

/** The likely ways to take a message in plain English, each with the signals that speak for it. */
export async function candidatesFor(loaded: LoadedGuide, message: string, subject?: Subject): Promise<Candidate[]> {
  const { guide, words, meaning } = loaded;
  const text = withoutOpening(message);
  const [own, sides] = [await compare(loaded, text), sidesOf(text)];
  const ownSignals = (entry: number): Signals[] => [
    ...own.signals(entry),
    sideSignals(words.entries[entry] as EntryWords, sides),
  ];
  const cues = subject ? followUpSignals(message) : {};
  const topic = [{ always: 1 }, topicSignals(words, text), (own.vector && meaning?.topicSignals(own.vector)) ?? {}];
  const withoutSubject: Candidate[] = [
    { role: 'offTopic', signals: [...topic, cues] },
    ...[...new Set(own.shortlist)].map((entry): Candidate => ({ role: 'alone', entry, signals: ownSignals(entry) })),
  ];
  if (!subject) return withoutSubject;

  const [earlier, together] = [await compare(loaded, subject.text), await compare(loaded, joined(subject.text, text))];
  const followUps = [...new Set([subject.entry, ...own.shortlist, ...together.shortlist])].map((entry): Candidate => {
    const context = [
      kinship(guide.entries[entry] as GuideEntry, guide.entries[subject.entry] as GuideEntry),
      meaning ? { nearLastEntry: meaning.nearness(entry, subject.entry) } : {},
      prefixed('earlier', earlier.signals(entry), ['words', 'wordsMissing', 'meaning', 'meaningOfAnswer', 'synonyms']),
      prefixed('together', together.signals(entry), [
        'words',
        'meaning',
        'meaningOfAnswer',
        'meaningOfWording',
        'synonymsOfQuestion',
        'synonymsOfWording',
      ]),
    ];
    const alone = ownSignals(entry);
    // The less a follow-up says, the less its own match with an entry means.
    return { role: 'followUp', entry, signals: [...alone, scaled('brief', alone, brevityOf(text)), ...context, cues] };
  });
  return [...withoutSubject, ...followUps];
}

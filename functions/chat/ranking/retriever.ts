import type { GuideEntry } from '../../../shared/chat/guide';
import type { LoadedGuide } from '../open-guide';
import { candidatesFor, type Subject } from './candidates';
import { plainWords } from '../search/plain-english';
import { completed, joined } from './follow-up';
import { type Candidate, probabilities, type Weights } from './ranker';
import { Reader } from './reader';
import fitted from './weights.json' with { type: 'json' };

const EARLIER_QUESTIONS = 3;
const EARLIER_CHARACTERS = 500;
const SUBJECT_CHARACTERS = 300;
const ENTRIES_KEPT = 8;
/** The probability of being off the subject above which a message is declined. */
const OFF_TOPIC = 0.7;

export interface Ranked {
  entry: GuideEntry;
  probability: number;
}

interface Finding {
  /** Best first. Empty when the message is off the subject. */
  ranked: Ranked[];
  subject?: Subject;
}

function keyOf(question: string): string {
  return plainWords(question).join(' ');
}

/** Finds the entries that answer a question, in the light of the questions before it. */
export class Retriever {
  readonly reader: Reader;
  private readonly weights: Weights;
  /** The questions that are offered as choices. Each gives its own entry, whatever came before. */
  private readonly offered = new Map<string, number>();

  constructor(private readonly loaded: LoadedGuide) {
    this.weights = loaded.meaning ? fitted.withMeaning : fitted.wordsAlone;
    this.reader = new Reader(loaded);
    for (const [index, { question, askedInSpanish }] of loaded.guide.entries.entries())
      for (const text of [question, ...askedInSpanish.slice(0, 1)]) this.offered.set(keyOf(text), index);
  }

  /** Best first, or none when the question is off the subject. */
  async find(earlier: string[], question: string): Promise<Ranked[]> {
    return (await this.take(question, await this.subjectOf(earlier))).ranked;
  }

  /** What `find` chooses among, for fitting the weights. */
  async candidates(earlier: string[], question: string): Promise<Candidate[]> {
    const subject = await this.subjectOf(earlier);
    return candidatesFor(this.loaded, this.read(question, subject), subject);
  }

  private async subjectOf(earlier: string[]): Promise<Subject | undefined> {
    let subject: Subject | undefined;
    for (const question of earlier.slice(-EARLIER_QUESTIONS))
      subject = (await this.take(question.slice(-EARLIER_CHARACTERS), subject)).subject ?? subject;
    return subject;
  }

  private read(typed: string, subject: Subject | undefined): string {
    const text = this.reader.read(typed);
    return subject ? completed(text, subject.text) : text;
  }

  private async take(typed: string, subject: Subject | undefined): Promise<Finding> {
    const text = this.read(typed, subject);
    const exact = this.offered.get(keyOf(typed));
    const candidates = await candidatesFor(this.loaded, text, exact === undefined ? subject : undefined);
    const byEntry = new Map<number, number>();
    const byRole = { alone: 0, followUp: 0, offTopic: 0 };
    for (const [index, probability] of probabilities(candidates, this.weights).entries()) {
      const { role, entry } = candidates[index] as Candidate;
      byRole[role] += probability;
      if (entry !== undefined) byEntry.set(entry, (byEntry.get(entry) ?? 0) + probability);
    }
    if (exact !== undefined) byEntry.set(exact, Infinity);
    else if (byRole.offTopic > OFF_TOPIC) return { ranked: [] };

    const best = [...byEntry].sort(([, a], [, b]) => b - a).slice(0, ENTRIES_KEPT);
    const carried = subject && byRole.followUp > byRole.alone ? joined(subject.text, text) : text;
    return {
      ranked: best.map(([index, probability]) => ({
        entry: this.loaded.guide.entries[index] as GuideEntry,
        probability: Math.min(1, probability),
      })),
      subject: { entry: best[0]?.[0] ?? 0, text: carried.slice(-SUBJECT_CHARACTERS) },
    };
  }
}

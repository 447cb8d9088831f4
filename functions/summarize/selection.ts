import type { Revisions } from './revisions';
import type { Statement } from './statements';

/** Bounds the work on a long text. A summary has room for far fewer sentences. */
export const MOST_SENTENCES = 400;
/** A sentence with no more words of meaning than this, such as "By Friday", rests on the one before it. */
const FRAGMENT_TERMS = 3;

function lengthOf({ text, speaker }: Statement): number {
  return text.length + (speaker ? speaker.length + 2 : 0) + 1;
}

/** The sentences of a summary. Corrections aside, none gets in without every sentence that may overturn it. */
export class Selection {
  readonly chosen = new Set<Statement>();

  constructor(
    private readonly statements: Statement[],
    private readonly revisions: Revisions,
    private room: number,
  ) {}

  /** Takes corrections whether or not there is room, and then what may overturn them in turn. */
  require(corrections: Statement[]): void {
    this.add(corrections);
    for (const correction of corrections.slice(-MOST_SENTENCES))
      for (const revision of this.room > 0 ? this.revisions.of(correction) : []) this.offer(revision);
  }

  /** Takes a sentence with all that it needs, or says that there is no room for them. */
  offer(statement: Statement): boolean {
    const group = this.groupOf(statement, Math.max(0, this.room));
    if (group) this.add(group);
    return group !== undefined;
  }

  private add(group: Statement[]): void {
    for (const member of group.filter((each) => !this.chosen.has(each))) {
      this.chosen.add(member);
      this.room -= lengthOf(member);
    }
  }

  private groupOf(first: Statement, room: number): Statement[] | undefined {
    const group = new Set(this.chosen.has(first) ? [] : [first]);
    let length = 0;
    // A set's loop also visits what is added during it.
    for (const member of group) {
      length += lengthOf(member);
      if (length > room || group.size > MOST_SENTENCES) return undefined;
      for (const needed of [...this.revisions.of(member), ...this.neighborsOf(member)])
        if (!this.chosen.has(needed)) group.add(needed);
    }
    return [...group];
  }

  /** A question needs its answer, and a short answer its question. */
  private neighborsOf({ index, isQuestion, terms }: Statement): Statement[] {
    const [previous, next] = [this.statements[index - 1], this.statements[index + 1]];
    if (isQuestion) return next ? [next] : [];
    return previous?.isQuestion && terms.size <= FRAGMENT_TERMS ? [previous] : [];
  }
}

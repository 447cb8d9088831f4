import { findSecondThoughts } from './corrections';
import { hasAny, type Statement } from './statements';

/** How many sentences back a second thought can reach without naming its subject. */
const REACH = 40;
/** The reach to an earlier second thought. With `REACH`, a chatty transcript would become one long chain. */
const SHORT_REACH = 5;
/** A word in no more sentences than this names a subject by itself. */
const RARE = 3;

/** Whether a sentence could overturn an earlier one with which it shares words, though it does not say so. */
function couldOverturn(later: Statement, earlier: Statement, sharedTerms: number): boolean {
  const changes = hasAny(later, 'change', 'secondThought');
  if (changes && hasAny(later, 'negation', 'count', 'day')) return sharedTerms >= (earlier.terms.size > 8 ? 2 : 1);
  const differs =
    changes ||
    hasAny(later, 'trouble') ||
    hasAny(later, 'negation') !== hasAny(earlier, 'negation') ||
    (hasAny(later, 'count', 'day') && hasAny(earlier, 'count', 'day'));
  return differs && sharedTerms >= Math.max(2, Math.min(later.terms.size, earlier.terms.size) / 4);
}

/** Finds the later sentences that may overturn a sentence. It errs toward too many, which costs only room. */
export class Revisions {
  readonly secondThoughts: Statement[];
  private readonly byTerm = new Map<string, Statement[]>();
  private readonly known = new Map<Statement, Statement[]>();

  constructor(statements: Statement[]) {
    this.secondThoughts = findSecondThoughts(statements);
    for (const statement of statements.filter(({ isQuestion }) => !isQuestion))
      for (const term of statement.terms) {
        const users = this.byTerm.get(term) ?? [];
        users.push(statement);
        this.byTerm.set(term, users);
      }
  }

  of(statement: Statement): Statement[] {
    const found = this.known.get(statement) ?? (statement.isQuestion ? [] : this.find(statement));
    this.known.set(statement, found);
    return found;
  }

  private find(statement: Statement): Statement[] {
    const shared = new Map<Statement, number>();
    for (const term of statement.terms) {
      const users = this.byTerm.get(term) ?? [];
      for (const other of users.filter(({ index }) => index > statement.index)) {
        const weight = users.length <= RARE && hasAny(other, 'negation', 'trouble') ? 2 : 1;
        shared.set(other, (shared.get(other) ?? 0) + weight);
      }
    }
    const onSubject = [...shared.keys()].filter((other) => couldOverturn(other, statement, shared.get(other) ?? 0));
    const reach = this.secondThoughts.includes(statement) ? SHORT_REACH : REACH;
    const soonAfter = this.secondThoughts.filter(
      ({ index }) => index > statement.index && index <= statement.index + reach,
    );
    return [...onSubject, ...soonAfter];
  }
}

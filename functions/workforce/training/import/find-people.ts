import type { Person } from '../../../../shared/workforce/roster';
import { groupBy } from '../../../lib/lists';
import { CellError, nonEmptyLines, normalizeText, quoted } from '../../../lib/spreadsheets/cells';
import { nameKey } from '../../payroll/names';

export type Candidate = Pick<Person, 'id' | 'name' | 'email' | 'payrollId'>;

/** What else a row says of its person. */
type Clues = Pick<Candidate, 'email' | 'payrollId'>;

const isSame = (a: string, b: string): boolean => a !== '' && normalizeText(a) === normalizeText(b);

/** Excel drops a number's leading zeros, and may part its thousands. A cell without a digit, such as N/A, holds no number. */
function numberOf({ payrollId }: Clues): string {
  return /\d/.test(payrollId) ? payrollId.trim().replace(/^0+|(?<=\d),(?=\d{3}\b)/g, '') : '';
}

/** Takes the address out of "Ana Ruiz <ana@example.com>" and of a link. */
function addressOf({ email }: Clues): string {
  return email.includes('@') ? email.trim().replace(/^mailto:|^[^<]*<|>$/gi, '') : '';
}

/** Whether the row and the roster both give a number or an address, and none of those agrees. */
function isSomeoneElse(person: Clues, clues: Clues): boolean {
  const compared = [numberOf, addressOf].filter((read) => read(person) && read(clues));
  return compared.length > 0 && !compared.some((read) => isSame(read(person), read(clues)));
}

/** Finds the people whom a cell names. It never guesses between two, since the wrong one would count as trained. */
export class PeopleFinder {
  private readonly byKey: Map<string, (Candidate & ReturnType<typeof nameKey>)[]>;

  /** With `isExport`, names are as we wrote them, so a spelling that is exactly one person's means that person. */
  constructor(
    private readonly people: Candidate[],
    private readonly isExport = false,
  ) {
    this.byKey = groupBy(
      people.map((person) => ({ ...person, ...nameKey(person.name) })),
      ({ key }) => key,
    );
  }

  /** The ids, sorted. Throws a `CellError` for a name that is unknown or unclear. */
  find(text: string, clues: Clues): string[] {
    const names = nonEmptyLines(text).flatMap((line) => this.namesIn(line));
    const ownClues = names.length === 1 ? clues : { email: '', payrollId: '' };
    return [...new Set(names.map((name) => this.findOne(name, ownClues)))].sort();
  }

  /** A comma parts two whole names, and also the halves of `Ruiz, Ana`. */
  private namesIn(line: string): string[] {
    if (this.people.some(({ name }) => name === line)) return [line];
    return nonEmptyLines(line.replace(/;| & | and /g, '\n')).flatMap((piece) => {
      const parts = nonEmptyLines(piece.replaceAll(',', '\n'));
      const wholeNames = parts.filter((part) => part.includes(' '));
      return wholeNames.length > 1 && wholeNames.some((part) => this.matching(part).length > 0) ? parts : piece;
    });
  }

  private matching(name: string): Candidate[] {
    if (/^[\da-f]{32}$|@/.test(name)) {
      const known = this.people.filter(({ id, email }) => id === name || isSame(email, name));
      if (known.length > 0) return known;
    }
    const { key, initial, words } = nameKey(name);
    const alike = (this.byKey.get(key) ?? []).filter((each) => !initial || !each.initial || each.initial === initial);
    const exact = alike.filter((each) => each.words.join() === words.join());
    // A vendor may drop a middle name, so John Smith can be John A. Smith even where both work.
    return exact.length > 0 && (this.isExport || initial) ? exact : alike;
  }

  private findOne(name: string, clues: Clues): string {
    const named = this.matching(name);
    if (named.length === 0)
      throw new CellError(`${quoted(name)} is not on the roster. Add them there first, or correct the name.`);
    const byNumber = named.filter((each) => isSame(numberOf(each), numberOf(clues)));
    const byEmail = named.filter((each) => isSame(addressOf(each), addressOf(clues)));
    const [person] = [named, byNumber, byEmail].find((some) => some.length === 1) ?? [];
    if (person && isSomeoneElse(person, clues))
      throw new CellError(
        `${quoted(name)} has another e-mail or employee number on the roster. If this is someone else, add them there first. If not, make the two agree.`,
      );
    if (person) return person.id;
    throw new CellError(
      `${quoted(name)} could be any of ${named.length} people on the roster. Give their e-mail or employee number in a column, or record this one with Add.`,
    );
  }
}

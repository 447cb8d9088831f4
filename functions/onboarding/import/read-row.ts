import { type PracticeRole, practiceRoles } from '../../../shared/access/roles';
import type { Column } from '../../../shared/onboarding/columns';
import { profileChanges } from '../../../shared/practices/public';
import { truncate } from '../../../shared/text/typed-text';
import { checkCell } from '../../lib/spreadsheets/cells';
import type { FileRecord, FileTable } from '../../lib/spreadsheets/read-table';
import { isFilled } from '../../lib/spreadsheets/sheet';
import { inReadingOrder } from '../accounts';
import { pickFacts } from '../compare';
import { type Facts, knownFacts, type Person } from '../setup';
import { readEmail, UNDATED } from './read-cell';

type Values = Partial<Record<Column, string>>;

export interface RowPerson extends Person {
  /** The column of the address. */
  column: Column;
}

/** What one row says. A note names something that is left out, and a problem refuses the row. */
interface RowContent {
  facts: Facts;
  people: RowPerson[];
  notes: string[];
  problems: [Column, string][];
}

const NAMED_ROLES = [
  { role: 'owner', name: 'ownerName', email: 'ownerEmail' },
  { role: 'manager', name: 'managerName', email: 'managerEmail' },
  { role: 'contributor', name: 'contributorName', email: 'contributorEmail' },
] as const;

interface Mention {
  name?: string;
  email?: string;
  role?: PracticeRole;
  column: Column;
}

/** The people of a row: one for each role that has columns, and one from the plain columns Name, Email and Role. */
function mentionsIn(values: Values, { columns }: FileTable<Column>): Mention[] {
  const has = (column: Column): boolean => columns.some(({ field }) => field === column);
  const named = NAMED_ROLES.map(({ role, name, email }): Mention => ({
    role,
    name: values[name],
    email: values[email],
    column: email,
  }));
  const name = values.personName || [values.firstName, values.lastName].filter(Boolean).join(' ');
  const role = has('role') ? practiceRoles.find((each) => each === values.role) : 'manager';
  const plain: Mention = { name, email: values.personEmail, role, column: 'personEmail' };
  if (has('role')) return [...named, plain];

  // In "Owner, Email" or "First name, Last name, Owner email", the plain columns complete the one named role.
  const lacksEmail = NAMED_ROLES.filter((each) => has(each.name) && !has(each.email));
  const lacksName = NAMED_ROLES.filter((each) => has(each.email) && !has(each.name));
  const hasPlainName = has('personName') || has('firstName') || has('lastName');
  const [half, another] = has('personEmail') ? (hasPlainName ? [] : lacksEmail) : lacksName;
  if (!half || another) return [...named, plain];
  const rest = has('personEmail') ? { email: plain.email, column: plain.column } : { name };
  return named.map((mention) => (mention.role === half.role ? { ...mention, ...rest } : mention));
}

/** A column headed only "Owner" may hold an address, alone or after the name. */
function withAddressFromName(mention: Mention): Mention {
  const { name = '', email } = mention;
  if (email || !name.includes('@') || !checkCell(() => Boolean(readEmail(name)))) return mention;
  return { ...mention, email: readEmail(name), name: name.replace(/\s*\S*@\S*/, '') };
}

function addPeople(content: RowContent, values: Values, table: FileTable<Column>): void {
  for (const { name = '', email, role, column } of mentionsIn(values, table).map(withAddressFromName)) {
    const until = (role === 'contributor' && values.until) || undefined;
    if (email && role) content.people.push({ email, name: inReadingOrder(name), role, until, column });
    else if (email) content.problems.push(['role', `${email} has no role. Write Owner, Manager or Contributor.`]);
    else if (name) content.notes.push(`${name} has no e-mail address, and so gets no account.`);
  }
  if (values.until && content.people.length > 0 && !content.people.some(({ until }) => until))
    content.problems.push(['until', 'Only a contributor’s access can end on a set day.']);
}

/** One address from the columns Address, City, State and ZIP. */
function fullAddress({ address, city, states = '', zip }: Values): string | undefined {
  if (!city && !zip) return address;
  const region = [states.includes(',') ? '' : states, zip].filter(Boolean).join(' ');
  return [address, city, region].filter(Boolean).join(', ');
}

export function readRow({ cells }: FileRecord<Column>, values: Values, table: FileTable<Column>): RowContent {
  const given: Facts = { ...values, address: fullAddress(values) };
  const content: RowContent = { facts: {}, people: [], notes: [], problems: [] };
  if (given.baaSigned === UNDATED) {
    content.notes.push('The BAA has no date of signing, and so is not recorded.');
    [given.baaSigned, given.baaEnds] = ['', ''];
  }
  if (isFilled(cells.type) && !given.type)
    content.notes.push(`'${truncate(String(cells.type), 60)}' is no type that the portal knows, and is left out.`);
  const tooLong = profileChanges.shape.address.safeParse(given.address).error?.issues[0];
  if (tooLong) content.problems.push(['address', tooLong.message]);
  content.facts = pickFacts(given, knownFacts(given));
  addPeople(content, values, table);
  return content;
}

import { roleCan } from '../access/permissions';
import type { PracticeRole } from '../access/roles';
import type { Values } from '../api/registers/definition';
import { periodOf } from './employment';

/** The choice that says that someone has no account, whatever their address suggests. */
const NO_ACCOUNT = 'none';

/** A portal account that opens the practice. */
export interface Account {
  sub: string;
  name: string;
  email: string;
  role: PracticeRole | 'firm';
  status: string;
}

/** Why a leaving does not end an account's access by itself. */
export const OBSTACLES = {
  shared: 'It may be a colleague’s, since they share its address or its account.',
  owner: 'It is an owner’s, which only an owner or your consultant can remove.',
  'last-owner': 'It is the only owner’s. Make someone else an owner first.',
  firm: 'It belongs to someone at the firm. Ask the firm to remove it.',
};

export interface AccessEnding {
  account: Account;
  obstacle?: keyof typeof OBSTACLES;
}

/** An account's id in `accountIds`, in the form that a spreadsheet can hold. */
function accountId({ sub }: Pick<Account, 'sub'>): string {
  return sub.replaceAll('-', '');
}

export function accountOptions(accounts: Account[]): { id: string; name: string }[] {
  return [{ id: NO_ACCOUNT, name: 'None' }, ...accounts.map((each) => ({ id: accountId(each), name: each.email }))];
}

const addressOf = ({ email = '' }: { email?: unknown }): string => String(email).trim().toLowerCase();
const managesPeople = ({ role }: Account): boolean => role !== 'firm' && roleCan(role, 'people.manage');
const choiceOf = ({ accountIds }: Values): string | undefined => (accountIds as string[] | undefined)?.[0];

/** The account that was chosen for someone, or else those with their address. */
function accountsOf(person: Values, accounts: Account[]): Account[] {
  const [choice, address] = [choiceOf(person), addressOf(person)];
  if (choice) return accounts.filter((each) => accountId(each) === choice);
  return address ? accounts.filter((each) => addressOf(each) === address) : [];
}

/** Whether someone who stays at least as long could be the account's holder. An explicit choice outweighs an address. */
function isShared(person: Values, account: Account, colleagues: Values[]): boolean {
  return colleagues.some((other) => {
    const { leftOn } = periodOf(other);
    if (leftOn && leftOn < periodOf(person).leftOn) return false;
    return choiceOf(other) === accountId(account) || (!choiceOf(person) && addressOf(other) === addressOf(account));
  });
}

/** Whose access ends when `person` leaves. `mayRemoveOwners` says whether whoever enters the date could do so anyway. */
export function accessEnding(
  person: Values,
  { roster, accounts, mayRemoveOwners }: { roster: Values[]; accounts: Account[]; mayRemoveOwners: boolean },
): AccessEnding | undefined {
  const open = accounts.filter(({ status }) => status !== 'ended');
  const [account, another] = accountsOf(person, open);
  if (!account) return undefined;
  const colleagues = roster.filter(({ id }) => id !== person.id);
  if (another || isShared(person, account, colleagues)) return { account, obstacle: 'shared' };
  if (account.role === 'firm') return { account, obstacle: 'firm' };
  if (!managesPeople(account)) return { account };

  const leaving = colleagues.filter(({ leftOn }) => leftOn).flatMap((other) => accountsOf(other, open));
  const stays = (each: Account): boolean => each !== account && each.status === 'active' && !leaving.includes(each);
  if (!open.some((each) => managesPeople(each) && stays(each))) return { account, obstacle: 'last-owner' };
  return mayRemoveOwners ? { account } : { account, obstacle: 'owner' };
}

/** What decides whose access a leaving ends, and when. A leaving is acted on again only when this changes. */
export function leavingTerms(person: Values): string {
  return [periodOf(person).leftOn, addressOf(person), choiceOf(person)].join(' ');
}

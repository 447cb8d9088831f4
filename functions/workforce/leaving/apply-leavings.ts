import { isDeepStrictEqual } from 'node:util';
import { type Departure, hasDeparted } from '../../../shared/access/departures';
import { can } from '../../../shared/access/permissions';
import { limits } from '../../../shared/api/limits';
import type { RegisterRecord } from '../../../shared/api/registers/definition';
import { dayIn, formatCalendarDay } from '../../../shared/site/calendar';
import { isLongGone, openLeavingOf } from '../../../shared/workforce/leaving';
import { accessEnding, leavingTerms } from '../../../shared/workforce/portal-access';
import type { Person } from '../../../shared/workforce/roster';
import { userKey, type UserRecord } from '../../lib/access/directory';
import { withAudit } from '../../lib/audit/audit';
import { ApiError } from '../../lib/errors';
import type { PracticeContext } from '../../lib/http/handlers';
import { derivedId } from '../../lib/ids';
import type { Platform } from '../../lib/platform';
import type { ListRef } from '../../lib/registers/store';
import type { Item, Table } from '../../lib/store/table';
import { readProfile } from '../../practices/public';
import { staffKey } from '../completions';
import { readRoster } from '../roster';
import { type HeldAccount, readAccounts, roleAt } from './accounts';

// A leaving date is copied to the user's record, which every request reads. The copies are worked out from the whole
// roster after each change, so a retry finishes a request that broke off.

const ATTEMPTS = 5;
const APPLIED = 'applied-leavings';
/** Room for those in the trash too, within the size of one item. */
const TERMS_KEPT = 3 * limits.rosterPeople;

/** By person, a hash of the leaving that was acted on. It keeps an old leaving from undoing a later invitation. */
interface AppliedItem extends Item {
  practice: string;
  terms: Record<string, string>;
}

interface Facts {
  roster: Person[];
  accounts: HeldAccount[];
  timeZone: string;
  applied: AppliedItem['terms'];
}

const termsOf = (person: Person): string => derivedId(leavingTerms(person)).slice(0, 12);

/** By `sub`. `removableId` is the person whom a caller with the right to remove an owner has just edited. */
function wantedDepartures(facts: Facts, practiceId: string, removableId?: string): Map<string, Departure> {
  const { roster, accounts, timeZone, applied } = facts;
  const today = dayIn(timeZone);
  const wanted = new Map<string, Departure>();
  for (const listed of roster) {
    const day = openLeavingOf(listed, today);
    if (!day || (!listed.leftOn && day <= today)) continue;
    const isNew = applied[listed.id] !== termsOf(listed);
    const cameLongGone = listed.version === 1 && isLongGone(day, listed, timeZone);
    if (day <= today && (!isNew || cameLongGone)) continue;

    const ending = accessEnding({ ...listed, leftOn: day }, { roster, accounts, mayRemoveOwners: false });
    if (!ending) continue;
    const stored = accounts.find(({ sub }) => sub === ending.account.sub)?.departure;
    const wasAllowed = stored?.personId === listed.id && stored.day === day;
    const isAllowed = wasAllowed || (isNew && listed.id === removableId);
    if (!ending.obstacle || (ending.obstacle === 'owner' && isAllowed))
      wanted.set(ending.account.sub, { practiceId, day, timeZone, personId: listed.id });
  }
  return wanted;
}

async function saveDeparture(
  platform: Platform,
  { practice, caller }: PracticeContext,
  { sub, role }: HeldAccount,
  departure: Departure | undefined,
): Promise<void> {
  const isHere = ({ practiceId }: Departure): boolean => practiceId === practice.id;
  async function save(): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const record = await platform.table.get<UserRecord>(userKey(sub));
      const stored = record?.departures ?? [];
      // Access that has ended comes back only through an invitation.
      if (!record || stored.some((each) => isHere(each) && hasDeparted(each))) return;
      // If the person's role has just changed, the next round decides again who may remove them.
      if (departure && roleAt(record, practice.id) !== role) return;
      const departures = [...stored.filter((each) => !isHere(each)), ...(departure ? [departure] : [])];
      if (await platform.table.replaceAttribute(record, 'departures', departures)) return;
    }
    throw new ApiError(409, 'busy', 'Someone is changing this person’s account at the same moment. Please save again.');
  }
  const subject = { practice: practice.id, targets: departure ? [sub, departure.day] : [sub] };
  await withAudit(platform, departure ? 'workforce.end-access' : 'workforce.keep-access', subject, save, caller.sub);
}

function appliedTerms({ roster, applied }: Facts): AppliedItem['terms'] {
  const listed = new Set(roster.map(({ id }) => id));
  const trashed = Object.entries(applied).filter(([id]) => !listed.has(id));
  const leavers = roster.filter(({ leftOn }) => leftOn).map((person) => [person.id, termsOf(person)] as const);
  return Object.fromEntries([...trashed, ...leavers].slice(-TERMS_KEPT));
}

async function readFacts(table: Table, practiceId: string): Promise<Facts & { item: AppliedItem | undefined }> {
  const [item, accounts, { timeZone }] = await Promise.all([
    table.get<AppliedItem>(staffKey(practiceId, APPLIED)),
    readAccounts(table, practiceId),
    readProfile(table, practiceId),
  ]);
  // The roster is read last, so that it is no older than the copies that it is compared with.
  return { roster: await readRoster(table, practiceId), accounts, timeZone, applied: item?.terms ?? {}, item };
}

/** For an import's preview: a sentence for each account whose access would end once `changed` are saved. */
export async function foreseeEndings({ table, practiceId }: ListRef, changed: RegisterRecord[]): Promise<string[]> {
  const facts = await readFacts(table, practiceId);
  const saved = changed.map((person) => ({ addedAt: new Date().toISOString(), ...person }) as Person);
  const people = new Map([...facts.roster, ...saved].map((person) => [person.id, person]));
  const wanted = wantedDepartures({ ...facts, roster: [...people.values()] }, practiceId);
  const endings = facts.accounts.flatMap(({ sub, name, email, departure }) => {
    const day = wanted.get(sub)?.day;
    if (!day || day === departure?.day) return [];
    const when = day > dayIn(facts.timeZone) ? `on ${formatCalendarDay(day)}` : 'as soon as you import';
    return `The portal access of ${name ? `${name} (${email})` : email} ends ${when}.`;
  });
  return endings.length > 0 ? [...endings, 'Once access has ended, only a new invitation brings it back.'] : [];
}

/** Makes portal access end on each leaving date, and no longer on a date that was taken back. */
export async function applyLeavings(platform: Platform, call: PracticeContext, editedId?: string): Promise<void> {
  const { table } = platform;
  const practice = call.practice.id;
  const key = staffKey(practice, APPLIED);
  const removableId = can(call.caller, 'people.manage', practice) ? editedId : undefined;
  // Each round that writes is followed by another, in case a colleague changed the roster meanwhile.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const facts = await readFacts(table, practice);
    const { item, accounts } = facts;
    const wanted = wantedDepartures(facts, practice, removableId);
    const outdated = accounts.filter(({ sub, departure }) => !isDeepStrictEqual(departure, wanted.get(sub)));
    for (const account of outdated) await saveDeparture(platform, call, account, wanted.get(account.sub));
    const terms = appliedTerms(facts);
    const isRecorded =
      isDeepStrictEqual(terms, facts.applied) || (await table.replace<AppliedItem>(item, { ...key, practice, terms }));
    if (isRecorded && outdated.length === 0) return;
  }
  throw new ApiError(409, 'busy', 'Others are changing the roster at the same moment. Please save again.');
}

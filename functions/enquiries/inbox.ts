import type { Enquiry, EnquiryView, NewEnquiry } from '../../shared/enquiries/routes';
import { compareText } from '../../shared/text/format';
import { matchesSearch } from '../../shared/text/search';
import { ApiError } from '../lib/errors';
import { type Migration, readMigrated } from '../lib/store/migrations';
import { announce } from '../lib/store/notices';
import { followPointers, type Pointer, type PointerOf, trackPointers, writePointer } from '../lib/store/pointers';
import type { Item, Key, Table } from '../lib/store/table';

type EnquiryItem = Enquiry & Item;

const ENQUIRIES = 'ENQUIRIES';
const OPEN_ENQUIRIES = 'ENQUIRIES#open';

function keyOf(id: string): Key {
  return { pk: ENQUIRIES, sk: id };
}

const pointerOf: PointerOf<EnquiryItem> = ({ id, handled }) => (handled ? undefined : { pk: OPEN_ENQUIRIES, sk: id });

export const enquiryPointers: Migration = {
  name: 'enquiry-pointers',
  writes: [OPEN_ENQUIRIES],
  reads: [ENQUIRIES],
  partitions: () => [ENQUIRIES],
  migrate: (table, item) => writePointer(table, pointerOf, item as EnquiryItem),
};

/** Returns the table to write enquiries through, so that the list of open ones follows. */
export function trackEnquiries(table: Table): Table {
  return trackPointers(table, pointerOf);
}

function requireFound(item: EnquiryItem | undefined): EnquiryItem {
  if (!item) throw new ApiError(404, 'enquiry_not_found', 'There is no such enquiry.');
  return item;
}

function isSubscribed(enquiry: Enquiry): boolean {
  return enquiry.kind === 'newsletter' && !enquiry.unsubscribedAt;
}

export function findEnquiry(table: Table, id: string): Promise<EnquiryItem | undefined> {
  return table.get<EnquiryItem>(keyOf(id));
}

export async function requireEnquiry(table: Table, id: string): Promise<EnquiryItem> {
  return requireFound(await findEnquiry(table, id));
}

export async function addEnquiry(table: Table, id: string, enquiry: NewEnquiry): Promise<void> {
  const item: EnquiryItem = { ...keyOf(id), ...enquiry, id, receivedAt: new Date().toISOString() };
  await trackEnquiries(table).replace(undefined, await announce(table, item, { kind: 'enquiry' }));
}

export async function deleteEnquiry(table: Table, id: string): Promise<void> {
  await table.delete(keyOf(id));
  await table.delete({ pk: OPEN_ENQUIRIES, sk: id });
}

/** The inbox reads only the open enquiries. The other views count and search the past, so they read it. */
function readEnquiries(table: Table, view: EnquiryView): Promise<EnquiryItem[]> {
  const readAll = (): Promise<EnquiryItem[]> => table.list<EnquiryItem>(ENQUIRIES);
  if (view !== 'open') return readAll();
  return readMigrated(table, enquiryPointers.name, {
    after: async () => followPointers(table, ENQUIRIES, await table.list<Pointer>(OPEN_ENQUIRIES), pointerOf),
    before: readAll,
  });
}

async function listEnquiries(table: Table, view: EnquiryView): Promise<EnquiryItem[]> {
  const all = (await readEnquiries(table, view)).sort((a, b) => compareText(b.receivedAt, a.receivedAt));
  if (view === 'all') return all;
  if (view !== 'readers') return all.filter(({ handled }) => Boolean(handled) === (view === 'handled'));
  const seen = new Set<string>();
  return all
    .filter(isSubscribed)
    .filter(({ email }) => !seen.has(email.toLowerCase()) && seen.add(email.toLowerCase()));
}

export async function searchEnquiries(
  table: Table,
  { view, searchQuery }: { view: EnquiryView; searchQuery: string },
): Promise<EnquiryItem[]> {
  return (await listEnquiries(table, view)).filter(({ name, email, practice }) =>
    matchesSearch(`${name}\n${email}\n${practice}`, searchQuery),
  );
}

export function markHandled(table: Table, id: string, by: string | undefined): Promise<Enquiry> {
  return trackEnquiries(table).modify<EnquiryItem>(keyOf(id), (earlier) => ({
    ...requireFound(earlier),
    handled: by === undefined ? undefined : (earlier?.handled ?? { at: new Date().toISOString(), by }),
  }));
}

/** A reader may have subscribed more than once, so this goes by address. */
export async function unsubscribe(table: Table, email: string): Promise<void> {
  const subscriptions = (await listEnquiries(table, 'all')).filter(
    (each) => isSubscribed(each) && each.email.toLowerCase() === email.toLowerCase(),
  );
  const unsubscribedAt = new Date().toISOString();
  for (const subscription of subscriptions)
    await table.modify<EnquiryItem>(subscription, (latest) => ({ ...requireFound(latest), unsubscribedAt }));
}

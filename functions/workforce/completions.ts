import type { Signature } from '../../shared/access/signature';
import { compareText } from '../../shared/text/format';
import type { Completions } from '../../shared/workforce/obligations';
import type { SignedThing } from '../../shared/workforce/routes';
import { listSignatures } from '../lib/signatures/signatures';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Item, Key, Table } from '../lib/store/table';

// Signatures are the record. Each person's last completions are copied into one item, so that showing who is behind
// does not read years of them.

export const NONE_COMPLETED: Completions = { policies: {}, lessons: {} };

interface CompletionsItem extends Item, Completions {
  practice: string;
  personId: string;
}

export function staffKey(practiceId: string, sk: string): Key {
  return { pk: `STAFF#${practiceId}`, sk };
}

export async function readCompletionsOf(
  table: Table,
  practiceId: string,
  people: { id: string }[],
): Promise<Map<string, Completions>> {
  const { pk, sk } = staffKey(practiceId, 'completions#');
  const items = await table.getMany<CompletionsItem>(
    pk,
    people.map(({ id }) => sk + id),
  );
  return new Map(items.map((item) => [item.personId, item]));
}

export async function readCompletions(table: Table, practiceId: string, personId: string): Promise<Completions> {
  return (await table.get<CompletionsItem>(staffKey(practiceId, `completions#${personId}`))) ?? NONE_COMPLETED;
}

/** The subject of a signature. It includes the day, so next year's is a new one and a retry is not. */
export function subjectOf(personId: string, { kind, slug, edition = 0, on }: Omit<SignedThing, 'title'>): string {
  return `staff#${personId}#${kind}#${slug}#${edition}#${on}`;
}

export function withCompletion<Done extends Completions>(
  done: Done,
  { kind, slug, edition = 0, on }: SignedThing,
): Done {
  if (kind === 'confidentiality') return { ...done, confidentialityOn: on };
  if (kind === 'lesson') {
    const isRetake = (done.lessons[slug] ?? on) !== on;
    return { ...done, lessons: { ...done.lessons, [slug]: on }, ...(isRetake && { hasRetaken: true }) };
  }
  if (edition < (done.policies[slug]?.edition ?? 0)) return done;
  return { ...done, policies: { ...done.policies, [slug]: { edition, on } } };
}

/** Call this after signing each under its `subjectOf`. */
export async function recordCompletions(
  table: Table,
  practice: string,
  personId: string,
  things: SignedThing[],
): Promise<void> {
  const empty = { ...staffKey(practice, `completions#${personId}`), practice, personId, ...NONE_COMPLETED };
  await trackFactWrites(table, practice).modify<CompletionsItem>(empty, (item = empty) =>
    things.reduce(withCompletion, item),
  );
}

/** The latest first. Without a person, everyone's. */
export async function listSigned(
  table: Table,
  practiceId: string,
  personId?: string,
): Promise<(SignedThing & { personId: string; signature: Signature })[]> {
  const signed = await listSignatures<SignedThing>(table, practiceId, personId ? `staff#${personId}#` : 'staff#');
  return signed
    .map(({ signerId, details, signature }) => ({ ...details, personId: signerId, signature }))
    .sort((a, b) => compareText(b.signature.by.at, a.signature.by.at));
}

import { EMPTY_PROFILE, formatProfileField, PROFILE_FIELDS } from '../../shared/practices/fields';
import { PROFILE_LABELS } from '../../shared/practices/labels';
import type { ProfileHistory } from '../../shared/practices/routes';
import type { Profile, SavedProfile } from '../../shared/practices/schemas';
import { officeDay, officeTimestamp } from '../../shared/site/calendar';
import { withoutOverrides } from '../../shared/text/direction';
import type { Table } from '../lib/store/table';
import { readProfile } from './profile';
import { listVersions } from './versions';

const PAGE_SIZE = 20;
/** How many versions to read first. Most questions are about a recent day. */
const FIRST_VERSIONS = 5;

export async function readHistory(
  table: Table,
  practiceId: string,
  newest?: number,
  limit = PAGE_SIZE,
): Promise<ProfileHistory> {
  const versions = await listVersions(table, practiceId, { newest, limit });
  const oldest = versions.at(-1)?.version ?? 1;
  return { versions, next: oldest > 1 ? oldest - 1 : null };
}

export async function* versionsBackwards(
  table: Table,
  practiceId: string,
): AsyncGenerator<ProfileHistory['versions'][number]> {
  let page: ProfileHistory | undefined;
  while (page?.next !== null) {
    page = await readHistory(table, practiceId, page?.next, page ? PAGE_SIZE : FIRST_VERSIONS);
    yield* page.versions;
  }
}

/** The profile at the end of a day. */
export async function readProfileAsOf(table: Table, practiceId: string, day: string): Promise<SavedProfile> {
  let firstName;
  for await (const { fields, replaced, changed } of versionsBackwards(table, practiceId)) {
    if (officeDay(new Date(changed.at)) <= day) return { ...fields, clientGroup: practiceId, changed };
    firstName = replaced.displayName ?? fields.displayName;
  }
  const displayName = firstName ?? (await readProfile(table, practiceId)).displayName;
  return { ...EMPTY_PROFILE, displayName, clientGroup: practiceId, changed: null };
}

/** A row for each value that a field has had, the present one first. */
function fieldRows(field: keyof Profile, present: Profile, versions: ProfileHistory['versions']): string[][] {
  const row = (value: string | string[], ...rest: string[]): string[] => [
    PROFILE_LABELS[field],
    formatProfileField(field, value),
    ...rest,
  ];
  const changes = versions.filter(({ replaced }) => field in replaced);
  const times = changes.map(({ changed }) => officeTimestamp(changed.at));
  const rows = changes.map(({ fields, changed }, index) =>
    row(fields[field], times[index] ?? '', times[index - 1] ?? '', withoutOverrides(changed.name)),
  );
  // The name that a practice was created with has no version of its own.
  const original = changes.at(-1)?.replaced[field] ?? present[field];
  const isListed = changes.length === 0 || field === 'displayName';
  return isListed ? [...rows, row(original, '', times.at(-1) ?? '', '')] : rows;
}

export async function exportRows(table: Table, practiceId: string): Promise<string[][]> {
  const present = await readProfile(table, practiceId);
  const versions: ProfileHistory['versions'] = [];
  for await (const version of versionsBackwards(table, practiceId)) versions.push(version);
  return [
    ['Field', 'Value', 'From', 'Until', 'Entered by'],
    ...PROFILE_FIELDS.flatMap((field) => fieldRows(field, present, versions)),
  ];
}

import { paginateListBuckets } from '@aws-sdk/client-s3';
import { panelPartition, type Row } from '../../../functions/documents/rows';
import { settle } from '../../../functions/documents/settle';
import { groupKey, type GroupRecord, GROUPS } from '../../../functions/lib/directory';
import type { Platform } from '../../../functions/lib/platform';
import { s3Of } from '../../../functions/lib/s3';
import { bucketSettings } from '../../../functions/users/bucket-settings';
import type { Panel } from '../../../shared/documents';
import { CLIENT_PREFIX, isClientGroup } from '../../../shared/roles';

/** A practice in any state: half made, in use, or erased. */
export interface Practice {
  name: string;
  bucket: string;
  record: GroupRecord;
}

export function toPractice({ environment }: Platform, record: GroupRecord): Practice {
  const bucket = bucketSettings(environment, record.groupName, record.bucket).name;
  return { name: record.groupName.slice(CLIENT_PREFIX.length), bucket, record };
}

export async function listPractices(platform: Platform): Promise<Practice[]> {
  const records = await platform.table.list<GroupRecord>(GROUPS);
  return records.filter(({ groupName }) => isClientGroup(groupName)).map((record) => toPractice(platform, record));
}

export async function namedPractice(platform: Platform, name: string): Promise<Practice> {
  const record = await platform.table.get<GroupRecord>(groupKey(CLIENT_PREFIX + name));
  if (record?.groupName === CLIENT_PREFIX + name) return toPractice(platform, record);
  const names = (await listPractices(platform)).filter((each) => !each.record.erasure).map((each) => each.name);
  throw new Error(`There is no practice named '${name}'. There are: ${names.join(', ') || 'none'}.`);
}

/** Buckets of this stage that no practice names. */
export async function strayBuckets(platform: Platform): Promise<string[]> {
  const Prefix = platform.environment.CLIENT_BUCKET_PREFIX ?? '';
  const names: string[] = [];
  for await (const page of paginateListBuckets({ client: s3Of(platform), pageSize: 1000 }, { Prefix })) {
    names.push(...(page.Buckets ?? []).map(({ Name = '' }) => Name));
  }
  // Read second: a practice's record is written before its bucket is made.
  const named = (await listPractices(platform)).filter(({ record }) => !record.erasure?.finishedAt);
  return names.filter((name) => name.startsWith(Prefix) && !named.some(({ bucket }) => bucket === name));
}

/** The file rows of both panels. As in a listing, an upload that has arrived counts from here on. */
export async function settledRows(platform: Platform, practice: string): Promise<Row[]> {
  const panels: Panel[] = ['client', 'gcf'];
  const rows = await Promise.all(panels.map((panel) => platform.table.list<Row>(panelPartition(practice, panel))));
  return settle(platform, rows.flat());
}

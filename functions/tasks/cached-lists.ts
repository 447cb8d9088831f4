import { derivedId } from '../lib/ids';
import { isInPart } from '../lib/http/list-parts';
import type { Platform } from '../lib/platform';
import { readDaily } from '../lib/store/daily-cache';
import type { NewTask, TaskSource } from '../lib/tasks/sources';
import { readProfile } from '../practices/public';

/** Raise this when a source that `followsFacts` changes its tasks. */
const VERSION = 1;

/** Each source's whole list, not yet filtered for the caller. */
function readLists(platform: Platform, sources: TaskSource[], practiceId: string): Promise<NewTask[][]> {
  return readDaily(platform.table, practiceId, {
    pk: 'SUMMARIES#todo',
    version: derivedId(VERSION, ...sources.map(({ kinds }) => Object.keys(kinds))),
    compute: async (table) => {
      const [{ timeZone }, value] = await Promise.all([
        readProfile(table, practiceId),
        Promise.all(sources.map(({ list }) => list({ ...platform, table }, practiceId))),
      ]);
      return { value, timeZone };
    },
  });
}

/** The sources for one request at one practice. Those that follow its facts share one cached item. */
export function withCachedLists(platform: Platform, sources: TaskSource[], practiceId: string): TaskSource[] {
  const cached = sources.filter(({ followsFacts }) => followsFacts);
  let lists: Promise<NewTask[][]> | undefined;
  async function listOf(source: TaskSource, part: string | undefined): Promise<NewTask[]> {
    lists ??= readLists(platform, cached, practiceId);
    return ((await lists)[cached.indexOf(source)] ?? []).filter(({ id }) => isInPart(id, part));
  }
  return sources.map((source) =>
    source.followsFacts ? { ...source, list: (_platform, _practiceId, part) => listOf(source, part) } : source,
  );
}

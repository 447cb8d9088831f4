import type { Grants } from './grants';
import type { Migration } from './store/migrations';
import type { NoticeKinds } from './store/notices';
import type { TaskSource } from './tasks/sources';

/** What one Lambda may access. */
interface ServiceGrants extends Grants {
  /** The service's folder below `functions/`, if that is not its name. */
  folder?: string;
  /** Adds the grants of the task sources: `figures` of those that have figures, and `lists` of all. */
  readsTasks?: 'figures' | 'lists';
  /** Adds the grants of every feature's migrations. */
  runsMigrations?: true;
  /** It never asks who is signed in, so it may not read a user's record. */
  ignoresAccounts?: true;
}

/** What a feature declares in `functions/<feature>/feature.ts`. */
export interface BackendFeature {
  /** The prefixes of the partition keys that the feature stores items under. */
  partitions?: string[];
  services: Record<string, ServiceGrants>;
  tasks?: TaskSource | TaskSource[];
  notices?: NoticeKinds;
  migrations?: Migration[];
}

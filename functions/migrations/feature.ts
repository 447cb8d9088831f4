import type { BackendFeature } from '../lib/feature';
import { MIGRATIONS } from '../lib/store/migrations';

export const migrator = {
  partitions: [MIGRATIONS],
  services: { migrations: { writes: [MIGRATIONS], reads: ['GROUPS'], runsMigrations: true } },
} satisfies BackendFeature;

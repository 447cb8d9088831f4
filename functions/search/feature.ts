import type { BackendFeature } from '../lib/feature';

export const search = {
  services: { search: { reads: ['GROUPS', 'USERS', 'USERS#lists', 'FILES#*', 'POLICIES#*', 'ROSTER#*'] } },
} satisfies BackendFeature;

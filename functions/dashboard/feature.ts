import type { BackendFeature } from '../lib/feature';

export const dashboard = {
  partitions: ['ACTIVITY', 'FILTERS'],
  services: {
    dashboard: {
      writes: ['SUMMARIES', 'FILTERS'],
      reads: ['GROUPS', 'USERS', 'USERS#lists', 'ACTIVITY'],
      readsTasks: 'figures',
    },
  },
} satisfies BackendFeature;

import type { BackendFeature } from '../lib/feature';

export const audit = {
  partitions: ['AUDIT'],
  services: {
    audit: {
      writes: ['AUDIT#days*'],
      reads: [
        'AUDIT#*',
        'USERS',
        'USERS#lists',
        'GROUPS',
        'FILES#*',
        'REQUESTS#*',
        'POLICIES#*',
        'SCOPE#*',
        'DUTIES#*',
        'ROSTER#*',
        'TRAINING#*',
      ],
    },
  },
} satisfies BackendFeature;

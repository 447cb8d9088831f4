import type { BackendFeature } from '../lib/feature';

export const onboarding = {
  partitions: ['ONBOARDED', 'IMPORTS', 'IMPORT'],
  services: {
    onboarding: {
      writes: [
        'ONBOARDED',
        'IMPORTS',
        'IMPORT#*',
        'USERS',
        'USERS#lists',
        'SUMMARIES#users',
        'GROUPS',
        'PROFILE#*',
        'SUMMARIES#facts',
        'ASSESSMENTS',
        'SUMMARIES#overview',
        'ENQUIRIES',
        'ENQUIRIES#open',
      ],
      uses: ['manage-users'],
    },
  },
} satisfies BackendFeature;

import type { BackendFeature } from '../lib/feature';

export const home = {
  services: {
    home: {
      writes: ['SUMMARIES#assessments', 'SUMMARIES#basis', 'SUMMARIES#overview', 'SUMMARIES#facts', 'SUMMARIES#home'],
      reads: [
        'GROUPS',
        'PROFILE#*',
        'SCOPE#*',
        'POLICIES#*',
        'ASSESSMENTS',
        'ASSESSMENT#*',
        'ROSTER#*',
        'STAFF#*',
        'TRAINING#*',
        'DUTIES#*',
        'AGREEMENTS#*',
      ],
    },
  },
} satisfies BackendFeature;

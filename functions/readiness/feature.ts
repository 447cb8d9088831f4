import type { BackendFeature } from '../lib/feature';
import { readReadinessFigures } from './figures';

/** The caches that reading a practice's records may write. */
export const RECORD_CACHES = [
  'SUMMARIES#assessments',
  'SUMMARIES#basis',
  'SUMMARIES#facts',
  'SUMMARIES#editions',
  'SUMMARIES#late-entries',
];

export const readiness = {
  services: {
    readiness: {
      // Opening a file settles an upload that nobody has confirmed yet.
      writes: ['SUMMARIES#readiness', ...RECORD_CACHES, 'FILES#*'],
      reads: [
        'GROUPS',
        'ACTIVITY',
        'PROFILE#*',
        'SCOPE#*',
        'POLICIES#*',
        'SIGNATURES#*',
        'ASSESSMENTS',
        'ASSESSMENT#*',
        'DUTIES#*',
        'AGREEMENTS#*',
        'ROSTER#*',
        'STAFF#*',
        'TRAINING#*',
        'SANCTIONS#*',
        'INCIDENTS#*',
        'BREACHES#*',
        'CORRECTIONS#*',
      ],
      uses: ['transfer-files'],
    },
  },
  tasks: {
    permission: 'readiness.read',
    kinds: {},
    list: () => Promise.resolve([]),
    figures: readReadinessFigures,
    grants: { reads: ['SUMMARIES#readiness'] },
  },
} satisfies BackendFeature;

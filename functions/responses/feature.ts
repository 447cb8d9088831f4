import type { BackendFeature } from '../lib/feature';
import { readiness, RECORD_CACHES } from '../readiness/public';
import { listResponseTasks } from './tasks';

export const responses = {
  partitions: ['RESPONSES'],
  services: {
    responses: {
      // Keeping a package looks up its exhibits as readiness does.
      writes: ['RESPONSES#*', 'SUMMARIES', ...RECORD_CACHES, 'FILES#*'],
      reads: readiness.services.readiness.reads,
      uses: ['transfer-files'],
    },
  },
  tasks: {
    permission: 'responses.manage',
    kinds: {
      response: {
        waitsFor: 'practice',
        attention: {
          rank: 3,
          place: 'responses',
          one: 'regulator’s letter to answer',
          many: 'regulator’s letters to answer',
        },
      },
    },
    list: listResponseTasks,
    followsFacts: true,
    figures: 'cached',
    grants: { reads: ['RESPONSES#*'] },
  },
} satisfies BackendFeature;

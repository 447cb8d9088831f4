import { formatCount } from '../../shared/text/format';
import type { BackendFeature } from '../lib/feature';
import { actionTasks } from './actions';
import { freshBreachCounts } from './breach/count-cache';
import { breachTasks } from './breach/tasks';

export const incidents = {
  partitions: ['INCIDENTS', 'BREACHES', 'CORRECTIONS', 'VENDORBREACHES'],
  services: {
    incidents: {
      writes: [
        'INCIDENTS#*',
        'BREACHES#*',
        'CORRECTIONS#*',
        'VENDORBREACHES',
        'SIGNATURES#*',
        'FILES#*',
        'RATES#*',
        'SUMMARIES',
        'SUMMARIES#facts',
        'SUMMARIES#incidents',
        'SUMMARIES#vendors',
      ],
      reads: [
        'GROUPS',
        'USERS',
        'PROFILE#*',
        'SCOPE#*',
        'ROSTER#*',
        'STAFF#*',
        'LINKS#*',
        'AGREEMENTS#*',
        'VENDORMATCHES',
      ],
      uses: ['transfer-files'],
    },
  },
  tasks: [breachTasks, actionTasks],
  migrations: [freshBreachCounts],
  notices: {
    incident: {
      to: 'incidents.decide',
      subject: 'An incident needs your attention today',
      sentence: (amount) =>
        `The incident log has ${formatCount(amount, 'new entry', 'new entries')}. Please look today: legal deadlines may already be running.`,
      path: '/incidents',
    },
  },
} satisfies BackendFeature;

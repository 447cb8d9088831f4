import { site } from '../../shared/site/site-config';
import { formatCount } from '../../shared/text/format';
import type { BackendFeature } from '../lib/feature';
import { filePointers } from './migration';
import { listDeliveryTasks } from './tasks';

const delivery = {
  subject: 'New documents for you',
  sentence: (amount: number): string =>
    `${site.name} has delivered ${formatCount(amount, 'document')} to your practice.`,
  path: '/todo',
  quietMs: 10_000,
};

const acknowledgementAsked = {
  subject: 'Please confirm that you have read a document',
  sentence: (amount: number): string => `${site.name} asks you to acknowledge ${formatCount(amount, 'document')}.`,
  path: '/todo',
  quietMs: 30_000,
};

const toOwners = { to: 'practice.follow', alsoNeeds: 'documents.restricted' } as const;

export const documents = {
  partitions: ['FILES'],
  services: {
    documents: { writes: ['FILES#*'], reads: ['GROUPS'], uses: ['transfer-files'] },
    worker: { folder: 'documents/worker', writes: ['FILES#*'], reads: ['DUE#documents'], uses: ['purge-files'] },
  },
  tasks: {
    permission: 'documents.read',
    kinds: { document: { waitsFor: 'practice' } },
    list: listDeliveryTasks,
    figures: 'none',
    grants: { reads: ['FILES#gcf#*'], uses: ['list-files'] },
  },
  migrations: [filePointers],
  notices: {
    delivery: { ...delivery, to: 'practice.follow', delayedBy: 'delivery-begun' },
    'acknowledgement-asked': { ...acknowledgementAsked, to: 'practice.follow' },
    'restricted-delivery': { ...delivery, ...toOwners },
    'restricted-acknowledgement-asked': { ...acknowledgementAsked, ...toOwners },
  },
} satisfies BackendFeature;

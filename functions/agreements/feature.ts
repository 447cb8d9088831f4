import { formatCount } from '../../shared/text/format';
import type { BackendFeature } from '../lib/feature';

export const agreements = {
  partitions: ['AGREEMENTS', 'VENDORMATCHES'],
  services: {
    agreements: {
      writes: [
        'AGREEMENTS#*',
        'VENDORMATCHES',
        'SCOPE#*',
        'LINKS#*',
        'FILES#*',
        'RATES#*',
        'SUMMARIES',
        'SUMMARIES#agreements',
        'SUMMARIES#facts',
        'SUMMARIES#vendors',
      ],
      reads: ['GROUPS', 'PROFILE#*', 'POLICIES#*'],
      uses: ['transfer-files', 'send-mail', 'mail-events'],
    },
    // The signing function cannot change an inventory. The `agreements` job copies each signing there.
    signing: {
      folder: 'agreements/signing',
      writes: ['AGREEMENTS#*', 'SIGNATURES#*', 'SUMMARIES#facts', 'RATES#*'],
      reads: ['LINKS#*', 'GROUPS', 'SCOPE#*'],
      ignoresAccounts: true,
    },
  },
  notices: {
    'agreement-signed': {
      to: 'practice.follow',
      subject: 'A vendor has signed your agreement',
      sentence: (amount) =>
        `${formatCount(amount, 'vendor has', 'vendors have')} signed your business associate agreement.`,
      path: '/agreements',
    },
  },
} satisfies BackendFeature;

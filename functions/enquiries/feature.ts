import { formatCount } from '../../shared/text/format';
import type { BackendFeature } from '../lib/feature';
import { enquiryPointers } from './inbox';

export const enquiries = {
  partitions: ['ENQUIRIES'],
  services: { enquiries: { writes: ['ENQUIRIES', 'ENQUIRIES#open', 'RATES#*'] } },
  migrations: [enquiryPointers],
  notices: {
    enquiry: {
      to: 'enquiries.manage',
      subject: 'A new enquiry',
      sentence: (amount) => `${formatCount(amount, 'enquiry has', 'enquiries have')} come through the site.`,
      path: '/adminenquiries',
    },
  },
} satisfies BackendFeature;

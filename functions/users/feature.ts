import { site } from '../../shared/site/site-config';
import { formatCount } from '../../shared/text/format';
import { userListsMigration } from '../lib/access/user-lists';
import type { BackendFeature } from '../lib/feature';

export const users = {
  partitions: ['USERS', 'GROUPS', 'GUARDS'],
  services: {
    users: {
      writes: ['USERS', 'USERS#lists', 'SUMMARIES#users', 'GROUPS', 'GUARDS', 'RATES#*'],
      uses: ['manage-users'],
    },
  },
  migrations: [userListsMigration],
  notices: {
    'sign-up': {
      to: 'users.manage',
      subject: 'A new sign-up awaits approval',
      sentence: (amount) => `${formatCount(amount, 'person has', 'people have')} signed up.`,
      path: '/admindashboard',
    },
    approval: {
      to: 'the user',
      subject: 'Your account is approved',
      sentence: () => `You can now use the ${site.name} portal.`,
      path: '/signedin',
    },
  },
} satisfies BackendFeature;

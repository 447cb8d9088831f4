import { formatCount } from '../../shared/text/format';
import type { BackendFeature } from '../lib/feature';
import type { Notice, NoticeKind } from '../lib/store/notices';

function dueSentence({ overdue = 0, dueSoon = 0 }: Notice): string {
  return `${formatCount(overdue, 'item is', 'items are')} overdue, and ${formatCount(dueSoon, 'is', 'are')} due within seven days.`;
}

function firmDigest(where: string): Omit<NoticeKind, 'to'> {
  return {
    subject: 'What is due today',
    sentence: (_amount, { toReview = 0, ...notice }) =>
      `${formatCount(toReview, 'item awaits', 'items await')} your review. ${where}, ${dueSentence(notice)}`,
    path: '/admindashboard',
    isDigest: true,
  };
}

export const tasks = {
  partitions: ['SUMMARIES', 'DIGESTS'],
  // To Do reads the files to tell whether those that were sent for a request have been deleted.
  services: {
    tasks: {
      writes: ['SUMMARIES', 'SUMMARIES#todo', 'DIGESTS'],
      reads: ['GROUPS', 'USERS', 'FILES#*'],
      readsTasks: 'lists',
    },
  },
  notices: {
    'work-given': {
      to: 'the user',
      alsoNeeds: 'tasks.read',
      subject: 'Something is waiting for you',
      sentence: (amount) => `You have been given ${formatCount(amount, 'thing')} to do.`,
      path: '/todo',
      quietMs: 60_000,
    },
    digest: {
      to: 'practice.follow',
      subject: 'What is due at your practice',
      sentence: (_amount, notice) => dueSentence(notice),
      path: '/todo',
      isDigest: true,
    },
    'own-digest': {
      to: 'the user',
      alsoNeeds: 'tasks.read',
      subject: 'What is due from you',
      sentence: (_amount, notice) => `Of the work that was given to you, ${dueSentence(notice)}`,
      path: '/todo',
      isDigest: true,
    },
    'admin-digest': { to: 'dashboard.read', ...firmDigest('Across all practices') },
    'consultant-digest': { to: 'the user', alsoNeeds: 'dashboard.read', ...firmDigest('Across your practices') },
  },
} satisfies BackendFeature;

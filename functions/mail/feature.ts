import type { BackendFeature } from '../lib/feature';

export const mail = {
  partitions: ['NOTICES', 'MAIL'],
  services: { mail: { writes: ['NOTICES', 'MAIL#*'], reads: ['USERS', 'USERS#lists'], uses: ['send-mail'] } },
} satisfies BackendFeature;

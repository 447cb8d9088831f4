import type { BackendFeature } from '../lib/feature';

export const chat = {
  partitions: ['RATES'],
  services: { chat: { writes: ['RATES#*'], uses: ['language-model', 'call-api'] } },
} satisfies BackendFeature;

import type { Status } from './schemas';

/** Apart from the schemas, which would add zod to a practice's home. */
export const statusLabels: Record<Status, string> = { ready: 'Ready', partial: 'Partly', missing: 'Missing' };

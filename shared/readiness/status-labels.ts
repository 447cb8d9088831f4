import type { Status } from './schemas';

/** These are kept out of the schemas' file, which would add zod to a practice's home. */
export const statusLabels: Record<Status, string> = { ready: 'Ready', partial: 'Partly', missing: 'Missing' };

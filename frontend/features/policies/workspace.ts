import type { Overview } from '../../../shared/policies/schemas';

/** The practice whose manual is open, and what the user may do in it. An archived practice allows no change. */
export interface Workspace {
  practiceId: string;
  overview: Overview;
  canEdit: boolean;
  canApprove: boolean;
}

import * as z from 'zod';
import { type PracticeRole, practiceRoles } from '../access/roles';
import { calendarDay } from '../text/typed-text';

export const roleFields = {
  role: z.enum(practiceRoles, 'The role must be owner, manager or contributor.'),
  until: calendarDay('The last day').default(null).describe("A contributor's last day, at the practice"),
};

export interface RoleChoice {
  role: PracticeRole;
  until: string | null;
}

/** Cognito's groups cannot expire, so only a role without one can have a last day. */
export function canEnd(role: PracticeRole): boolean {
  return role === 'contributor';
}

export function checkLastDay({ role, until }: RoleChoice, context: z.RefinementCtx): void {
  if (until !== null && !canEnd(role))
    context.addIssue({ code: 'custom', path: ['until'], message: 'Only a contributor can have a last day.' });
}

import { can } from '../../shared/access/permissions';
import type { Permission } from '../../shared/access/roles';
import { useStore } from '../lib/store';
import { session } from './session';

/**
 * Whether the user holds a permission in full at `practiceId`. Without one, holding it anywhere or for their own work
 * counts. This only decides what is shown: the server checks every call.
 */
export function useCan(permission: Permission, practiceId?: string): boolean {
  const { user } = useStore(session);
  if (!user?.permissions.includes(permission)) return false;
  return practiceId === undefined || can(user, permission, practiceId);
}

import { useCan } from '../../session/use-can';
import { practiceAddress } from './use-chosen-practice';

/** Gives a page's address at a practice. The firm's screens name it as `client`, and a member's as `practice`. */
export function useAddressAt(practiceId: string): (address: string) => string {
  const parameter = useCan('dashboard.read') ? 'client' : 'practice';
  return (address) => practiceAddress(address, practiceId, parameter);
}

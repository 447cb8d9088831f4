import type { VendorAgreements, VendorOverview } from '../../../shared/agreements/schemas';
import { compareNames } from '../../../shared/text/file-names';
import { fetchAllParts } from '../../session/fetch-all-parts';

export interface VendorProps {
  practiceId: string;
  vendor: VendorOverview;
  today: string;
}

function byName(a: { name: string }, b: { name: string }): number {
  return compareNames(a.name, b.name);
}

export function fetchOverview(practiceId: string, signal: AbortSignal): Promise<VendorOverview[]> {
  const call = { params: { clientGroup: practiceId }, signal };
  return fetchAllParts('GET /api/agreements/{clientGroup}/overview', call, byName);
}

export function fetchAgreements(practiceId: string): Promise<VendorAgreements[]> {
  return fetchAllParts('GET /api/agreements/{clientGroup}', { params: { clientGroup: practiceId } }, byName);
}

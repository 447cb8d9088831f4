import type { KeptPackage, ResponseDetail } from '../../../shared/responses/schemas';
import { dayIn } from '../../../shared/site/calendar';
import { putFile } from '../../lib/put-file';
import { saveBlob } from '../../lib/save-file';
import { recordTransfer } from '../../session/activity';
import { api } from '../../session/api';
import { loadWriter, type PackageSummary, type Progress } from '../binder/public';
import { isWithheld, planResponse } from './plan-response';
import { fetchReadiness } from './queries';

export const WITHHELD = 'This response holds something restricted, so an owner or the firm has to save its package.';

export function packageName({ clientGroup, timeZone }: ResponseDetail, { sha256, saved }: KeptPackage): string {
  return `${clientGroup}-response-${dayIn(timeZone, new Date(saved.at))}-${sha256.slice(0, 8)}.zip`;
}

/** Makes the package, stores it, and only then downloads it, so the portal has a copy of whatever is sent. */
export async function savePackage(response: ResponseDetail, progress: Progress): Promise<PackageSummary> {
  const { signal, onProgress } = progress;
  const params = response;
  const [{ gatherPackage }, readiness, { legalName, displayName }] = await Promise.all([
    loadWriter(),
    fetchReadiness(response, signal),
    api('GET /api/practices/{clientGroup}/profile', { params, query: {}, signal }),
  ]);
  if (isWithheld(response, readiness)) throw new Error(WITHHELD);
  const plan = planResponse(response, readiness, legalName || displayName);
  const { blob, sha256, ...summary } = await gatherPackage(plan, progress);

  onProgress('Keeping a copy.');
  const zip = { sha256, size: blob.size, version: response.version };
  const { url, headers } = await api('POST /api/responses/{clientGroup}/{id}/upload', { params, body: zip, signal });
  await putFile(url, new File([blob], 'package.zip'), signal, recordTransfer, headers);
  const saved = await api('POST /api/responses/{clientGroup}/{id}/packages', { params, body: { ...zip, ...summary } });
  const kept = saved.packages.find((each) => each.sha256 === sha256);
  if (kept) saveBlob(packageName(saved, kept), blob);
  return summary;
}

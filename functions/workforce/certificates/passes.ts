import type { Signature } from '../../../shared/access/signature';
import { compareText } from '../../../shared/text/format';
import { certificateName } from '../../../shared/workforce/lessons';
import type { SignedThing } from '../../../shared/workforce/routes';
import { ApiError } from '../../lib/errors';
import { downloadResponse } from '../../lib/http/download';
import { findSignatures, listSignatures, type Signed } from '../../lib/signatures/signatures';
import type { Table } from '../../lib/store/table';
import { subjectOf } from '../completions';

/** A certificate is made from this and its signature alone, so no later change of a name reaches it. */
export interface Pass extends SignedThing {
  score: { right: number; of: number };
  practiceName: string;
}

export type SignedPass = Pass & { signature: Signature };

function latestFirst(signed: Signed<Pass>[]): SignedPass[] {
  return signed
    .map(({ details, signature }) => ({ ...details, signature }))
    .sort((a, b) => compareText(b.signature.by.at, a.signature.by.at));
}

/** The lessons that one person has passed through their link, the latest first. */
export async function listPasses(table: Table, practiceId: string, personId: string): Promise<SignedPass[]> {
  return latestFirst(await listSignatures<Pass>(table, practiceId, `staff#${personId}#lesson#`));
}

/** A person's passes on these days, by lesson. The latest first. */
export async function findPasses(
  table: Table,
  practiceId: string,
  personId: string,
  days: Record<string, string>,
): Promise<SignedPass[]> {
  const subjects = Object.entries(days).map(([slug, on]) => subjectOf(personId, { kind: 'lesson', slug, on }));
  return latestFirst(await findSignatures<Pass>(table, practiceId, subjects));
}

export async function requirePass(
  table: Table,
  practiceId: string,
  personId: string,
  { slug, on }: { slug: string; on: string },
): Promise<SignedPass> {
  const [pass] = await findPasses(table, practiceId, personId, { [slug]: on });
  if (!pass) throw new ApiError(404, 'certificate_not_found', 'There is no certificate for that lesson and day.');
  return pass;
}

export async function certificateResponse(pass: SignedPass): Promise<Response> {
  // The PDF libraries stay out of a cold start.
  const { writeCertificate } = await import('./write-certificate');
  return downloadResponse(certificateName(pass), await writeCertificate(pass));
}

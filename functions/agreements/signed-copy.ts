import type { Agreement } from '../../shared/agreements/schemas';
import { signedCopyName } from '../../shared/agreements/words';
import { downloadResponse } from '../lib/http/download';
import type { Table } from '../lib/store/table';
import { readFrozenText } from './frozen-text';
import { agreementNotFound } from './ledger';

export async function signedCopyResponse(table: Table, practiceId: string, agreement: Agreement): Promise<Response> {
  const { signing, signedOn } = agreement;
  if (!signing) throw agreementNotFound();
  const markdown = await readFrozenText(table, practiceId, signing.offer);
  // Loaded late, to keep the fonts and the PDF library out of a cold start.
  const { writeSignedCopy } = await import('./write-signed-copy');
  const name = signedCopyName(signing.offer.vendorName, signedOn);
  return downloadResponse(name, await writeSignedCopy({ ...agreement, signing }, markdown));
}

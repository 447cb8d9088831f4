import { createHash } from 'node:crypto';
import type { Offer } from '../../shared/agreements/schemas';
import type { Item, Table } from '../lib/store/table';
import { agreementKey } from './ledger';

type Parties = Pick<Offer, 'practiceName' | 'vendorName'>;

interface TextItem extends Item {
  practice: string;
  markdown: string;
}

function fingerprint({ practiceName, vendorName }: Parties, markdown: string): string {
  return createHash('sha256').update(`${practiceName}\n${vendorName}\n${markdown}`).digest('hex');
}

/** Copies the text, so that the signing function need not read the manual. Returns the SHA-256 that is signed. */
export async function freezeText(table: Table, practice: string, parties: Parties, markdown: string): Promise<string> {
  const sha256 = fingerprint(parties, markdown);
  await table.put<TextItem>({ ...agreementKey(practice, `text#${sha256}`), practice, markdown });
  return sha256;
}

export async function readFrozenText(table: Table, practiceId: string, offer: Offer): Promise<string> {
  const item = await table.get<TextItem>(agreementKey(practiceId, `text#${offer.sha256}`));
  if (!item || fingerprint(offer, item.markdown) !== offer.sha256)
    throw new Error('An agreement’s stored text does not match its hash.');
  return item.markdown;
}

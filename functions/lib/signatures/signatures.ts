import { createHash } from 'node:crypto';
import type { LinkOrigin, Signature } from '../../../shared/access/signature';
import { linkAuthor, stampNow } from '../../../shared/access/stamps';
import type { Caller } from '../access/authentication';
import type { Item, Table } from '../store/table';

interface SignatureItem<Details = unknown> extends Item {
  practice: string;
  /** The signer's account, or the holder of their link. It outlasts a change of name. */
  sub: string;
  signature: Signature;
  details: Details;
}

/** Someone without an account. */
interface LinkSigner {
  holderId: string;
  name: string;
  origin: LinkOrigin;
}

interface SigningRequest {
  practice: string;
  /** What is signed, such as `report#<id>`. Where several people each sign one thing, add the person's id. */
  subject: string;
  document: { name: string } & ({ bytes: Uint8Array } | { sha256: string });
  statement: string;
  caller: Caller | LinkSigner;
  sourceAddress: string;
  /** What the feature needs to list the signature later. */
  details?: object;
}

function signerOf(caller: Caller | LinkSigner): Pick<Signature, 'by' | 'throughLink'> & { sub: string } {
  if (!('holderId' in caller)) return { sub: caller.sub, by: stampNow(caller) };
  const by = { ...linkAuthor(caller.name), at: new Date().toISOString() };
  return { sub: caller.holderId, by, throughLink: caller.origin };
}

/** Records a signature. A subject is signed once: a repeat, by anyone, changes nothing and gets the first signature. */
export async function sign(table: Table, request: SigningRequest): Promise<Signature> {
  const { practice, subject, document, statement, caller, sourceAddress, details } = request;
  const sha256 = 'sha256' in document ? document.sha256 : createHash('sha256').update(document.bytes).digest('hex');
  const { sub, ...signer } = signerOf(caller);
  const stored = await table.getOrCreate<SignatureItem>({
    pk: `SIGNATURES#${practice}`,
    sk: subject,
    practice,
    sub,
    details,
    signature: { documentName: document.name, sha256, statement, sourceAddress, ...signer },
  });
  return stored.signature;
}

export async function readSignature(table: Table, practice: string, subject: string): Promise<Signature> {
  const stored = await table.get<SignatureItem>({ pk: `SIGNATURES#${practice}`, sk: subject });
  if (!stored) throw new Error('A record names a signature that is not stored.');
  return stored.signature;
}

export interface Signed<Details> {
  subject: string;
  signerId: string;
  signature: Signature;
  details: Details;
}

function toSigned<Details>({ sk, sub, signature, details }: SignatureItem<Details>): Signed<Details> {
  return { subject: sk, signerId: sub, signature, details };
}

export async function listSignatures<Details>(
  table: Table,
  practice: string,
  prefix: string,
): Promise<Signed<Details>[]> {
  return (await table.list<SignatureItem<Details>>(`SIGNATURES#${practice}`, prefix)).map(toSigned);
}

/** The signatures whose subjects sort from `from` to `to`. */
export async function listSignaturesBetween(
  table: Table,
  practice: string,
  from: string,
  to: string,
): Promise<Signed<unknown>[]> {
  return (await table.listRange<SignatureItem>(`SIGNATURES#${practice}`, from, to)).map(toSigned);
}

/** The signatures of those subjects that have one, in no order. */
export async function findSignatures<Details>(
  table: Table,
  practice: string,
  subjects: string[],
): Promise<Signed<Details>[]> {
  return (await table.getMany<SignatureItem<Details>>(`SIGNATURES#${practice}`, subjects)).map(toSigned);
}

import * as z from 'zod';
import { signature } from '../access/signature';
import { stamp } from '../access/stamp';
import { keysOf } from '../api/keys-of';
import { attachment } from '../documents/public';
import { AGREEMENT_STATES } from './state';

const day = z.string().describe('yyyy-MM-dd, at the practice');

/** One sending of the practice's agreement for signature. */
const offer = z.object({
  id: z.string(),
  edition: z.number(),
  approved: stamp.describe('The owner’s approval of that edition, which is the practice’s side of the agreement'),
  practiceName: z.string(),
  vendorName: z.string(),
  sha256: z.string().describe('Of both names and the text'),
  sent: stamp,
  timeZone: z.string().describe('The practice’s, for the days on the signed copy'),
  email: z.string().optional().describe('Absent if the link was copied'),
  isMailed: z.boolean().optional().describe('The mail service accepted the mail'),
  failure: z.enum(['bounce', 'complaint']).optional().describe('The mail bounced, or was reported as spam'),
  expiresAt: z.string(),
});
export type Offer = z.infer<typeof offer>;

export const agreement = z.object({
  id: z.string(),
  signedOn: day,
  endsOn: day.nullable().describe('Null if it has no end'),
  entered: stamp,
  file: attachment.optional().describe('Of an agreement that was signed elsewhere'),
  signing: z.object({ offer, signature, title: z.string() }).optional().describe('Of one that was signed by link'),
  struck: z.object({ by: stamp, reason: z.string() }).optional(),
});
export type Agreement = z.infer<typeof agreement>;

export const standing = z.object({
  state: z.enum(keysOf(AGREEMENT_STATES)),
  endsOn: day.nullable(),
  hasCopy: z.boolean().describe('A signed agreement on file covers what the vendors’ list says'),
});
export type Standing = z.infer<typeof standing>;

export const vendorAgreements = z.object({
  id: z.string(),
  name: z.string(),
  service: z.string(),
  ...standing.shape,
  isFormer: z.boolean().describe('It is in the trash, or is no business associate any more'),
  isEditedSince: z.boolean().describe('The vendors’ list differs from the latest agreement on file'),
  offer: offer.optional().describe('Sent, and neither signed nor withdrawn. It may have expired'),
  agreements: z.array(agreement).describe('The latest signed first'),
});
export type VendorAgreements = z.infer<typeof vendorAgreements>;

export const vendorOverview = vendorAgreements.omit({ agreements: true }).extend({
  agreementCount: z.number().describe('With the struck ones'),
  lastSignedOn: day.optional().describe('Of the latest agreement that is not struck'),
});
export type VendorOverview = z.infer<typeof vendorOverview>;

export const readiness = z.object({
  today: day,
  canMail: z.boolean(),
  edition: z.number().optional().describe('The edition that would be sent'),
  obstacle: z.string().optional().describe('Why none can be sent, and what to do'),
});
export type Readiness = z.infer<typeof readiness>;

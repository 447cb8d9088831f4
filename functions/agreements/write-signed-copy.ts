import type { Stamp } from '../../shared/access/stamp';
import type { Agreement } from '../../shared/agreements/schemas';
import { AGREEMENT_TITLE, howSigned } from '../../shared/agreements/words';
import { dayIn, formatCalendarDay } from '../../shared/site/calendar';
import { site } from '../../shared/site/site-config';
import type { Block, Cell } from '../lib/typeset/blocks';
import { bold, callout, cell, muted, omitEmpty, paragraph, plainTable, sanitize } from '../lib/typeset/builders';
import { writeHandoutPdf } from '../lib/typeset/pdf/write-pdf';
import { typesetRichText } from '../lib/typeset/rich-text';
import { agreementBlocks } from './agreement-blocks';

type Signing = NonNullable<Agreement['signing']>;

function facts(byLabel: Record<string, Cell>): Block {
  const rows = Object.entries(byLabel).map(([label, value]) => [cell(muted(label)), value]);
  return plainTable([1, 4], rows, 'ruled');
}

function nameOf({ name, username }: Stamp): string {
  return name || username;
}

function signatureRecord({ offer, signature, title }: Signing): Block[] {
  const clock = new Intl.DateTimeFormat('en-US', {
    timeZone: offer.timeZone || site.timeZone,
    dateStyle: 'medium',
    timeStyle: 'long',
  });
  const timeOf = ({ at }: Stamp): string => clock.format(new Date(at)).replace(/\s/g, ' ');
  return [
    paragraph('heading', 'Signature record'),
    paragraph('subheading', 'For the Practice'),
    facts({
      Party: cell(bold(offer.practiceName)),
      'Approved by': cell(bold(nameOf(offer.approved)), 'Owner of the practice, signed in to the portal'),
      'Approved on': cell(timeOf(offer.approved), `As edition ${offer.edition} of its standard agreement`),
      'Offered by': cell(`${nameOf(offer.sent)}, ${timeOf(offer.sent)}`),
    }),
    paragraph('subheading', 'For the Business Associate'),
    facts({
      Party: cell(bold(offer.vendorName)),
      'Signed by': cell(bold(signature.by.name), title),
      'Signed on': cell(timeOf(signature.by)),
      Statement: cell(signature.statement),
      How: cell(howSigned(signature, offer.email)),
      'IP address': cell(signature.sourceAddress),
      'SHA-256': cell(signature.sha256),
    }),
    paragraph(
      'small',
      `Both parties agreed electronically, in ${site.name}’s portal. The signer typed their own name and title. The SHA-256 is the fingerprint of both parties’ names and the agreement’s text, before its signature block was filled in; the portal keeps that original.`,
    ),
  ];
}

export function writeSignedCopy(agreement: Agreement & { signing: Signing }, markdown: string): Promise<Buffer> {
  const { signing, signedOn, struck } = agreement;
  const { offer, signature } = signing;
  const struckOn = struck && formatCalendarDay(dayIn(offer.timeZone, new Date(struck.by.at)));
  const struckNote = struck && paragraph('body', bold(`The practice struck this from its record on ${struckOn}.`));
  return writeHandoutPdf({
    practice: sanitize(offer.practiceName),
    title: AGREEMENT_TITLE,
    language: 'en',
    createdAt: new Date(signature.by.at),
    isDraft: false,
    footer: `${AGREEMENT_TITLE}  ·  Signed ${formatCalendarDay(signedOn)}`,
    blocks: omitEmpty<Block>([
      paragraph('chapter', AGREEMENT_TITLE),
      struckNote && callout(struckNote, 'brandWash'),
      facts({
        Practice: cell(bold(offer.practiceName)),
        Associate: cell(bold(offer.vendorName)),
        Signed: cell(`${formatCalendarDay(signedOn)}, electronically. The signature record is at the end.`),
      }),
      ...typesetRichText(agreementBlocks(markdown, offer, agreement)),
    ]),
    appendix: signatureRecord(signing),
  });
}

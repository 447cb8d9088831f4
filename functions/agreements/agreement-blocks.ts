import type { Agreement, Offer } from '../../shared/agreements/schemas';
import { dayIn, formatCalendarDay } from '../../shared/site/calendar';
import { mapSpans, plainText, type RichBlock, type RichSpan } from '../../shared/text/rich-text/blocks';
import { parseRichText } from '../../shared/text/rich-text/parse';

/** By the label of each row, what goes in the practice's column and in the vendor's. */
function entriesOf(offer: Offer, agreement: Agreement | undefined): Map<string, (string | undefined)[]> {
  const { approved, timeZone, practiceName, vendorName } = offer;
  const signing = agreement?.signing;
  return new Map([
    ['Legal name', [practiceName, vendorName]],
    ['Address for notices', [undefined, signing && 'None given here']],
    ['Signer’s name', [approved.name || approved.username, signing?.signature.by.name]],
    ['Signer’s title', ['Owner', signing?.title]],
    ['Signature', ['Approved electronically', signing && 'Signed electronically']],
    ['Date', [dayIn(timeZone, new Date(approved.at)), agreement?.signedOn].map((day) => day && formatCalendarDay(day))],
  ]);
}

/**
 * Fills the blanks of the library's signature block from the record, so that a signed copy does not look unsigned.
 * A table that the practice has given other columns is left as it is.
 */
function withSignatureBlock(blocks: RichBlock[], offer: Offer, agreement: Agreement | undefined): RichBlock[] {
  const entries = entriesOf(offer, agreement);
  function fill([label = [], ...cells]: RichSpan[][]): RichSpan[][] {
    const filled = cells.map((spans, column) => {
      const text = entries.get(plainText(label))?.[column];
      return spans.length === 0 && text ? [{ text }] : spans;
    });
    return [label, ...filled];
  }
  return blocks.map((block) =>
    block.kind === 'table' && block.header.map(plainText).join() === 'Party,The Practice,The Business Associate'
      ? { ...block, rows: block.rows.map(fill) }
      : block,
  );
}

/** An offer's text as both parties read it. Links to the portal become plain text, since a vendor cannot follow them. */
export function agreementBlocks(markdown: string, offer: Offer, agreement: Agreement | undefined): RichBlock[] {
  const blocks = mapSpans(parseRichText(markdown), ({ href, ...span }) =>
    href && /^https:/i.test(href) ? { ...span, href } : span,
  );
  return withSignatureBlock(blocks, offer, agreement);
}

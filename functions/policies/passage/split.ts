import { plainText, type RichBlock } from '../../../shared/text/rich-text/blocks';
import { parseRichText } from '../../../shared/text/rich-text/parse';

/** A longer list is quoted by the item. */
const LONGEST_LIST = 900;

/** A part of a policy that can be read by itself. */
export interface Passage {
  heading?: string;
  text: string;
}

function linesOf(block: RichBlock): string[] {
  if (block.kind === 'list') return block.items.map(plainText);
  if (block.kind !== 'table') return [plainText(block.spans)];
  const header = block.header.map(plainText);
  return block.rows.map((row) => row.map((cell, column) => `${header[column]}: ${plainText(cell)}`).join('; '));
}

function withLeadIn(leadIn: string, items: string[]): string[] {
  const whole = [leadIn, ...items].join('\n• ');
  return whole.length <= LONGEST_LIST ? [whole] : items.map((item) => `${leadIn}\n• ${item}\n• …`);
}

/** Paragraphs, list items and table rows. A list stays with the sentence that leads into it, which may negate it. */
export function splitPassages(markdown: string): Passage[] {
  const passages: Passage[] = [];
  let heading: string | undefined;
  for (const block of parseRichText(markdown)) {
    const lines = linesOf(block);
    const leadIn = block.kind === 'list' && passages.at(-1)?.text.endsWith(':') ? passages.pop() : undefined;
    if (block.kind === 'heading') heading = lines[0];
    else passages.push(...(leadIn ? withLeadIn(leadIn.text, lines) : lines).map((text) => ({ heading, text })));
  }
  return passages;
}

import { plainText, type RichBlock } from '../../../shared/text/rich-text/blocks';
import { parseRichText } from '../../../shared/text/rich-text/parse';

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

/** Paragraphs, list items and table rows. A list stays with the sentence that leads into it, which may negate it. */
export function splitPassages(markdown: string): Passage[] {
  const passages: Passage[] = [];
  let heading: string | undefined;
  for (const block of parseRichText(markdown)) {
    const [last, lines] = [passages.at(-1), linesOf(block)];
    if (block.kind === 'heading') heading = lines[0];
    else if (block.kind === 'list' && last?.text.endsWith(':')) last.text = [last.text, ...lines].join('\n• ');
    else passages.push(...lines.map((text) => ({ heading, text })));
  }
  return passages;
}

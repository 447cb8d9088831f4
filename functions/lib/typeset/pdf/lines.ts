import type { Paragraph, Span } from '../blocks';
import { type Color, type Face, type TextStyle, textStyles, tones } from '../theme';
import { widthOf, withPrintableCharacters } from './fonts';

export const CHIP_PADDING = 5;

/** The part of a span that is on one line. */
export interface Fragment {
  text: string;
  face: Face;
  size: number;
  color: Color;
  /** A chip's background. */
  fill?: Color;
  highlight?: Color;
  width: number;
}

export interface Line {
  fragments: Fragment[];
  width: number;
  style: TextStyle;
}

/** Headings have one weight, and no italics. */
function faceOf({ bold, italic }: Span, { face }: TextStyle): Face {
  if (face === 'serif') return face;
  if (bold || face === 'bold') return italic ? 'boldItalic' : 'bold';
  return italic ? 'italic' : 'regular';
}

function fragmentStyle(span: Span, style: TextStyle): Omit<Fragment, 'text' | 'width'> {
  const face = faceOf(span, style);
  if (span.chip) return { face, size: style.size - 1, ...tones[span.chip] };
  return { face, size: style.size, color: span.color ?? style.color, highlight: span.highlight };
}

function withEllipsis(line: Line, available: number): Line {
  const fragments = [...line.fragments];
  const last = fragments.pop();
  if (!last) return line;
  const before = line.width - last.width;
  let text = last.text.trimEnd();
  while (text && before + widthOf(last.face, last.size, `${text}…`) > available) text = text.replace(/.$/su, '');
  const width = widthOf(last.face, last.size, `${text}…`);
  return { ...line, fragments: [...fragments, { ...last, text: `${text}…`, width }], width: before + width };
}

/** Breaks after spaces, and anywhere in a word that is wider than a line. */
export function breakLines({ spans, style: name, maxLines = Infinity }: Paragraph, available: number): Line[] {
  const style = textStyles[name];
  let line: Line = { fragments: [], width: 0, style };
  const lines = [line];
  for (const [index, span] of spans.entries()) {
    const appearance = fragmentStyle(span, style);
    const measure = (text: string): number => widthOf(appearance.face, appearance.size, text);
    const text = withPrintableCharacters(appearance.face, span.text);
    // Punctuation that starts the next span must fit on the line with this span's last word.
    const closing = /^[.,;:)”]{1,3}/.exec(spans[index + 1]?.text ?? '')?.[0] ?? '';
    // The current fragment is `text` from `start` to `end`.
    let [start, end, width] = [0, 0, 0];
    const endFragment = (): void => {
      if (end > start) line.fragments.push({ ...appearance, text: text.slice(start, end), width });
      line.width += width;
      [start, width] = [end, 0];
    };
    const newLine = (): void => {
      endFragment();
      lines.push((line = { fragments: [], width: 0, style }));
    };
    const add = (part: string, visibleWidth: number, fullWidth: number): void => {
      if (visibleWidth > 0 && line.width + width > 0 && line.width + width + visibleWidth > available) newLine();
      end += part.length;
      width += fullWidth;
    };

    if (span.chip) add(text, measure(text) + 2 * CHIP_PADDING, measure(text) + 2 * CHIP_PADDING);
    else
      for (const [token, word = '', gap = ''] of text.matchAll(/\n|([^\n \u200B]*)([ \u200B]*)/g)) {
        if (token === '\n') {
          newLine();
          start = ++end;
          continue;
        }
        const wordWidth = measure(word);
        const closingWidth = word && end + word.length === text.length ? measure(closing) : 0;
        if (wordWidth <= available) add(word, wordWidth + closingWidth, wordWidth);
        else for (const character of word) add(character, measure(character), measure(character));
        add(gap, 0, measure(gap));
      }
    endFragment();
  }
  const last = lines[maxLines - 1];
  return last && lines.length > maxLines ? [...lines.slice(0, maxLines - 1), withEllipsis(last, available)] : lines;
}

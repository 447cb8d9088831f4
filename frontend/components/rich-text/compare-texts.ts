import { diffArrays } from 'diff';
import { plainText, type RichBlock, type RichSpan } from '../../../shared/text/rich-text/blocks';
import { parseRichText } from '../../../shared/text/rich-text/parse';

export type Mark = 'same' | 'added' | 'removed';

/** A heading, a paragraph, a list's item or a table's row. Only a row has several cells. */
interface Passage<Cell = RichSpan[]> {
  kind: 'heading' | 'subheading' | 'paragraph' | 'bullet' | 'step' | 'header' | 'row';
  /** A numbered item's number. It is not compared, so inserting an item does not mark the later ones. */
  number?: number;
  cells: Cell[];
}

export interface Piece {
  mark: Mark;
  spans: RichSpan[];
}

export interface ComparedPassage extends Passage<Piece[]> {
  mark: Mark | 'changed';
}

/** Comparing takes time by the square of the differences. With more than this, a stretch is shown as replaced. */
const MOST_EDITS = 400;
/** The share of their words that two passages must have in common to be shown as one that changed. */
const LEAST_SHARED = 0.4;

function passagesOf(block: RichBlock): Passage[] {
  if (block.kind === 'table')
    return [{ kind: 'header', cells: block.header }, ...block.rows.map((cells) => ({ kind: 'row' as const, cells }))];
  if (block.kind === 'list')
    return block.items.map((item, index) =>
      block.isOrdered ? { kind: 'step', number: index + 1, cells: [item] } : { kind: 'bullet', cells: [item] },
    );
  return [{ kind: block.kind === 'heading' && block.level === 3 ? 'subheading' : block.kind, cells: [block.spans] }];
}

interface Stretch<Item> {
  isSame: boolean;
  before: Item[];
  after: Item[];
}

/** Cuts two lists into stretches that match and stretches that do not, in turn. */
function align<Item>(before: Item[], after: Item[], comparator: (a: Item, b: Item) => boolean): Stretch<Item>[] {
  const changes = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS });
  if (!changes) return [{ isSame: false, before, after }];
  const [oldItems, newItems] = [[...before], [...after]];
  const stretches: Stretch<Item>[] = [];
  for (const { added, removed, count } of changes) {
    const isSame = !added && !removed;
    if (stretches.at(-1)?.isSame !== isSame) stretches.push({ isSame, before: [], after: [] });
    if (!added) stretches.at(-1)?.before.push(...oldItems.splice(0, count));
    if (!removed) stretches.at(-1)?.after.push(...newItems.splice(0, count));
  }
  return stretches;
}

function hasSameStyle(a: RichSpan, b: RichSpan): boolean {
  return a.bold === b.bold && a.italic === b.italic && a.href === b.href;
}

/** A link stays whole, since half of its text would not say where it leads. */
function wordsOf(spans: RichSpan[]): RichSpan[] {
  return spans.flatMap((span) =>
    span.href ? span : (span.text.match(/[\p{L}\p{M}\p{N}’']+|[^]/gu) ?? []).map((text) => ({ ...span, text })),
  );
}

function pieceOf(mark: Mark, words: RichSpan[]): Piece[] {
  const spans: RichSpan[] = [];
  for (const word of words) {
    const last = spans.at(-1);
    if (last && hasSameStyle(last, word)) last.text += word.text;
    else spans.push({ ...word });
  }
  return spans.length > 0 ? [{ mark, spans }] : [];
}

/** Changes with only a space or a comma between them are joined, so that each reads as one phrase. */
function compareWords(before: RichSpan[], after: RichSpan[]): Piece[] {
  const stretches = align(wordsOf(before), wordsOf(after), (a, b) => a.text === b.text && hasSameStyle(a, b));
  const phrases: Stretch<RichSpan>[] = [];
  for (const [index, stretch] of stretches.entries()) {
    const isInside = index > 0 && index < stretches.length - 1;
    const isSame = stretch.isSame && !(isInside && !/[\p{L}\p{N}]/u.test(plainText(stretch.after)));
    if (phrases.at(-1)?.isSame !== isSame) phrases.push({ isSame, before: [], after: [] });
    phrases.at(-1)?.before.push(...stretch.before);
    phrases.at(-1)?.after.push(...stretch.after);
  }
  return phrases.flatMap((phrase) =>
    phrase.isSame
      ? pieceOf('same', phrase.after)
      : [...pieceOf('removed', phrase.before), ...pieceOf('added', phrase.after)],
  );
}

interface Candidate {
  passage: Passage;
  key: string;
  words: Set<string>;
}

function candidatesOf(markdown: string): Candidate[] {
  return parseRichText(markdown)
    .flatMap(passagesOf)
    .map((passage) => ({
      passage,
      key: JSON.stringify([passage.kind, passage.cells]),
      words: new Set(passage.cells.flatMap((cell) => plainText(cell).match(/[\p{L}\p{N}]+/gu) ?? [])),
    }));
}

function isRewording(a: Candidate, b: Candidate): boolean {
  if (a.passage.kind !== b.passage.kind || a.passage.cells.length !== b.passage.cells.length) return false;
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  return 2 * shared >= LEAST_SHARED * (a.words.size + b.words.size);
}

function whole(mark: Mark, candidates: Candidate[]): ComparedPassage[] {
  return candidates.map(({ passage }) => ({
    ...passage,
    mark,
    cells: passage.cells.map((cell) => pieceOf(mark, cell)),
  }));
}

function compareStretch({ isSame, before, after }: Stretch<Candidate>): ComparedPassage[] {
  if (!isSame) return [...whole('removed', before), ...whole('added', after)];
  return after.map(({ passage }, index) => {
    const cells = passage.cells.map((cell, column) => compareWords(before[index]?.passage.cells[column] ?? [], cell));
    return { ...passage, cells, mark: cells.flat().every(({ mark }) => mark === 'same') ? 'same' : 'changed' };
  });
}

/** Two Markdown texts as one, passage by passage and then word by word. A change of style or link counts too. */
export function compareTexts(before: string, after: string): ComparedPassage[] {
  return align(candidatesOf(before), candidatesOf(after), (a, b) => a.key === b.key).flatMap((stretch) =>
    stretch.isSame
      ? whole('same', stretch.after)
      : align(stretch.before, stretch.after, isRewording).flatMap(compareStretch),
  );
}

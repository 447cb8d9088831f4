import { UnfoldVertical } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { formatCount } from '../../../shared/text/format';
import { type ComparedPassage, compareTexts, type Piece } from './compare-texts';
import { Spans } from './spans';

const ADDED = 'rounded-sm bg-good/12 text-good underline decoration-2 underline-offset-3';
const REMOVED = 'rounded-sm bg-bad-wash text-bad line-through';

const KIND_STYLES: Record<ComparedPassage['kind'], string> = {
  heading: 'pt-3 font-serif text-xl font-semibold',
  subheading: 'pt-2 font-semibold',
  paragraph: '',
  bullet: '',
  step: '',
  header: 'text-sm leading-6 font-semibold',
  row: 'text-sm leading-6',
};

/** A link is not followed from here. One that leaves the portal shows its address, which may be all that changed. */
function linkAsText(href: string, children: ReactNode): ReactElement {
  return (
    <span className="font-medium">
      {children}
      {href.startsWith('https:') && ` (${href})`}
    </span>
  );
}

function MarkedPiece({ piece: { mark, spans } }: { piece: Piece }): ReactElement {
  const text = <Spans spans={spans} renderLink={linkAsText} />;
  if (mark === 'same') return text;
  const Element = mark === 'added' ? 'ins' : 'del';
  // Most screen readers announce neither `ins` nor `del`.
  return (
    <Element className={mark === 'added' ? ADDED : `${REMOVED} has-[+ins]:mr-1`}>
      <span className="sr-only select-none">{` [${mark}: `}</span>
      {text}
      <span className="sr-only select-none">] </span>
    </Element>
  );
}

function PassageLine({ passage: { kind, mark, number, cells } }: { passage: ComparedPassage }): ReactElement {
  const isRow = kind === 'header' || kind === 'row';
  const stacking = cells.length > 2 ? 'max-sm:flex-col max-sm:gap-0' : '';
  const rule = isRow ? 'border-b border-b-line' : '';
  const edge = mark === 'same' ? 'border-l-transparent' : 'border-l-sun';
  return (
    <div className={`relative flex gap-2 border-l-3 py-1 pl-3 ${edge} ${rule} ${stacking} ${KIND_STYLES[kind]}`}>
      {(kind === 'bullet' || kind === 'step') && (
        <span
          className={`w-6 shrink-0 text-right whitespace-nowrap ${mark === 'removed' ? 'text-bad line-through' : ''}`}
        >
          {number ? `${number}.` : '•'}
        </span>
      )}
      {cells.map((pieces, column) => (
        <p key={column} className="min-h-5 min-w-0 flex-1">
          {pieces.map((piece, index) => (
            <MarkedPiece key={index} piece={piece} />
          ))}
        </p>
      ))}
    </div>
  );
}

interface Run {
  isFolded: boolean;
  passages: ComparedPassage[];
}

/** What changed stays open, with the heading above it and its table's header. */
function runsOf(passages: ComparedPassage[]): Run[] {
  const open = new Set<ComparedPassage | undefined>();
  const above: { heading?: ComparedPassage; header?: ComparedPassage } = {};
  for (const passage of passages) {
    if (passage.kind === 'heading' || passage.kind === 'header') above[passage.kind] = passage;
    if (passage.mark === 'same') continue;
    open.add(passage).add(above.heading);
    if (passage.kind === 'row') open.add(above.header);
  }
  const runs: Run[] = [];
  for (const passage of passages) {
    const isFolded = !open.has(passage);
    if (runs.at(-1)?.isFolded !== isFolded) runs.push({ isFolded, passages: [] });
    runs.at(-1)?.passages.push(passage);
  }
  return runs;
}

function PassageRun({ run: { isFolded, passages } }: { run: Run }): ReactNode {
  const lines = passages.map((passage, index) => <PassageLine key={index} passage={passage} />);
  if (!isFolded || passages.length === 1) return lines;
  return (
    <details className="my-1.5">
      <summary
        lang="en"
        className="flex min-h-9 items-center gap-2 rounded-lg bg-canvas px-3.5 text-sm text-muted hover:text-ink"
      >
        <UnfoldVertical />
        {formatCount(passages.length, 'unchanged passage')}
      </summary>
      {lines}
    </details>
  );
}

/** Two Markdown texts as one, with what was removed struck through and what was added underlined. */
export function Comparison({ before, after }: { before: string; after: string }): ReactElement {
  const passages = useMemo(() => compareTexts(before, after), [before, after]);
  if (passages.every(({ mark }) => mark === 'same'))
    return (
      <p lang="en" className="text-sm text-muted">
        The two texts are the same.
      </p>
    );
  return (
    <div className="min-w-0 leading-7 wrap-anywhere">
      <p lang="en" className="mb-3 text-sm text-muted">
        New words are <span className={ADDED}>underlined</span>, and removed words are{' '}
        <span className={REMOVED}>struck through</span>.
      </p>
      {runsOf(passages).map((run, index) => (
        <PassageRun key={index} run={run} />
      ))}
    </div>
  );
}

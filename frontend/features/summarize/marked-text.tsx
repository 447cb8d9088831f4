import { Fragment, type ReactElement } from 'react';
import type { Mark } from '../../../shared/summarize/routes';
import { ResultBlock } from '../../components/result-block';

const MARK = 'box-decoration-clone rounded-sm px-0.5 text-ink';
const CHOSEN = `${MARK} bg-sun/40`;
const CORRECTION = `${MARK} bg-bad/15 underline decoration-bad decoration-2 underline-offset-3`;

interface MarkedTextProps {
  title: string;
  text: string;
  marks?: Mark[];
  note?: string;
}

/** A whole text, in which the sentences of its summary stand out. */
export function MarkedText({ title, text, marks = [], note }: MarkedTextProps): ReactElement {
  const legend = marks.length > 0 && (
    <span className="my-1.5 flex flex-wrap gap-x-3 gap-y-1">
      <span className={CHOSEN}>In the summary</span>
      {marks.some(({ isCorrection }) => isCorrection) && <span className={CORRECTION}>Looks like a correction</span>}
    </span>
  );
  return (
    <ResultBlock
      title={title}
      text={text}
      isTall={marks.length > 0}
      note={
        <>
          {legend}
          {note}
        </>
      }
    >
      {marks.map(({ start, end, isCorrection }, index) => (
        <Fragment key={start}>
          {text.slice(marks[index - 1]?.end ?? 0, start)}
          <mark className={isCorrection ? CORRECTION : CHOSEN}>
            {isCorrection && <span className="sr-only select-none">Looks like a correction: </span>}
            {text.slice(start, end)}
          </mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.end ?? 0)}
    </ResultBlock>
  );
}

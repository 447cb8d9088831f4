import type { ReactElement, ReactNode } from 'react';
import { formatCount, formatNumber } from '../../shared/text/format';
import { useUrlState } from '../lib/use-url-state';
import { Button } from './button';

const STEP = 50;

interface FirstRowsProps<Row> {
  /** The whole list, already filtered and sorted. */
  rows: Row[];
  noun: string;
  /** The key under which the number of shown rows survives a reload and Back. */
  name?: string;
  children: (shown: Row[]) => ReactNode;
}

/** Shows the start of a list that is all in the browser, and more on request. */
export function FirstRows<Row>({ rows, noun, name = 'shown', children }: FirstRowsProps<Row>): ReactElement {
  const [{ [name]: amount = STEP }, change] = useUrlState<Record<string, number>>({ [name]: STEP }, { hidden: [name] });
  const left = rows.length - amount;
  return (
    <>
      {children(rows.slice(0, amount))}
      {left > 0 && (
        <div className="flex flex-wrap items-center gap-2 border-t border-line px-4 py-3 text-sm text-muted sm:px-6">
          <p aria-live="polite" className="mr-auto">
            {`${formatNumber(amount)} of ${formatCount(rows.length, noun)}`}
          </p>
          {left > STEP && (
            <Button variant="quiet" onClick={() => change({ [name]: rows.length })}>
              Show all
            </Button>
          )}
          <Button onClick={() => change({ [name]: amount + STEP })}>{`Show ${Math.min(left, STEP)} more`}</Button>
        </div>
      )}
    </>
  );
}

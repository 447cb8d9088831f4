import { useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useRef } from 'react';

interface VisibleRows<Row> {
  scroller: RefObject<HTMLDivElement | null>;
  visible: { row: Row; index: number }[];
  /** The ref of each row, which also needs `data-index`. */
  measure: (element: Element | null) => void;
  /** The heights, in pixels, of the rows left out above and below. */
  above: number;
  below: number;
}

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
const DRAWN_WHOLE = 100;

/**
 * Draws only the rows of a long list that are in view and `buffer` more each way, so that thousands stay smooth.
 * A list that the `coming` rows will make long is treated as long already.
 */
export function useVisibleRows<Row>(
  rows: Row[],
  usualHeight: number,
  { buffer = 8, coming = 0 } = {},
): VisibleRows<Row> {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => usualHeight,
    overscan: rows.length + coming <= DRAWN_WHOLE ? DRAWN_WHOLE : buffer,
    initialRect: { width: 0, height: usualHeight },
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();
  return {
    scroller,
    visible: items.map(({ index }) => ({ row: rows[index] as Row, index })),
    measure: virtualizer.measureElement,
    above: items[0]?.start ?? 0,
    below: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
  };
}

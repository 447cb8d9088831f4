import type { ComponentProps, ReactElement } from 'react';
import { plainText, type RichBlock, type RichSpan } from '../../../shared/text/rich-text/blocks';
import { type RenderLink, Spans } from './spans';

/** More columns than this do not fit on a phone. */
const MOST_NARROW_COLUMNS = 2;

function Block({ block, renderLink }: { block: RichBlock; renderLink?: RenderLink }): ReactElement {
  const show = (spans: RichSpan[]): ReactElement => <Spans {...{ spans, renderLink }} />;
  if (block.kind === 'paragraph') return <p>{show(block.spans)}</p>;
  if (block.kind === 'heading') return block.level === 2 ? <h2>{show(block.spans)}</h2> : <h3>{show(block.spans)}</h3>;
  if (block.kind === 'list') {
    const items = block.items.map((item, index) => <li key={index}>{show(item)}</li>);
    return block.isOrdered ? <ol>{items}</ol> : <ul>{items}</ul>;
  }
  const { header, rows } = block;
  return (
    <table className={header.length > MOST_NARROW_COLUMNS && rows.length > 0 ? 'wide-table' : undefined}>
      <thead>
        <tr>
          {header.map((cell, column) =>
            cell.length === 0 ? (
              <td key={column}>{show(cell)}</td>
            ) : (
              <th key={column} scope="col">
                {show(cell)}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column} data-label={plainText(header[column] ?? [])}>
                {show(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export interface RichBlocksProps extends Omit<ComponentProps<'div'>, 'children'> {
  blocks: RichBlock[];
  renderLink?: RenderLink;
}

export function RichBlocks({ blocks, renderLink, className = '', ...div }: RichBlocksProps): ReactElement {
  return (
    <div className={`rich-text ${className}`} {...div}>
      {blocks.map((block, index) => (
        <Block key={index} {...{ block, renderLink }} />
      ))}
    </div>
  );
}

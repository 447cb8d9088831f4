import { pathOf } from '../../../shared/documents/labels';
import { ArrowDown, ArrowUp, Download, History } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { Panel } from '../../../shared/documents/routes';
import type { FileEntry } from '../../../shared/documents/schemas';
import { formatCount, formatNumber } from '../../../shared/text/format';
import { IconButton } from '../../components/button';
import { SelectOptions } from '../../components/field';
import { Badge } from '../../components/notice';
import { useVisibleRows } from '../../components/use-visible-rows';
import { formatDateTime } from '../../lib/format';
import { useUrlState } from '../../lib/use-url-state';
import { type Column, COLUMNS, DATE, NAME, SIZE, UPLOADER } from './file-columns';
import { FileIcon } from './file-icon';
import { FileMarks } from './file-marks';

export interface FileActions {
  open: (file: FileEntry) => void;
  /** Absent while another download is running. */
  download?: (file: FileEntry) => void;
  showVersions: (file: FileEntry) => void;
  receipt?: (file: FileEntry) => ReactElement;
}

interface FileTableProps {
  panel: Panel;
  files: FileEntry[];
  /** A long list is sorted by date until another order is chosen. */
  isLong: boolean;
  /** How many rows the running uploads may still add. */
  coming: number;
  checked: ReadonlySet<string>;
  onCheck: (files: FileEntry[], isChecked: boolean) => void;
  actions: FileActions;
}

function FileCells({ file, actions }: { file: FileEntry; actions: FileActions }): ReactElement {
  return (
    <>
      <td>
        <div className="flex items-center gap-3">
          <FileIcon name={file.fileName} className="max-sm:hidden" />
          <div className="min-w-0">
            <button
              type="button"
              className="mr-2 min-h-6 rounded text-left font-medium wrap-anywhere hover:text-brand hover:underline"
              onClick={() => actions.open(file)}
            >
              <bdi>{file.fileName}</bdi>
            </button>
            {file.version > 1 && <Badge>version {file.version}</Badge>}
            <FileMarks file={file} />
            <p className="text-xs text-muted lg:hidden">
              <span className="md:hidden">{`${formatCount(file.size, 'byte')} · ${formatDateTime(file.lastModified)} · `}</span>
              <bdi>{file.uploadedByName}</bdi>
            </p>
            {actions.receipt?.(file)}
          </div>
        </div>
      </td>
      <td className={`${SIZE.className} text-muted tabular-nums`}>{formatNumber(file.size)}</td>
      <td className={`${DATE.className} text-muted tabular-nums`}>{formatDateTime(file.lastModified)}</td>
      <td className={`${UPLOADER.className} truncate text-muted`} title={file.uploadedBy}>
        <bdi>{file.uploadedByName}</bdi>
      </td>
      <td className="pr-2 pl-0 text-right whitespace-nowrap sm:pr-4">
        <IconButton icon={History} label={`Versions of ${pathOf(file)}`} onClick={() => actions.showVersions(file)} />
        <IconButton
          icon={Download}
          label={`Download ${pathOf(file)}`}
          disabled={!actions.download}
          onClick={() => actions.download?.(file)}
        />
      </td>
    </>
  );
}

export function FileTable({ panel, files, isLong, coming, checked, onCheck, actions }: FileTableProps): ReactElement {
  // The order is in the URL as `clientSort=size`, or `-size` for the largest first.
  const field = `${panel}Sort`;
  const [{ [field]: sort = '' }, change] = useUrlState({ [field]: isLong ? `-${DATE.id}` : NAME.id });
  const column = COLUMNS.find(({ id }) => sort.endsWith(id)) ?? NAME;
  const direction = sort.startsWith('-') ? -1 : 1;
  const sortBy = ({ id }: Column, isDescending: boolean): void => change({ [field]: isDescending ? `-${id}` : id });
  const sorted = useMemo(
    () => files.toSorted((a, b) => direction * column.compare(a, b) || NAME.compare(a, b)),
    [files, column, direction],
  );
  const { scroller, visible, measure, above, below } = useVisibleRows(sorted, 57, { coming });
  const checkedCount = files.filter((file) => checked.has(file.fileId)).length;
  const Arrow = direction > 0 ? ArrowUp : ArrowDown;

  return (
    <>
      <label className="flex items-center gap-2 px-4 pb-3 text-sm text-muted md:hidden">
        Sort by
        <select
          className="input w-auto"
          value={column.label}
          onChange={(event) => {
            const chosen = COLUMNS.find(({ label }) => label === event.target.value) ?? NAME;
            sortBy(chosen, chosen === SIZE || chosen === DATE);
          }}
        >
          <SelectOptions options={COLUMNS.map(({ label }) => label)} />
        </select>
      </label>
      <div ref={scroller} className="relative max-h-[36rem] scroll-pt-12 overflow-y-auto [overflow-anchor:none]">
        <table className="data-table table-fixed border-separate border-spacing-0" aria-rowcount={files.length + 1}>
          <thead className="sticky top-0 z-10">
            <tr aria-rowindex={1}>
              <th className="w-11 sm:w-14">
                <input
                  type="checkbox"
                  aria-label="Select all"
                  className="block"
                  checked={checkedCount === files.length}
                  ref={(box) => {
                    if (box) box.indeterminate = checkedCount > 0 && checkedCount < files.length;
                  }}
                  onChange={(event) => onCheck(files, event.target.checked)}
                />
              </th>
              {COLUMNS.map((each) => (
                <th
                  key={each.label}
                  className={each.className}
                  aria-sort={each === column ? (direction > 0 ? 'ascending' : 'descending') : undefined}
                >
                  <button
                    type="button"
                    className="inline-flex min-h-6 items-center gap-1 rounded hover:text-ink"
                    onClick={() => sortBy(each, each === column && direction > 0)}
                  >
                    {each.label}
                    {each === column && <Arrow />}
                  </button>
                </th>
              ))}
              <th className="w-21 sm:w-26">
                <span className="sr-only">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {above > 0 && <tr aria-hidden style={{ height: above }} />}
            {visible.map(({ row, index }) => (
              <tr
                key={row.fileId}
                ref={measure}
                data-index={index}
                aria-rowindex={index + 2}
                className="hover:bg-canvas has-checked:bg-brand-wash"
              >
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Select ${pathOf(row)}`}
                    className="block"
                    checked={checked.has(row.fileId)}
                    onChange={(event) => onCheck([row], event.target.checked)}
                  />
                </td>
                <FileCells file={row} actions={actions} />
              </tr>
            ))}
            {below > 0 && <tr aria-hidden style={{ height: below }} />}
          </tbody>
        </table>
      </div>
    </>
  );
}

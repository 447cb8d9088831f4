import { pathOf } from '../../../shared/documents/labels';
import { useQuery } from '@tanstack/react-query';
import { Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { limits } from '../../../shared/api/limits';
import type { TrashEntry } from '../../../shared/documents/schemas';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import { Empty, ErrorNotice, Loaded } from '../../components/states';
import { useAction } from '../../components/use-action';
import { useVisibleRows } from '../../components/use-visible-rows';
import { formatDate } from '../../lib/format';
import { FileIcon } from './file-icon';
import { FileMarks } from './file-marks';
import type { PanelApi } from './panel-api';

interface TrashListProps {
  entries: TrashEntry[];
  restoring: TrashEntry | undefined;
  onRestore?: (entry: TrashEntry) => void;
}

function TrashList({ entries, restoring, onRestore }: TrashListProps): ReactElement {
  const { scroller, visible, measure, above, below } = useVisibleRows(entries, 65);
  return (
    <div ref={scroller} className="max-h-[60dvh] overflow-y-auto border-t border-line">
      <ul className="divide-y divide-line" style={{ paddingTop: above, paddingBottom: below }}>
        {visible.map(({ row, index }) => (
          <li
            key={row.versionId}
            ref={measure}
            data-index={index}
            className="flex items-center gap-3 px-4 py-3 text-sm sm:px-6"
          >
            <FileIcon name={row.fileName} className="max-sm:hidden" />
            <div className="min-w-0 flex-1">
              <p className="font-medium wrap-anywhere">
                <bdi>{row.fileName}</bdi>
              </p>
              <FileMarks file={row} />
              <p className="text-muted">
                Deleted by <bdi>{row.deletedBy}</bdi> · kept until {formatDate(row.restorableUntil)}
              </p>
            </div>
            {onRestore && (
              <Button
                icon={Undo2}
                aria-label={`Restore ${pathOf(row)}`}
                busy={restoring?.versionId === row.versionId}
                disabled={Boolean(restoring)}
                onClick={() => onRestore(row)}
              >
                Restore
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface TrashDialogProps {
  api: PanelApi;
  canRestore: boolean;
  onRestored: () => void;
  onClose: () => void;
}

export function TrashDialog({ api, canRestore, onRestored, onClose }: TrashDialogProps): ReactElement {
  const query = useQuery({ queryKey: ['trash', ...api.listKey], queryFn: () => api.trash(), gcTime: 0 });
  const restore = useAction({ mutationFn: (entry: TrashEntry) => api.restore(entry), onSuccess: onRestored });
  const name = restore.variables?.fileName;
  return (
    <Dialog title="Trash" size="medium" onClose={onClose}>
      {restore.data && (
        <Notice tone="good" title={`Restored ${name}.`} className="mx-4 mb-4 sm:mx-6">
          {restore.data.versionId !== restore.variables?.versionId &&
            'A newer file has this name, so you will find it among that file’s versions.'}
        </Notice>
      )}
      <ErrorNotice title={`${name} was not restored.`} className="mx-4 mb-4 sm:mx-6" error={restore.error} />
      <Loaded query={query} failure="The trash could not be loaded.">
        {(entries) =>
          entries.length > 0 ? (
            <TrashList
              entries={entries}
              restoring={restore.isPending ? restore.variables : undefined}
              onRestore={canRestore ? restore.mutate : undefined}
            />
          ) : (
            <Empty icon={Trash2} title="The trash is empty">
              Deleted files wait here for {limits.trashDays} days.
            </Empty>
          )
        }
      </Loaded>
    </Dialog>
  );
}

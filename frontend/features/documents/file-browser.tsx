import { pathOf } from '../../../shared/documents/labels';
import { FolderTree, SearchX } from 'lucide-react';
import {
  type ReactElement,
  Suspense,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import type { FileEntry } from '../../../shared/documents/schemas';
import { formatCount, formatNumber } from '../../../shared/text/format';
import { normalizeForSearch } from '../../../shared/text/search';
import { Button } from '../../components/button';
import { SearchField } from '../../components/field';
import { CardBody } from '../../components/layout';
import { lazyWithRetry } from '../../components/lazy-with-retry';
import { Empty, Loaded } from '../../components/states';
import { useStore } from '../../lib/store';
import { useUrlState } from '../../lib/use-url-state';
import { type FileActions, FileTable } from './file-table';
import type { LabelFilter } from './label-filter';
import type { PanelController } from './panel-controller';
import { previewKind } from './preview/preview-kind';
import { Receipt } from './receipt';
import { SelectionActions } from './selection-actions';
import type { PanelFiles } from './use-file-list';
import { VersionsDialog } from './versions-dialog';

const PreviewDialog = lazyWithRetry(() => import('./preview/preview-dialog'));

interface FileBrowserProps {
  labels: LabelFilter;
  controller: PanelController;
  files: FileEntry[];
  /** False while `files` are only the newest. */
  isAll: boolean;
  list: PanelFiles;
  canWrite: boolean;
  isArchived: boolean;
  whenEmpty: ReactElement;
}

/** A panel's file table, with its filter, selection and bulk actions. */
export function FileBrowser(props: FileBrowserProps): ReactElement {
  const { controller, files, isAll, list, labels, canWrite, isArchived, whenEmpty } = props;
  const { api, queue } = controller;
  const { panel } = api;
  const field = `${panel}Filter`;
  const [address, change] = useUrlState<Record<string, string>>(
    { [field]: '', delivered: '', file: '' },
    { hidden: [field] },
  );
  // To Do and the search box link to one file by its version id.
  const linked = files.find(({ versionId }) => versionId === (address.file || address.delivered));
  const filter = linked ? pathOf(linked) : (address[field] ?? '');
  const [checked, setChecked] = useState<ReadonlySet<string>>(new Set());
  const [dialog, setDialog] = useState<{ kind: 'preview' | 'versions'; file: FileEntry }>();
  // A file that was chosen in the search box opens once, if it has a preview.
  const [openedId, setOpenedId] = useState('');
  if (address.file !== openedId && (linked || !address.file)) {
    setOpenedId(address.file ?? '');
    if (address.file && linked && previewKind(linked)) setDialog({ kind: 'preview', file: linked });
  }
  const isDownloading = useStore(controller.progress) !== undefined;
  const coming = useSyncExternalStore(queue.uploads.subscribe, () =>
    queue.isRunning ? queue.uploads.get().length : 0,
  );
  useEffect(() => controller.completedUploads.subscribe(() => setChecked(new Set())), [controller]);

  const search = normalizeForSearch(useDeferredValue(filter));
  const found = useMemo(
    () =>
      search
        ? files.filter((file) => normalizeForSearch(`${pathOf(file)}\n${file.uploadedByName}`).includes(search))
        : files,
    [files, search],
  );
  const shown = labels.isActive ? found.filter(labels.matches) : found;
  const selection = files.filter((file) => checked.has(file.fileId));

  function check(changed: FileEntry[], isChecked: boolean): void {
    const ids = new Set(changed.map((file) => file.fileId));
    setChecked((earlier) => new Set(isChecked ? [...earlier, ...ids] : [...earlier].filter((id) => !ids.has(id))));
  }
  const download = isDownloading ? undefined : (file: FileEntry): void => void controller.download([file]);
  const open = (file: FileEntry): void => (previewKind(file) ? setDialog({ kind: 'preview', file }) : download?.(file));
  const actions: FileActions = {
    download,
    open,
    showVersions: (file) => setDialog({ kind: 'versions', file }),
    receipt:
      panel === 'gcf' ? (file) => <Receipt canDeliver={canWrite} {...{ api, file, isArchived, open }} /> : undefined,
  };
  const close = (): void => setDialog(undefined);

  return (
    <>
      <CardBody className="flex flex-wrap items-center gap-2 border-t border-line pt-4 sm:pb-4">
        <SearchField
          label="Filter files"
          className="grow basis-full sm:max-w-64 sm:basis-48"
          value={filter}
          onChange={(value) => change({ [field]: value, ...(linked && { delivered: '', file: '' }) })}
        />
        {isAll ? (
          labels.select
        ) : (
          <Button icon={FolderTree} className="max-sm:grow" disabled={Boolean(list.awaited)} onClick={list.showAll}>
            Show all files and labels
          </Button>
        )}
        <span aria-live="polite" className="mr-auto text-sm text-muted max-sm:basis-full sm:px-2">
          {isAll && (search || labels.isActive) && `${formatNumber(shown.length)} of `}
          {isAll
            ? formatCount(files.length, 'file')
            : !list.awaited && `The ${formatNumber(files.length)} newest files`}
          {selection.length > 0 && `, ${selection.length} selected`}
        </span>
        <SelectionActions
          {...{ controller, selection, canWrite, isArchived }}
          all={isAll ? files : undefined}
          knownLabels={labels.all}
          onDone={() => check(selection, false)}
        />
      </CardBody>
      {list.awaited ? (
        <div className="border-t border-line">
          <Loaded query={list.awaited} failure="The other files could not be listed.">
            {() => undefined}
          </Loaded>
        </div>
      ) : shown.length > 0 ? (
        <FileTable {...{ panel, coming, checked, actions }} isLong={list.isLong} files={shown} onCheck={check} />
      ) : (
        <div className="border-t border-line">
          {files.length === 0 ? isAll && whenEmpty : <Empty icon={SearchX} title="No file matches the filter" />}
        </div>
      )}

      {dialog?.kind === 'versions' && <VersionsDialog controller={controller} file={dialog.file} onClose={close} />}
      {dialog?.kind === 'preview' && (
        <Suspense>
          <PreviewDialog
            controller={controller}
            file={files.find(({ fileId }) => fileId === dialog.file.fileId) ?? dialog.file}
            onClose={close}
          />
        </Suspense>
      )}
    </>
  );
}

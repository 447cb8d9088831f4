import { Archive, Download, Lock, LockOpen, Tag, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FileEntry } from '../../../shared/documents/schemas';
import { formatCount } from '../../../shared/text/format';
import { Button } from '../../components/button';
import { useStore } from '../../lib/store';
import { useCan } from '../../session/use-can';
import type { PanelController } from './panel-controller';
import { DeleteDialog, LabelDialog, RestrictDialog } from './selection-dialogs';

/** A dialog keeps its own files, since an upload that ends while it is open clears the selection. */
type OpenDialog = { kind: 'delete' | 'label' | 'restrict' | 'unrestrict'; files: FileEntry[] };

interface SelectionActionsProps {
  controller: PanelController;
  /** All the panel's files. Absent while only the newest have been read. */
  all: FileEntry[] | undefined;
  selection: FileEntry[];
  knownLabels: string[];
  canWrite: boolean;
  isArchived: boolean;
  onDone: () => void;
}

export function SelectionActions(props: SelectionActionsProps): ReactElement {
  const { controller, all, selection, knownLabels, canWrite, isArchived, onDone } = props;
  const { api, status } = controller;
  const [dialog, setDialog] = useState<OpenDialog>();
  const isDownloading = useStore(controller.progress) !== undefined;
  const isEmpty = all?.length === 0;
  const canLabel = useCan('documents.upload', api.practiceId) && canWrite && !isArchived && !isEmpty;
  const canRestrict = useCan('documents.restrict', api.practiceId) && !isArchived && !isEmpty;
  const restricted = selection.filter((file) => file.isRestricted);
  const unrestricted = selection.filter((file) => !file.isRestricted);

  const doneOnSuccess = (action: Promise<boolean>): void => void action.then((succeeded) => succeeded && onDone());
  const opens = (kind: OpenDialog['kind'], files: FileEntry[]): { disabled: boolean; onClick: () => void } => ({
    disabled: files.length === 0,
    onClick: () => setDialog({ kind, files }),
  });
  async function report(change: Promise<void>, title: string): Promise<void> {
    await change;
    status.set({ tone: 'good', title: `${title} ${formatCount(dialog?.files.length ?? 0, 'file')}.` });
    onDone();
  }
  const shared = dialog && { files: dialog.files, onClose: () => setDialog(undefined) };

  return (
    <>
      <div className="flex w-full flex-wrap gap-2 max-sm:*:grow">
        {canWrite && !isArchived && (
          <Button variant="caution" icon={Trash2} {...opens('delete', selection)}>
            Delete Selected Files
          </Button>
        )}
        <Button
          icon={Download}
          disabled={selection.length === 0 || isDownloading}
          onClick={() => doneOnSuccess(controller.download(selection))}
        >
          Download Selected Files
        </Button>
        <Button
          icon={Archive}
          className="sm:mr-auto"
          disabled={isEmpty || isDownloading}
          onClick={() => doneOnSuccess(all ? controller.download(all) : controller.downloadAll())}
        >
          Download All Files
        </Button>
        {canLabel && (
          <Button icon={Tag} {...opens('label', selection)}>
            Label
          </Button>
        )}
        {canRestrict && (unrestricted.length > 0 || restricted.length === 0) && (
          <Button icon={Lock} {...opens('restrict', unrestricted)}>
            Restrict
          </Button>
        )}
        {canRestrict && restricted.length > 0 && (
          <Button icon={LockOpen} {...opens('unrestrict', restricted)}>
            Lift restriction
          </Button>
        )}
      </div>
      {shared && dialog.kind === 'delete' && (
        <DeleteDialog {...shared} onConfirm={() => doneOnSuccess(controller.remove(dialog.files))} />
      )}
      {shared && dialog.kind === 'label' && (
        <LabelDialog
          {...shared}
          known={knownLabels}
          save={(label) => report(api.relabel(dialog.files, label), 'Changed the label of')}
        />
      )}
      {shared && dialog.kind === 'restrict' && (
        <RestrictDialog {...shared} isRestricting save={() => report(api.restrict(dialog.files, true), 'Restricted')} />
      )}
      {shared && dialog.kind === 'unrestrict' && (
        <RestrictDialog
          {...shared}
          isRestricting={false}
          save={() => report(api.restrict(dialog.files, false), 'Lifted the restriction of')}
        />
      )}
    </>
  );
}

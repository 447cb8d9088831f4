import { FolderOpen, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Panel } from '../../../shared/documents/routes';
import { site } from '../../../shared/site/site-config';
import { Button } from '../../components/button';
import { Card, CardBody } from '../../components/layout';
import { Empty, Loaded } from '../../components/states';
import { queryClient } from '../../lib/query-client';
import { useScrollToHash } from '../../lib/use-scroll-to-hash';
import { useUrlState } from '../../lib/use-url-state';
import { type PracticeOption, useIsArchived } from '../practices/public';
import { FileBrowser } from './file-browser';
import { useLabelFilter } from './label-filter';
import { PanelController } from './panel-controller';
import { StatusLine } from './status-line';
import { TrashDialog } from './trash-dialog';
import { UploadArea } from './upload-area';
import { useFileDrop } from './use-file-drop';
import { useFileList } from './use-file-list';

const TITLES: Record<Panel, string> = { client: 'Your uploaded files', gcf: `${site.name} generated files` };

interface FilePanelProps {
  practice: PracticeOption;
  panel: Panel;
  canWrite: boolean;
  description: string;
  emptyHint: string;
}

export function FilePanel({ practice, panel, canWrite, description, emptyHint }: FilePanelProps): ReactElement {
  const controller = PanelController.of(practice.practiceId, panel);
  const { api, queue, status } = controller;
  const [showTrash, setShowTrash] = useState(false);
  const isArchived = useIsArchived(practice.practiceId);
  const canChange = canWrite && !isArchived;
  const list = useFileList(api);
  const { query } = list;
  const card = useScrollToHash<HTMLElement>(query.data ? panel : '');
  const drop = useFileDrop((picked) => controller.pick(picked));
  const labelField = `${panel}Label`;
  const [address, change] = useUrlState({ [labelField]: '' });
  const labels = useLabelFilter(api.practiceId, query.data?.files, address[labelField] ?? '', (code) =>
    change({ [labelField]: code }),
  );

  function refresh(): void {
    if (!queue.isRunning && !controller.progress.get()) status.set(undefined);
    void queryClient.resetQueries({ queryKey: api.listKey });
  }

  const actions = (
    <>
      {canWrite && (
        <Button variant="quiet" icon={Trash2} onClick={() => setShowTrash(true)}>
          <span className="max-sm:sr-only">Trash</span>
        </Button>
      )}
      <Button variant="quiet" icon={RefreshCw} onClick={refresh}>
        <span className="max-sm:sr-only">Refresh</span>
      </Button>
    </>
  );
  const whenEmpty = (
    <Empty icon={FolderOpen} title="No files yet">
      {!isArchived && emptyHint}
    </Empty>
  );
  return (
    <Card
      ref={card}
      title={TITLES[panel]}
      description={description}
      actions={actions}
      {...(canChange && drop.handlers)}
    >
      {canChange && (
        <CardBody>
          <UploadArea {...{ controller, labels }} practiceName={practice.label} isDropTarget={drop.isOver} />
        </CardBody>
      )}
      <StatusLine controller={controller} />
      <Loaded query={query} failure="Error refreshing file list. Please try again later.">
        {({ files, isAll }) => (
          <FileBrowser
            controller={controller}
            {...{ files, isAll, list, labels, canWrite, isArchived }}
            whenEmpty={whenEmpty}
          />
        )}
      </Loaded>
      {showTrash && (
        <TrashDialog api={api} canRestore={canChange} onRestored={list.showAll} onClose={() => setShowTrash(false)} />
      )}
    </Card>
  );
}

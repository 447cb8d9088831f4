import { type ReactElement, type ReactNode, useState } from 'react';
import { formatCount } from '../../../shared/text/format';
import { Button } from '../../components/button';
import { Notice } from '../../components/notice';
import { ErrorNotice } from '../../components/states';
import { useCancellable } from '../../lib/use-cancellable';
import { registerWork } from '../../session/activity';
import type { PackageSummary, Progress } from './package/write-package';

export interface Packaging {
  start: () => void;
  isPending: boolean;
  /** The progress or the result. */
  status: ReactNode;
}

function Saved({ noun, exhibitCount, missingCount }: PackageSummary & { noun: string }): ReactElement {
  return (
    <Notice tone="good" title={`The ${noun} is saved, with ${formatCount(exhibitCount, 'exhibit')} and an index.`}>
      {missingCount > 0 && `It names ${formatCount(missingCount, 'thing')} as missing. `}
      It may hold patient information and restricted files, so mind who gets it, and do not send it by ordinary e-mail.
    </Notice>
  );
}

/** Runs the making of a package. Sign-out waits for it, and leaving the screen cancels it. */
export function usePackaging(noun: string, make: (progress: Progress) => Promise<PackageSummary>): Packaging {
  const [progress, onProgress] = useState('');
  const { task, cancel } = useCancellable((signal) => {
    onProgress('Finding the exhibits.');
    const saving = make({ signal, onProgress });
    return saving.finally(registerWork({ isRunning: () => true, finish: () => saving.then(() => true) }));
  });
  return {
    start: () => task.mutate(),
    isPending: task.isPending,
    status: task.isPending ? (
      <Notice
        tone="info"
        title={`Making the ${noun}. Stay on this page.`}
        action={<Button onClick={cancel}>Cancel</Button>}
      >
        {progress}
      </Notice>
    ) : task.error ? (
      <ErrorNotice title={`The ${noun} could not be made.`} error={task.error} />
    ) : (
      task.data && <Saved noun={noun} {...task.data} />
    ),
  };
}

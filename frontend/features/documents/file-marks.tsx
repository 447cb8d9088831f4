import { Folder, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FileEntry } from '../../../shared/documents/schemas';

export function FileMarks({ file }: { file: Pick<FileEntry, 'label' | 'isRestricted'> }): ReactElement {
  return (
    <span className="flex flex-wrap gap-x-3 text-xs text-muted empty:hidden">
      {file.label && (
        <span className="flex min-w-0 gap-1 wrap-anywhere">
          <Folder className="mt-0.5" />
          <bdi>{file.label}</bdi>
        </span>
      )}
      {file.isRestricted && (
        <span className="flex items-center gap-1 font-medium text-warn">
          <Lock />
          Restricted
        </span>
      )}
    </span>
  );
}

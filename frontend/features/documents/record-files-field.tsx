import { type ReactElement, useEffect, useId, useRef } from 'react';
import type { Attachment } from '../../../shared/api/attachments';
import { without } from '../../../shared/api/field-merge';
import type { FilesFieldProps } from '../../components/register/register-view';
import { abandonUploads } from './attachment-uploads';
import { AttachButtons, AttachmentList, useUploadsFor } from './attachments';

export function RecordFilesField({ practiceId, label, files, onChange, onUploading }: FilesFieldProps): ReactElement {
  const purpose = `record/${useId()}`;
  const isUploading = useUploadsFor(purpose).length > 0;
  useEffect(() => onUploading(isUploading), [isUploading, onUploading]);
  useEffect(() => () => abandonUploads((upload) => upload.purpose === purpose), [purpose]);
  // Uploads end long after the render that began them, and several can end before the next.
  const latest = useRef(files);
  useEffect(() => {
    latest.current = files;
  }, [files]);
  function change(next: Attachment[]): void {
    latest.current = next;
    onChange(next);
  }
  return (
    <div className="space-y-1">
      <AttachmentList label={label} files={files} onRemove={(file) => change(without(latest.current, [file]))} />
      <div className="-mx-2.5 flex flex-wrap items-center gap-y-1 [&>:is(p,div)]:px-2.5">
        <AttachButtons
          {...{ practiceId, purpose }}
          noun={label.toLowerCase()}
          attachedCount={files.length}
          onAdd={(added) => change([...latest.current, ...without(added, latest.current)])}
        />
      </div>
    </div>
  );
}

import { type ReactElement, useEffect, useId, useState } from 'react';
import type { Attachment } from '../../../shared/documents/public';
import { CheckboxField, TextField } from '../../components/field';
import { FormDialog } from '../../components/form-dialog';
import { showToast } from '../../components/toast';
import { api } from '../../session/api';
import { abandonUploads, AttachButtons, AttachmentList, useUploadsFor } from '../documents/public';
import type { VendorProps } from './queries';

export function AttachDialog(props: VendorProps & { onClose: () => void }): ReactElement {
  const { practiceId, vendor, today, onClose } = props;
  const [file, setFile] = useState<Attachment>();
  const [signedOn, setSignedOn] = useState('');
  const [endsOn, setEndsOn] = useState('');
  const [hasNoEnd, setNoEnd] = useState(false);
  const purpose = `agreement/${useId()}`;
  const isUploading = useUploadsFor(purpose).length > 0;
  useEffect(() => () => abandonUploads((upload) => upload.purpose === purpose), [purpose]);
  const isEarlier = signedOn !== '' && signedOn < (vendor.lastSignedOn ?? '');
  const hasEnded = !isEarlier && !hasNoEnd && endsOn !== '' && endsOn < today;

  async function save(idempotencyKey: string): Promise<void> {
    if (!file) throw new Error('Upload or pick the signed copy first.');
    const body = { file, signedOn, endsOn: hasNoEnd ? null : endsOn };
    const params = { clientGroup: practiceId, id: vendor.id };
    await api('POST /api/agreements/{clientGroup}/{id}/attach', { params, body, idempotencyKey });
    showToast('The agreement is on record.');
  }
  return (
    <FormDialog
      title={`Attach a signed agreement with ${vendor.name}`}
      submitLabel="Save"
      failure="It was not saved."
      isDirty={file !== undefined || signedOn !== '' || isUploading}
      disabled={isUploading}
      save={save}
      onClose={onClose}
    >
      <p className="text-muted">
        A scan, a photo or a PDF. If you accepted it on the vendor’s website, save that page and attach it.
      </p>
      {file ? (
        <AttachmentList label="Signed copy" files={[file]} onRemove={() => setFile(undefined)} />
      ) : (
        <div className="flex flex-wrap items-center gap-y-1 rounded-lg border border-dashed border-edge p-2 [&>:is(p,div)]:px-2.5">
          <AttachButtons
            practiceId={practiceId}
            purpose={purpose}
            noun="the signed copy"
            attachedCount={0}
            limit={1}
            onAdd={([added]) => setFile(added)}
          />
        </div>
      )}
      <TextField
        label="Signed on"
        type="date"
        required
        max={today}
        hint={
          isEarlier
            ? 'A later agreement is on record. This one is kept as an earlier one.'
            : 'The day of the last signature on it.'
        }
        value={signedOn}
        onChange={setSignedOn}
      />
      <TextField
        label="Ends on"
        type="date"
        required
        min={signedOn}
        disabled={hasNoEnd}
        warning={hasEnded ? 'That day has passed, so this vendor will show as needing a new agreement.' : undefined}
        value={hasNoEnd ? '' : endsOn}
        onChange={setEndsOn}
      />
      <CheckboxField label="It has no end date" checked={hasNoEnd} onChange={setNoEnd} />
    </FormDialog>
  );
}

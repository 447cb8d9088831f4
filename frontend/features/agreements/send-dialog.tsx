import { Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { Readiness } from '../../../shared/agreements/schemas';
import { limits } from '../../../shared/api/limits';
import { ActionButton } from '../../components/action-button';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { TextField } from '../../components/field';
import { FormDialog } from '../../components/form-dialog';
import { Segments } from '../../components/segments';
import { api } from '../../session/api';
import type { VendorProps } from './queries';

const CHANNELS = { mail: 'E-mail it for me', copy: 'Give me a link' };

function LinkDialog({ url, onClose }: { url: string; onClose: () => void }): ReactElement {
  const [isCopied, setCopied] = useState(false);
  const actions = (
    <>
      <Button onClick={onClose}>Done</Button>
      <ActionButton
        variant="primary"
        icon={Copy}
        failure="Select the link and copy it yourself."
        run={() => navigator.clipboard.writeText(url).then(() => setCopied(true))}
      >
        {isCopied ? 'Copied' : 'Copy the link'}
      </ActionButton>
    </>
  );
  return (
    <Dialog title="Pass this link to the vendor" onClose={onClose} actions={actions}>
      <TextField
        label="Link"
        className="px-4 pt-1 pb-5 sm:px-6"
        readOnly
        value={url}
        hint={`It is shown only now, and works for ${limits.personalLinkDays} days. Anyone who has it can sign.`}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
}

export function SendDialog(props: VendorProps & { readiness: Readiness; onClose: () => void }): ReactElement {
  const { practiceId, vendor, readiness, onClose } = props;
  // The offer as it was when the dialog opened, so that a colleague's newer link is not revoked unseen.
  const [earlier] = useState(vendor.offer);
  const [vendorName, setVendorName] = useState(earlier?.vendorName ?? vendor.name);
  const [email, setEmail] = useState(earlier?.email ?? '');
  const [channel, setChannel] = useState<keyof typeof CHANNELS>(readiness.canMail ? 'mail' : 'copy');
  const [url, setUrl] = useState<string>();
  const madeUrl = useRef<string>(undefined);
  const isMail = channel === 'mail';
  if (url) return <LinkDialog url={url} onClose={onClose} />;

  async function send(idempotencyKey: string): Promise<void> {
    const params = { clientGroup: practiceId, id: vendor.id };
    const body = { vendorName, email: isMail ? email : undefined, offerId: earlier?.id ?? null };
    madeUrl.current = (await api('POST /api/agreements/{clientGroup}/{id}/send', { params, body, idempotencyKey })).url;
  }
  return (
    <FormDialog
      title={`Send your agreement to ${vendor.name}`}
      submitLabel={isMail ? 'Send' : 'Make the link'}
      failure="It was not sent."
      save={send}
      onClose={() => (madeUrl.current ? setUrl(madeUrl.current) : onClose())}
    >
      <p className="text-muted">
        They get edition {readiness.edition} of your business associate agreement, which your owner has approved for the
        practice. They sign it online, with no account.
        {earlier && ' The link that they have now will stop working.'}
      </p>
      <TextField
        label="The vendor’s legal name"
        required
        maxLength={limits.scopeLineCharacters}
        hint="As on its invoices. The agreement names it so."
        value={vendorName}
        onChange={setVendorName}
      />
      {readiness.canMail && (
        <Segments label="How to send it" options={CHANNELS} value={channel} onChange={setChannel} />
      )}
      {isMail ? (
        <TextField
          label="Their e-mail address"
          type="email"
          required
          hint="Of someone who may sign for the company."
          value={email}
          onChange={setEmail}
        />
      ) : (
        <p className="text-muted">You pass the link on yourself. The signature record will say that you copied it.</p>
      )}
    </FormDialog>
  );
}

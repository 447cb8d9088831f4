import { Paperclip, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Readiness, VendorOverview } from '../../../shared/agreements/schemas';
import { endText } from '../../../shared/agreements/state';
import { Button } from '../../components/button';
import { AgreementHistory } from './agreement-history';
import { AttachDialog } from './attach-dialog';
import { OfferNotice } from './offer-notice';
import { SendDialog } from './send-dialog';
import { StateBadges } from './state-badge';

interface VendorRowProps {
  practiceId: string;
  vendor: VendorOverview;
  readiness: Readiness;
  isReadOnly: boolean;
}

export function VendorRow({ practiceId, vendor, readiness, isReadOnly }: VendorRowProps): ReactElement {
  const [open, setOpen] = useState<'send' | 'attach'>();
  const { name, service, state, endsOn, offer, agreementCount, isFormer } = vendor;
  const props = { practiceId, vendor, today: readiness.today };
  const canEdit = !isReadOnly && !isFormer;
  const isSigned = state !== 'missing' && state !== 'unchecked';
  const close = (): void => setOpen(undefined);
  return (
    <li className="space-y-3 border-t border-line px-4 py-4 wrap-anywhere sm:px-6">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h3 className="font-semibold">
              <bdi>{name}</bdi>
            </h3>
            {!isFormer && <StateBadges standing={vendor} />}
          </div>
          <p className="mt-0.5 text-sm text-muted">
            {[service, isSigned && !isFormer && endText(endsOn, readiness.today)].filter(Boolean).join(' · ')}
          </p>
        </div>
        {canEdit && (
          <div className="flex flex-wrap gap-2">
            {readiness.edition !== undefined && (
              <Button
                variant={state === 'current' || offer ? 'secondary' : 'primary'}
                icon={Send}
                onClick={() => setOpen('send')}
              >
                {offer ? 'Send again' : 'Send to sign'}
              </Button>
            )}
            <Button icon={Paperclip} onClick={() => setOpen('attach')}>
              Attach signed
            </Button>
          </div>
        )}
      </div>
      {offer && <OfferNotice {...props} offer={offer} edition={readiness.edition} canEdit={canEdit} />}
      {vendor.isEditedSince && !isFormer && (
        <p className="text-sm text-muted">
          The vendors’ list no longer says what the latest agreement on file does. The status above follows the list.
        </p>
      )}
      {agreementCount > 0 && <AgreementHistory {...props} canEdit={canEdit} />}
      {open === 'send' && <SendDialog {...props} readiness={readiness} onClose={close} />}
      {open === 'attach' && <AttachDialog {...props} onClose={close} />}
    </li>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { OfferToSign } from '../../../../shared/agreements/signing-routes';
import { signedCopyName } from '../../../../shared/agreements/words';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { ErrorNotice } from '../../../components/states';
import { request } from '../../../lib/request';
import { saveBlob } from '../../../lib/save-file';

interface SignedNoticeProps {
  secret: string;
  vendorName: string;
  signed: NonNullable<OfferToSign['signed']>;
  /** True when the notice has replaced the form, which had the focus. */
  takesFocus: boolean;
}

export function SignedNotice({ secret, vendorName, signed, takesFocus }: SignedNoticeProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus) button.current?.focus();
  }, [takesFocus]);
  const download = useMutation({
    mutationFn: async () =>
      saveBlob(signedCopyName(vendorName, signed.on), await request('POST /api/signing/pdf', { body: { secret } })),
  });
  const action = (
    <Button ref={button} variant="primary" icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
      Download the signed PDF
    </Button>
  );
  return (
    <>
      <Notice tone="good" title="This agreement is signed" action={action}>
        <bdi>{signed.name}</bdi>, <bdi>{signed.title}</bdi>, signed it on {formatCalendarDay(signed.on)}. Save your copy
        now, since this link will expire.
      </Notice>
      <ErrorNotice title="It was not downloaded." error={download.error} keepsTitle />
    </>
  );
}

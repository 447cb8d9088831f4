import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ResponseDetail } from '../../../shared/responses/schemas';
import { Button, IconButton } from '../../components/button';
import { Card, CardBody, Detail } from '../../components/layout';
import { useAddressAt } from '../practices/public';
import { DiscardResponseDialog, LetterDialog } from './letter-dialogs';
import { useIncident } from './queries';
import { dayText } from './words';

export function LetterCard({ response, canEdit }: { response: ResponseDetail; canEdit: boolean }): ReactElement {
  const { clientGroup, incidentId, letterOn, asOf, recipient, opening, signer, signerTitle, packages } = response;
  const [dialog, setDialog] = useState<'edit' | 'discard'>();
  const addressAt = useAddressAt(clientGroup);
  const incident = useIncident(clientGroup, incidentId).data;
  const onClose = (): void => setDialog(undefined);
  return (
    <Card
      title="The letter"
      actions={
        canEdit && <IconButton icon={Pencil} label="Edit the letter’s details" onClick={() => setDialog('edit')} />
      }
    >
      <CardBody>
        <dl className="space-y-3 text-sm wrap-anywhere">
          <Detail name="Date of the letter">{dayText(letterOn)}</Detail>
          <Detail name="About">
            {incidentId && (
              <Link className="link" to={addressAt(`/incidents/${incidentId}`)}>
                {incident?.title ?? 'An incident'}
              </Link>
            )}
          </Detail>
          <Detail name="Records as of">{dayText(asOf)}</Detail>
          <Detail name="Addressed to">{recipient}</Detail>
          <Detail name="Your own words">{opening}</Detail>
          <Detail name="To be signed by">{[signer, signerTitle].filter(Boolean).join(', ')}</Detail>
        </dl>
        {canEdit && packages.length === 0 && (
          <Button variant="quiet" className="mt-3 -ml-2.5" onClick={() => setDialog('discard')}>
            Discard this response
          </Button>
        )}
      </CardBody>
      {dialog === 'edit' && <LetterDialog {...{ response, onClose }} />}
      {dialog === 'discard' && <DiscardResponseDialog {...{ response, onClose }} />}
    </Card>
  );
}

import { QrCode } from 'lucide-react';
import pMap from 'p-map';
import { type ReactElement, useState } from 'react';
import { dayIn } from '../../../../shared/site/calendar';
import type { Person } from '../../../../shared/workforce/roster';
import { ActionButton } from '../../../components/action-button';
import { api } from '../../../session/api';
import type { StaffProps } from '../staff-props';
import { CardsDialog } from './cards-dialog';
import type { IssuedLink } from './link-card';

type MakeCardsProps = Pick<StaffProps, 'practiceId' | 'practiceName' | 'timeZone'> & {
  people: Person[];
  children: string;
};

export function MakeCardsButton({
  people,
  practiceId,
  practiceName,
  timeZone,
  children,
}: MakeCardsProps): ReactElement {
  const [links, setLinks] = useState<IssuedLink[]>();
  async function issue(person: Person): Promise<IssuedLink> {
    const params = { clientGroup: practiceId, id: person.id };
    const { url, expiresAt } = await api('POST /api/workforce/{clientGroup}/{id}/link', { params });
    return { person, url, endsOn: dayIn(timeZone, new Date(expiresAt)) };
  }
  return (
    <>
      <ActionButton
        icon={QrCode}
        failure="No card was made."
        run={async () => setLinks(await pMap(people, issue, { concurrency: 4 }))}
      >
        {children}
      </ActionButton>
      {links && <CardsDialog {...{ links, practiceName }} onClose={() => setLinks(undefined)} />}
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { employmentOn } from '../../../../shared/workforce/employment';
import type { PersonMail } from '../../../../shared/workforce/mail-routes';
import { ActionButton } from '../../../components/action-button';
import { QueryError } from '../../../components/states';
import { showToast } from '../../../components/toast';
import { api } from '../../../session/api';
import type { PersonProps } from '../staff-props';
import { NO_SENDER, staffMailQuery, usePersonMail } from './use-staff-mail';

function lastMailText({ kind, on, outcome }: NonNullable<PersonMail['lastMail']>): string {
  const [what, day] = [kind === 'link' ? 'Their link' : 'A reminder with their link', formatCalendarDay(on)];
  if (outcome === 'unconfirmed') return `${what} was to go on ${day}, and may not have been sent.`;
  return `${what} was mailed on ${day}${outcome === 'bounced' ? ', and bounced' : ''}.`;
}

/** The button that mails a link. Put it in a row that wraps: its outcome takes a line of its own. */
export function MailLink({ person, practiceId, today }: PersonProps): ReactNode {
  const query = useQuery(staffMailQuery(practiceId));
  const { lastMail, bounce } = usePersonMail(practiceId, person.id) ?? {};
  if (!query.data)
    return (
      <div className="order-last w-full empty:hidden">
        <QueryError title="Their mail could not be loaded." query={query} />
      </div>
    );
  const { canSend, isAutomatic, startedAt } = query.data;
  const obstacle = [
    !canSend && `${NO_SENDER} Print their link instead.`,
    !person.email && 'They have no e-mail address. Add one, or print their link.',
    employmentOn(person, today) === 'upcoming' && 'Their link can be mailed from their first day.',
  ].find(Boolean);
  const canMail = !obstacle && !bounce;
  const notes = [
    obstacle,
    lastMail && lastMailText(lastMail),
    canMail &&
      isAutomatic &&
      !startedAt &&
      'Your first e-mail starts weekly reminders to all staff with something to do. You can turn them off under Training.',
  ].filter(Boolean);
  async function send(): Promise<void> {
    await api('POST /api/workforce/{clientGroup}/{id}/link/mail', {
      params: { clientGroup: practiceId, id: person.id },
    });
    showToast('Their link was sent.');
  }
  return (
    <>
      {canMail && (
        <ActionButton variant="primary" icon={Mail} failure="Sending did not finish." run={send}>
          Send link by e-mail
        </ActionButton>
      )}
      {notes.length > 0 && <p className="order-last mt-1 w-full text-sm text-muted">{notes.join(' ')}</p>}
    </>
  );
}

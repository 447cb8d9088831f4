import { useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { keysOf } from '../../../../shared/api/keys-of';
import { formatCount } from '../../../../shared/text/format';
import type { Reminders, SkipReason } from '../../../../shared/workforce/mail-routes';
import { ActionButton } from '../../../components/action-button';
import { Notice } from '../../../components/notice';
import { api } from '../../../session/api';
import { NO_SENDER, staffMailQuery } from './use-staff-mail';

const REASONS: Record<SkipReason, string> = {
  'no-address': 'No e-mail address, so print their link',
  bounced: 'Their address does not take our mail',
  refused: 'Not sent, so try again later',
  'out-of-time': 'Not reached yet, so try again',
  'daily-limit': 'Over the practice’s limit for today',
  unconfirmed: 'May not have been sent',
  'reminded-lately': 'Already mailed in the last week',
  'nothing-owed': 'Nothing is waiting',
  'not-started': 'Not started yet',
  left: 'Has left',
};
const HARMLESS: SkipReason[] = ['reminded-lately', 'nothing-owed', 'not-started', 'left'];

/** One request sends what it has time for, so this asks again for the rest. */
async function remind(practiceId: string, personIds: string[] | undefined): Promise<Reminders> {
  const first = await api('POST /api/workforce/{clientGroup}/remind', {
    params: { clientGroup: practiceId },
    body: { personIds },
  });
  const waiting = first.skipped.filter(({ reason }) => reason === 'out-of-time');
  if (waiting.length === 0 || first.sent.length === 0) return first;
  // If the request for the rest fails, the first answer still says who was mailed.
  const rest = await remind(
    practiceId,
    waiting.map(({ id }) => id),
  ).catch(() => ({ sent: [], skipped: waiting }));
  return {
    sent: [...first.sent, ...rest.sent],
    skipped: [...first.skipped.filter((each) => !waiting.includes(each)), ...rest.skipped],
  };
}

function Outcome({ sent, skipped }: Reminders): ReactElement {
  const title =
    sent.length > 0 ? `Reminded ${formatCount(sent.length, 'person', 'people')} by e-mail.` : 'Nobody was reminded.';
  const needsAction = skipped.some(({ reason }) => !HARMLESS.includes(reason));
  const lines = keysOf(REASONS).flatMap((reason) => {
    const names = skipped.filter((each) => each.reason === reason).map(({ name }) => name);
    return names.length === 0 ? (
      []
    ) : (
      <li key={reason}>
        <span className="font-medium">{REASONS[reason]}:</span> <bdi>{names.join(', ')}</bdi>
      </li>
    );
  });
  return (
    <Notice tone={needsAction ? 'warn' : sent.length > 0 ? 'good' : 'info'} title={title} className="order-last w-full">
      {lines.length > 0 && <ul className="space-y-0.5">{lines}</ul>}
    </Notice>
  );
}

interface RemindButtonProps {
  practiceId: string;
  /** Whom to remind. By default, everyone who owes something. */
  personIds?: string[];
  children?: ReactNode;
}

/** Put it in a row that wraps: its outcome takes a line of its own at the end. */
export function RemindButton({ practiceId, personIds, children }: RemindButtonProps): ReactElement {
  const [outcome, setOutcome] = useState<Reminders>();
  const mail = useQuery(staffMailQuery(practiceId)).data;
  if (mail?.canSend === false)
    return <p className="text-sm text-muted">{`${NO_SENDER} Print their links from the roster.`}</p>;
  async function run(): Promise<void> {
    setOutcome(undefined);
    setOutcome(await remind(practiceId, personIds));
  }
  return (
    <>
      <ActionButton
        variant="primary"
        icon={BellRing}
        disabled={personIds?.length === 0}
        failure="Not everyone was reminded."
        run={run}
      >
        {children ??
          (personIds?.length ? `Remind ${formatCount(personIds.length, 'person', 'people')}` : 'Remind by e-mail')}
      </ActionButton>
      {outcome && <Outcome {...outcome} />}
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { daysInForceText } from '../../../../shared/policies/days-in-force';
import type { PolicyDetail } from '../../../../shared/policies/schemas';
import { formatCount } from '../../../../shared/text/format';
import { Button } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { Card } from '../../../components/layout';
import { QueryError } from '../../../components/states';
import { useUrlState } from '../../../lib/use-url-state';
import { editionsQuery } from '../queries';
import { EditionDialog } from './edition-dialog';

interface HistoryCardProps {
  practiceId: string;
  policy: PolicyDetail;
  today: string;
}

export function HistoryCard({ practiceId, policy, today }: HistoryCardProps): ReactElement {
  // The open edition is in the address, so that an assessment can link to the one that it cites.
  const [{ edition: opened }, change] = useUrlState({ edition: 0 });
  const [isAsked, setAsked] = useState(false);
  // Opening an edition loads all the others, since it can be compared with any.
  const isWhole = policy.endedCount > 0 && (isAsked || opened > 0);
  const all = useQuery({ ...editionsQuery(practiceId, policy.slug), enabled: isWhole });
  const editions = (isWhole && all.data) || policy.editions;
  const description = policy.editions.length === 0 && 'Each approved text will be kept here, with its days in force.';
  return (
    <Card title="History" description={description}>
      <ul className="text-sm wrap-anywhere">
        {editions.map((edition, index) => (
          <li key={index} className="border-t border-line px-4 py-3 sm:px-6">
            {edition.isRetirement ? (
              <p className="font-medium">{daysInForceText(edition, today)}</p>
            ) : (
              <>
                <button type="button" className="link min-h-6" onClick={() => change({ edition: edition.number })}>
                  {`Edition ${edition.number}`}
                </button>
                <p>{daysInForceText(edition, today)}</p>
              </>
            )}
            <p className="mt-0.5 text-xs text-muted">
              <Byline action={edition.isRetirement ? 'Retired' : 'Approved'} by={edition.approved} />
            </p>
          </li>
        ))}
      </ul>
      {isWhole && <QueryError title="The earlier editions could not be loaded." query={all} />}
      {policy.endedCount > 0 && !(isWhole && (all.data ?? all.error)) && (
        <div className="border-t border-line px-4 py-3 sm:px-6">
          <Button icon={History} busy={isWhole} onClick={() => setAsked(true)}>
            {`Show ${formatCount(policy.endedCount, 'earlier entry', 'earlier entries')}`}
          </Button>
        </div>
      )}
      {opened > 0 && (
        <EditionDialog
          {...{ practiceId, policy, editions, today }}
          number={opened}
          onClose={() => change({ edition: 0 })}
        />
      )}
    </Card>
  );
}

import { MailOpen, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { responseTitle } from '../../../shared/responses/words';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { Button } from '../../components/button';
import { Card } from '../../components/layout';
import { ShowEarlier } from '../../components/show-earlier';
import { Empty, LoadedList } from '../../components/states';
import { ArchivedNotice, useAddressAt, useIsArchived } from '../practices/public';
import { NewResponseDialog } from './letter-dialogs';
import { useResponses } from './queries';
import { ResponseState } from './response-state';

/** A link can name the `incidentId` or the day `asOf` that a new response starts with. */
export function ResponseList({ practiceId }: { practiceId: string }): ReactElement {
  const [search] = useSearchParams();
  const { query, earlier } = useResponses(practiceId);
  const addressAt = useAddressAt(practiceId);
  const isArchived = useIsArchived(practiceId);
  const [isStarting, setStarting] = useState(false);
  const start = !isArchived && (
    <Button variant="primary" icon={Plus} onClick={() => setStarting(true)}>
      Start a response
    </Button>
  );
  const empty = (
    <Empty icon={MailOpen} title="No response has been started">
      Have the letter at hand. You will need its reference, its due date and its numbered items.
    </Empty>
  );
  return (
    <>
      <ArchivedNotice practiceId={practiceId} />
      <Card title="Letters" actions={start}>
        <LoadedList query={query} failure="The responses could not be loaded." empty={earlier.count === 0 && empty}>
          {(response) => (
            <li
              key={response.id}
              className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t border-line px-4 py-3.5 sm:px-6"
            >
              <div className="min-w-0">
                <Link className="link wrap-anywhere" to={addressAt(`/responses/${response.id}`)}>
                  {responseTitle(response)}
                </Link>
                <p className="text-sm text-muted">
                  {response.letterOn && `Letter of ${formatCalendarDay(response.letterOn)} · `}
                  {`Records as of ${formatCalendarDay(response.asOf)}`}
                </p>
              </div>
              <ResponseState response={response} />
            </li>
          )}
        </LoadedList>
        <ShowEarlier earlier={earlier} subject="earlier responses" />
      </Card>
      {isStarting && (
        <NewResponseDialog
          practiceId={practiceId}
          incidentId={search.get('incidentId')}
          asOf={search.get('asOf')}
          onClose={() => setStarting(false)}
        />
      )}
    </>
  );
}

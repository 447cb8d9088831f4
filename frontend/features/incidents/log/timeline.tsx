import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RecordChange } from '../../../../shared/api/registers/history';
import { DATES } from '../../../../shared/incidents/register';
import { dayIn, formatCalendarDay } from '../../../../shared/site/calendar';
import { compareText } from '../../../../shared/text/format';
import { Button } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { Card } from '../../../components/layout';
import { ChangedFields } from '../../../components/register/history-dialog';
import { ErrorNotice, Loading, QueryError } from '../../../components/states';
import { apiQuery } from '../../../session/api';
import { useBreach } from '../breach/queries';
import { useChanges } from '../queries';
import type { SectionProps } from '../section';
import { useCanWrite } from '../use-practice';
import { breachMoments, type Moment } from './moments';
import { NoteDialog } from './note-dialog';
import { useLogList } from './use-log-list';

function changeTitle({ action, fields, by }: RecordChange): string {
  if (action === 'added') return by?.username === 'link' ? 'Reported by personal link' : 'Logged';
  if (fields.some(({ field, from }) => from && DATES.some((date) => date === field))) return 'Date changed';
  const closing = fields.find(({ field }) => field === 'closedOn');
  if (closing && !closing.to) return 'Reopened';
  return closing && !closing.from ? 'Closed' : 'Edited';
}

function MomentRow({ moment: { day, content, entered } }: { moment: Moment }): ReactElement {
  return (
    <li className="relative ml-1.5 border-l border-line pb-5 pl-5 text-sm wrap-anywhere last:border-transparent">
      <span
        className={`absolute top-0.5 -left-1.5 size-3 rounded-full ring-4 ring-white ${entered ? 'bg-brand' : 'bg-warn'}`}
      />
      <p className="text-xs font-semibold text-muted">{formatCalendarDay(day)}</p>
      <div className="mt-0.5">{content}</div>
      {entered && (
        <p className="mt-0.5 text-xs text-muted">
          <Byline action="Entered" by={entered} />
        </p>
      )}
    </li>
  );
}

/** The incident's two dates, its notes, decisions and notices, and every change to it, by day. */
export function Timeline({ practiceId, incident }: SectionProps): ReactElement {
  const { id, occurredOn, discoveredOn } = incident;
  const [isUnfolded, setUnfolded] = useState(false);
  const list = useLogList(practiceId, isUnfolded);
  const changes = useChanges(practiceId, id);
  const notes = useQuery(
    apiQuery(['incidents', practiceId, id, 'notes'], 'GET /api/incidents/{clientGroup}/{id}/notes', {
      params: { clientGroup: practiceId, id },
    }),
  );
  const { data: breach } = useBreach({ practiceId, incident });
  const [isAdding, setAdding] = useState(false);

  const changeMoment = (change: RecordChange): Moment => ({
    id: change.id,
    day: dayIn(list.timeZone, new Date(change.by?.at ?? 0)),
    entered: change.by,
    content: (
      <details className="[&_dl]:mb-2 [&_dl]:grid-cols-1" onToggle={() => setUnfolded(true)}>
        <summary className="font-semibold">{changeTitle(change)}</summary>
        {list.related.staff ? <ChangedFields {...{ list, change }} /> : isUnfolded && !list.namesError && <Loading />}
      </details>
    ),
  });
  const moments: Moment[] = [
    { id: 'occurred', day: occurredOn, content: <p className="font-semibold">It happened</p> },
    { id: 'discovered', day: discoveredOn, content: <p className="font-semibold">It was discovered</p> },
    ...(changes.data ?? []).map(changeMoment),
    ...(breach ? breachMoments(breach) : []),
    ...(notes.data ?? []).map((note) => ({ ...note, content: <p className="whitespace-pre-wrap">{note.text}</p> })),
  ];
  const ordered = moments
    .filter(({ day }) => day)
    .sort((a, b) => compareText(a.day, b.day) || compareText(a.entered?.at ?? '', b.entered?.at ?? ''));
  const add = useCanWrite(practiceId) && (
    <Button variant="quiet" icon={Plus} onClick={() => setAdding(true)}>
      Add a note
    </Button>
  );
  return (
    <Card title="Timeline" actions={add}>
      <QueryError title="The changes could not be loaded." query={changes} />
      <QueryError title="The notes could not be loaded." query={notes} />
      <ErrorNotice title="The changes’ details could not be loaded." error={list.namesError} className="m-4 sm:mx-6" />
      <ol className="px-4 pt-1 sm:px-6">
        {ordered.map((moment) => (
          <MomentRow key={moment.id} moment={moment} />
        ))}
      </ol>
      {isAdding && <NoteDialog params={{ clientGroup: practiceId, id }} onClose={() => setAdding(false)} />}
    </Card>
  );
}

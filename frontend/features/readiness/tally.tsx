import type { ReactElement } from 'react';
import type { ReadinessItem, Status } from '../../../shared/readiness/schemas';
import { statusLabels } from '../../../shared/readiness/status-labels';
import { STATUS_LOOKS } from './statuses';

export function Tally({ items }: { items: ReadinessItem[] }): ReactElement {
  const count = (status: Status): number => items.filter((item) => item.status === status).length;
  const rest = [
    count('partial') > 0 && `${count('partial')} partly`,
    count('missing') > 0 && `${count('missing')} missing`,
  ];
  return (
    <div className="flex flex-wrap items-center gap-x-8 gap-y-3">
      <p className="shrink-0">
        <span className="block font-serif text-2xl font-semibold">{`${count('ready')} of ${items.length} ready`}</span>
        <span className="text-sm text-muted">{rest.filter(Boolean).join(', ') || 'Each has its records'}</span>
      </p>
      <div aria-hidden className="grid grow basis-72 grid-cols-8 gap-1 sm:grid-cols-16">
        {items.map(({ id, number, title, status }) => (
          <span
            key={id}
            title={`${title}: ${statusLabels[status]}`}
            className={`grid h-9 place-items-center rounded-md text-xs font-semibold ${STATUS_LOOKS[status].disc}`}
          >
            {number}
          </span>
        ))}
      </div>
    </div>
  );
}

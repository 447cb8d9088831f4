import type { ReactElement, ReactNode } from 'react';
import { actionLabel } from '../../../shared/audit-actions';
import { officeTime, OUTCOME_LABELS } from '../../../shared/audit/labels';
import type { AuditRecord } from '../../../shared/audit/routes';
import { formatCount } from '../../../shared/text/format';
import { DataTable } from '../../components/data-table';
import { Badge } from '../../components/notice';
import { Targets } from './targets';

const TONES = { succeeded: 'good', refused: 'bad', failed: 'bad', attempted: 'warn' } as const;
const HEADERS = ['When', 'Who', 'Action and targets', 'Practice', 'Outcome', 'Address'];

const MOST_NAMED = 3;

/** The practices of an audit record. There can be hundreds, as when a consultant is assigned. */
function Practices({ ids }: { ids: string[] }): ReactNode {
  if (ids.length <= MOST_NAMED) return ids.join(', ') || undefined;
  return (
    <details className="md:max-w-40">
      <summary className="font-medium whitespace-nowrap text-brand">{formatCount(ids.length, 'practice')}</summary>
      {ids.join(', ')}
    </details>
  );
}

interface AuditTableProps {
  records: AuditRecord[];
  onSelectPerson: (id: string) => void;
}

export function AuditTable({ records, onSelectPerson }: AuditTableProps): ReactElement {
  return (
    <DataTable
      aria-label="Audit records"
      headers={HEADERS}
      className="stacked-table"
      bodyClassName="align-top wrap-anywhere"
    >
      {records.map(({ id, at, actor, action, practices, outcome, code, sourceAddress, ...rest }) => (
        <tr key={id} className="max-md:gap-1!">
          <td className="text-muted xl:whitespace-nowrap">
            <time dateTime={at}>{officeTime(at)}</time>
          </td>
          <td className="xl:min-w-32">
            <button
              type="button"
              title="Show only this person"
              className="link text-left"
              onClick={() => onSelectPerson(actor.id)}
            >
              <bdi>{actor.name}</bdi>
            </button>
            {actor.username !== actor.name && <p className="text-xs text-muted">{actor.username || actor.id}</p>}
          </td>
          <td className="xl:min-w-48">
            <p className="font-medium">{actionLabel(action)}</p>
            <Targets {...{ id, at, ...rest }} />
          </td>
          <td className="max-md:empty:hidden md:min-w-24">
            {practices.length > 0 && <span className="text-muted md:hidden">Practice: </span>}
            <Practices ids={practices} />
          </td>
          <td className="md:min-w-28">
            <Badge tone={TONES[outcome]}>{OUTCOME_LABELS[outcome]}</Badge>
            {code && <p className="text-xs text-muted">{code.replaceAll('_', ' ')}</p>}
          </td>
          <td className="text-muted max-md:empty:hidden md:min-w-28">{sourceAddress}</td>
        </tr>
      ))}
    </DataTable>
  );
}

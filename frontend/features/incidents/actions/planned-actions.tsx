import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type CorrectiveAction, isOpenAction } from '../../../../shared/incidents/actions';
import { incidentReference } from '../../../../shared/incidents/register';
import { Card } from '../../../components/layout';
import { ShowEarlier } from '../../../components/show-earlier';
import { QueryError } from '../../../components/states';
import { useAddressAt } from '../../practices/public';
import { ActionRow } from './action-row';
import { useActions } from './queries';

/** The corrective actions of all a practice's incidents, the open ones first. Renders nothing if there are none. */
export function PlannedActions({ practiceId }: { practiceId: string }): ReactNode {
  const { query, earlier } = useActions(practiceId);
  const addressAt = useAddressAt(practiceId);
  if (!query.data || query.data.length + earlier.count === 0)
    return <QueryError title="The corrective actions could not be loaded." query={query} />;

  function rowOf(action: CorrectiveAction): ReactElement {
    const [id = ''] = action.incidentIds;
    const link = (
      <Link to={addressAt(`/incidents/${id}`)} className="link">
        {incidentReference({ id })}
      </Link>
    );
    return <ActionRow key={action.id} {...{ practiceId, action, link }} />;
  }
  const openFirst = query.data.toSorted((a, b) => Number(isOpenAction(b)) - Number(isOpenAction(a)));
  return (
    <Card title="Corrective actions" description="The part of the plan that follows from incidents.">
      <ul>{openFirst.map(rowOf)}</ul>
      <ShowEarlier earlier={earlier} subject="earlier corrective actions" />
    </Card>
  );
}

import type { ReactElement } from 'react';
import { LinkButton } from '../../components/button';
import { Card, CardBody } from '../../components/layout';
import { Loaded } from '../../components/states';
import { useAddressAt } from '../practices/public';
import { NextStep } from './next-step';
import { useReadiness } from './queries';
import { Tally } from './tally';

export function ReadinessCard({ practiceId, className }: { practiceId: string; className?: string }): ReactElement {
  const query = useReadiness(practiceId);
  const address = useAddressAt(practiceId)('/readiness');
  return (
    <Card
      title="If the regulator wrote today"
      description="An investigation usually asks for sixteen things. This is how many your records can answer."
      className={className}
      actions={
        <LinkButton to={address} variant="quiet">
          See each
        </LinkButton>
      }
    >
      <Loaded query={query} failure="Readiness could not be worked out." subject="This count">
        {(items) => (
          <CardBody>
            <Tally items={items} />
            <NextStep {...{ practiceId, items }} />
          </CardBody>
        )}
      </Loaded>
    </Card>
  );
}

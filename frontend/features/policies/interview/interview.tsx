import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Card, CardBody } from '../../../components/layout';
import { Notice } from '../../../components/notice';
import { Loaded } from '../../../components/states';
import { MissingFacts } from '../missing-facts';
import { interviewQuery } from '../queries';
import { InterviewForm, type InterviewProps } from './interview-form';

export function Interview({ workspace, onDirty }: InterviewProps): ReactElement {
  const { practiceId, overview } = workspace;
  const query = useQuery(interviewQuery(practiceId));
  const labels = overview.missingFacts.filter(({ source }) => source !== 'interview').map(({ label }) => label);
  return (
    <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="min-w-0 space-y-3">
        {overview.hasManual && workspace.canEdit && (
          <p className="text-sm text-muted">
            Saving updates the drafts. An approved text stays in force until the owner approves its change.
          </p>
        )}
        <Loaded query={query} failure="The interview could not be loaded." subject="The answers">
          {(answers) => <InterviewForm {...{ workspace, answers, onDirty }} />}
        </Loaded>
      </div>
      {labels.length > 0 ? (
        <Card
          title="Also needed"
          description="You can enter these later. Until then, a policy that needs one shows a gap and cannot be approved."
        >
          <CardBody>
            <MissingFacts {...{ practiceId, labels }} />
          </CardBody>
        </Card>
      ) : (
        <Notice tone="good" title="Your profile and scope have what the manual needs." />
      )}
    </div>
  );
}

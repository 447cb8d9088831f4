import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { figuresOf } from '../../../../shared/assessments/scoring';
import { site } from '../../../../shared/site/site-config';
import { formatCount } from '../../../../shared/text/format';
import { Button } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { FormDialog } from '../../../components/form-dialog';
import { Card, CardBody } from '../../../components/layout';
import { Notice } from '../../../components/notice';
import { showToast } from '../../../components/toast';
import { api } from '../../../session/api';
import { useCan } from '../../../session/use-can';
import { AttachmentList } from '../../documents/public';
import { AssessmentFrame, type AssessmentPageProps } from '../assessment-frame';
import { StatusBadge } from '../badges';
import { downloadAttachment } from '../downloads';
import { PlanNotices } from '../plan/plan-notices';
import { PlanTab } from '../plan-tab';
import { cacheDetail } from '../queries';
import { type AssessmentDialogProps, listAddress } from '../view';
import { EarlierDialog } from './earlier-dialog';
import { EarlierFigures } from './earlier-figures';

function RemoveDialog({ assessment, contents, onClose }: AssessmentDialogProps): ReactElement {
  const navigate = useNavigate();
  const risks = contents.findingRecords.length;
  async function save(): Promise<void> {
    await api('DELETE /api/assessments/{id}', { params: assessment });
    showToast('The record was removed.');
    await navigate(listAddress());
  }
  return (
    <FormDialog title="Remove this record?" submitLabel="Remove" failure="It was not removed." {...{ save, onClose }}>
      <p>
        It will no longer count toward the next due date.
        {risks > 0 && ` Its plan, with ${formatCount(risks, 'risk')}, goes with it.`} Its files stay among the
        practice’s.
      </p>
      <p className="text-muted">This cannot be undone.</p>
    </FormDialog>
  );
}

/** An assessment that was made elsewhere: its record, its report and the plan for its risks. */
export function EarlierPage({ isOutdated, ...view }: AssessmentPageProps): ReactElement | undefined {
  const { assessment, contents } = view;
  const { earlier, score, reports, clientGroup } = assessment;
  const [dialog, setDialog] = useState<'correct' | 'remove'>();
  const canCorrect = useCan('assessments.review', clientGroup) && !assessment.practiceArchived;
  if (!earlier) return undefined;
  const onClose = (): void => setDialog(undefined);
  const actions = canCorrect && (
    <div className="flex flex-wrap gap-2">
      <Button icon={Pencil} onClick={() => setDialog('correct')}>
        Change the record
      </Button>
      <Button variant="caution" onClick={() => setDialog('remove')}>
        Remove the record
      </Button>
    </div>
  );
  return (
    <AssessmentFrame {...{ assessment, isOutdated, actions }} facts={<StatusBadge status="final" earlier={earlier} />}>
      <Notice
        tone="info"
        title={`This assessment was not made in this portal, and ${site.name} has not signed it here.`}
      >
        <Byline action="Entered" by={assessment.assigned} />.
      </Notice>
      <PlanNotices {...view} />
      <EarlierFigures {...{ earlier, score }} openRisks={figuresOf(contents).openRisks} className="card" />
      <Card title="Report">
        <CardBody className="space-y-2">
          <AttachmentList label="Report" files={reports} download={(file) => downloadAttachment(assessment, file)} />
          {reports.length === 0 && (
            <p className="text-sm text-muted">
              {`No report is attached. ${canCorrect ? 'Add it under “Change the record”.' : `If you have it, upload it for ${site.name} to attach.`}`}
            </p>
          )}
        </CardBody>
      </Card>
      <PlanTab {...view} />
      {dialog === 'remove' && <RemoveDialog {...view} onClose={onClose} />}
      {dialog === 'correct' && (
        <EarlierDialog
          title="Change the record"
          practiceId={clientGroup}
          current={{ ...earlier, score, reports }}
          save={async ({ body }) =>
            cacheDetail(await api('PUT /api/assessments/{id}/earlier', { params: assessment, body: body() }))
          }
          onClose={onClose}
        />
      )}
    </AssessmentFrame>
  );
}

import { Check, Download, Plus, ShieldCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { basisOf } from '../../../shared/assessments/basis';
import { type Finding, findingsOf, isOpen } from '../../../shared/assessments/findings';
import { needsWork } from '../../../shared/assessments/projects';
import { ActionButton } from '../../components/action-button';
import { Button } from '../../components/button';
import { FormDialog } from '../../components/form-dialog';
import { Segments } from '../../components/segments';
import { Empty, QueryError } from '../../components/states';
import { useUrlState } from '../../lib/use-url-state';
import { api } from '../../session/api';
import { useCan } from '../../session/use-can';
import { PlannedActions } from '../incidents/public';
import { downloadRegister } from './downloads';
import { EarlierRisksNotice } from './earlier/earlier-risks-notice';
import { ImportRisksButton } from './earlier/import-risks-button';
import { FindingRow } from './finding-row';
import { ProjectList } from './plan/project-list';
import { ReviewList } from './plan/review-list';
import { useGaps } from './plan/use-gaps';
import { SendBackDialog, VerifyButtons } from './plan/verify-buttons';
import { PlanDialog } from './plan-dialog';
import { useAssessedScope, useNextYear } from './queries';
import { RatingDialog } from './rating-dialog';
import { type AssessmentView, useCanRate } from './view';

type Editing =
  | { dialog: 'plan' | 'done' | 'send-back' | 'remove'; finding: Finding }
  | { dialog: 'rating'; finding?: Finding };

function RiskPlan(view: AssessmentView): ReactElement {
  const { assessment, contents, workspace } = view;
  const scope = useAssessedScope(assessment);
  const { gapOf, inventory } = useGaps(view, scope.data);
  const isAnalysis = basisOf(contents) !== undefined;
  const nextYear = useNextYear(assessment);
  const [{ risks: show }, , bind] = useUrlState<{ risks: 'all' | 'open' }>(
    { risks: 'all' },
    { choices: { risks: ['all', 'open'] } },
  );
  const [editing, setEditing] = useState<Editing>();
  const findings = findingsOf(contents);
  const open = findings.filter(isOpen);
  const shown = show === 'open' ? open : findings;
  const systems = scope.data?.systems ?? [];
  const canReview = useCan('assessments.review', assessment.clientGroup);
  const canRate = useCanRate(assessment);
  const canPlan =
    useCan('assessments.plan', assessment.clientGroup) &&
    !nextYear &&
    assessment.status !== 'finalizing' &&
    !assessment.practiceArchived;
  // If someone else removes the finding, its form stays open with what was typed.
  const edited = findings.find(({ id }) => id === editing?.finding?.id) ?? editing?.finding;
  const onClose = (): void => setEditing(undefined);

  const actionsOf = (finding: Finding): ReactElement => (
    <>
      {canPlan && canReview && finding.awaitsVerification && (
        <VerifyButtons {...view} finding={finding} onSendBack={() => setEditing({ dialog: 'send-back', finding })} />
      )}
      {canPlan && isAnalysis && needsWork(finding) && (
        <Button icon={Check} onClick={() => setEditing({ dialog: 'done', finding })}>
          Mark as done
        </Button>
      )}
      {canPlan && <Button onClick={() => setEditing({ dialog: 'plan', finding })}>Update plan</Button>}
      {canRate && !finding.isFixed && <Button onClick={() => setEditing({ dialog: 'rating', finding })}>Rate</Button>}
      {canRate && !finding.question && !finding.risk && (
        <Button variant="caution" onClick={() => setEditing({ dialog: 'remove', finding })}>
          Remove
        </Button>
      )}
    </>
  );
  const rowOf = (finding: Finding, checkbox?: ReactNode): ReactElement => (
    <FindingRow
      key={finding.id}
      {...{ assessment, finding, systems, checkbox }}
      gap={gapOf(finding)}
      actions={actionsOf(finding)}
    />
  );
  const remove = async (findingId: string): Promise<void> => {
    await api('DELETE /api/assessments/{id}/findings/{findingId}', { params: { id: assessment.id, findingId } });
    workspace.setFinding(findingId);
  };

  return (
    <div className="card">
      <div className="flex flex-wrap items-center gap-3 p-4 sm:px-6">
        <h2 className="title-2 mr-auto">{isAnalysis ? 'The plan' : 'Risk register'}</h2>
        <Segments
          label="Show"
          options={{ all: `All (${findings.length})`, open: `Open (${open.length})` }}
          {...bind('risks')}
        />
        {canRate && (
          <Button icon={Plus} onClick={() => setEditing({ dialog: 'rating' })}>
            Add a finding
          </Button>
        )}
        {canRate && assessment.earlier && (
          <ImportRisksButton practiceId={assessment.clientGroup} workspace={workspace} />
        )}
        <ActionButton icon={Download} run={() => downloadRegister(assessment)} failure="The export failed.">
          Export to Excel
        </ActionButton>
      </div>
      <QueryError title="The systems could not be loaded." query={scope} />
      <QueryError title="Today’s inventory could not be loaded." query={inventory} />
      {!assessment.earlier && <EarlierRisksNotice practiceId={assessment.clientGroup} />}
      {shown.length === 0 ? (
        <Empty
          icon={ShieldCheck}
          title={
            findings.length > 0 ? 'Nothing is open' : assessment.earlier ? 'No risks have been entered' : 'No findings'
          }
        >
          {assessment.earlier
            ? 'The risks that this assessment left open are worked on here, once they are imported or added.'
            : `Each answer of No, Partly or Don’t know opens a finding here${isAnalysis ? ', as does each gap in the inventory' : ''}.`}
        </Empty>
      ) : isAnalysis ? (
        <ProjectList {...view} {...{ findings, canPlan, gapOf, rowOf }} showsOnlyOpen={show === 'open'} />
      ) : (
        <ul aria-label="Findings">{shown.map((finding) => rowOf(finding))}</ul>
      )}
      {(isAnalysis || assessment.earlier) && assessment.status === 'final' && (
        <ReviewList assessmentId={assessment.id} />
      )}
      {(editing?.dialog === 'plan' || editing?.dialog === 'done') && edited && (
        <PlanDialog
          {...view}
          finding={edited}
          gap={gapOf(edited)}
          marksDone={editing.dialog === 'done'}
          onClose={onClose}
        />
      )}
      {editing?.dialog === 'send-back' && edited && <SendBackDialog {...view} finding={edited} onClose={onClose} />}
      {editing?.dialog === 'rating' && <RatingDialog {...view} finding={edited} {...{ systems, onClose }} />}
      {editing?.dialog === 'remove' && (
        <FormDialog
          title="Remove this finding and its plan?"
          submitLabel="Remove"
          failure="The finding was not removed."
          save={() => remove(editing.finding.id)}
          onClose={onClose}
        >
          <p className="wrap-anywhere">{editing.finding.threat}</p>
        </FormDialog>
      )}
    </div>
  );
}

export function PlanTab(view: AssessmentView): ReactElement {
  const practiceId = view.assessment.clientGroup;
  const readsIncidents = useCan('incidents.read', practiceId);
  return (
    <div className="space-y-5">
      <RiskPlan {...view} />
      {readsIncidents && <PlannedActions practiceId={practiceId} />}
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import { FileText, Pencil, Send } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { keysOf } from '../../../shared/api/keys-of';
import { isWithPractice } from '../../../shared/assessments/labels';
import { figuresOf } from '../../../shared/assessments/scoring';
import { ActionButton } from '../../components/action-button';
import { Button, IconButton } from '../../components/button';
import { DueDate } from '../../components/due-date';
import { Screen } from '../../components/layout';
import { LoadError, Loading } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { isPermanentError } from '../../lib/request';
import { useStore } from '../../lib/store';
import { useCan } from '../../session/use-can';
import { AddressableTab } from './addressable/addressable-tab';
import { assessmentDialogs, type DialogName } from './assessment-dialogs';
import { AssessmentFrame, type AssessmentPageProps, BackToList } from './assessment-frame';
import { StatusBadge } from './badges';
import { downloadDraft } from './downloads';
import { EarlierPage } from './earlier/earlier-page';
import { FigureRow } from './figures';
import { OwnWorkPage } from './own-work-page';
import { PlanNotices } from './plan/plan-notices';
import { PlanTab } from './plan-tab';
import { detailQuery } from './queries';
import { QuestionsTab } from './questions-tab';
import { RegisterTab } from './register/register-tab';
import { ReportButtons } from './report-buttons';
import { ResultsTab } from './results-tab';
import { SaveBar } from './save-bar';
import { ScopeTab } from './scope-tab';
import { CountersignNotice } from './sign-off/countersign-notice';
import { StatusNotice } from './status-notice';
import { POLLED, usePolling } from './use-polling';
import { assessmentAddress, type AssessmentView, tabsOf, useCanAnswer } from './view';
import { Workspace } from './workspace';

type ActionsProps = AssessmentView & { open: (dialog: DialogName) => void };

function Actions({ assessment, workspace, open }: ActionsProps): ReactElement {
  const { status, practiceArchived } = assessment;
  const canReview = useCan('assessments.review', assessment.clientGroup) && !practiceArchived;
  const canSubmit = useCanAnswer(assessment) && isWithPractice(assessment);
  const saveAndDownloadDraft = async (): Promise<void> => {
    if (!(await workspace.saveAll())) throw new Error('Some answers are not saved yet, and it would lack them.');
    await downloadDraft(assessment);
  };
  return (
    <div className="flex flex-wrap gap-2">
      {status === 'final' ? (
        <ReportButtons assessment={assessment} />
      ) : (
        <ActionButton icon={FileText} run={saveAndDownloadDraft} failure="The draft could not be made.">
          Draft report
        </ActionButton>
      )}
      {canReview && status === 'assigned' && (
        <Button variant="caution" onClick={() => open('withdraw')}>
          Withdraw
        </Button>
      )}
      {canSubmit && (
        <Button variant="primary" icon={Send} onClick={() => open('submit')}>
          Submit for review
        </Button>
      )}
      {canReview && status === 'submitted' && (
        <>
          <Button onClick={() => open('return')}>Return to practice</Button>
          <Button variant="primary" onClick={() => open('finalize')}>
            Finalize
          </Button>
        </>
      )}
    </div>
  );
}

function LoadedAssessment({ isOutdated, ...view }: AssessmentPageProps): ReactElement {
  const { assessment, contents } = view;
  const canReview = useCan('assessments.review', assessment.clientGroup);
  const canAnswer = useCanAnswer(assessment);
  const awaitsPractice = isWithPractice(assessment) && !assessment.practiceArchived;
  const [search] = useSearchParams();
  const [dialog, setDialog] = useState<DialogName>();
  const [firstTab] = useState(assessment.signed ? 'results' : 'questions');
  const tabs = tabsOf(contents);
  const tab = keysOf(tabs).find((each) => each === (search.get('tab') ?? firstTab)) ?? 'questions';
  const OpenDialog = dialog && assessmentDialogs[dialog];
  const figures = figuresOf(contents);
  const status = assessment.status === 'assigned' && figures.answeredCount > 0 ? 'in_progress' : assessment.status;
  const submit = awaitsPractice && canAnswer && (
    <Button variant="primary" icon={Send} onClick={() => setDialog('submit')}>
      Finish and submit
    </Button>
  );

  const facts = (
    <>
      <StatusBadge status={status} />
      {!assessment.signed && (
        <DueDate practiceId={assessment.clientGroup} day={assessment.dueDate} isPending={awaitsPractice} />
      )}
      {canReview && !assessment.signed && !assessment.practiceArchived && (
        <IconButton icon={Pencil} label="Change title or due date" onClick={() => setDialog('titleAndDueDate')} />
      )}
    </>
  );
  const actions = <Actions {...view} assessment={{ ...assessment, status }} open={setDialog} />;
  return (
    <AssessmentFrame {...{ assessment, isOutdated, facts, actions }}>
      <StatusNotice {...view} onRollOver={() => setDialog('rollover')} />
      {/* The notices are joined into one block. */}
      <div className="-space-y-px empty:hidden *:[div]:not-first-of-type:rounded-t-none *:[div]:not-last-of-type:rounded-b-none">
        <CountersignNotice assessment={assessment} />
        <PlanNotices {...view} />
      </div>
      <FigureRow figures={figures} className="card" />
      <Tabs
        label="Assessment"
        tabs={tabs}
        shortLabels={{ plan: 'Plan' }}
        current={tab}
        addressOf={(each) => assessmentAddress(assessment.id, each)}
      />
      {tab === 'questions' && <QuestionsTab {...view} lastStep={submit} />}
      {tab === 'addressable' && <AddressableTab {...view} lastStep={submit} />}
      {tab === 'scope' && <ScopeTab {...view} />}
      {tab === 'results' && <ResultsTab {...view} />}
      {tab === 'register' && <RegisterTab {...view} />}
      {tab === 'plan' && <PlanTab {...view} />}
      <SaveBar
        workspace={view.workspace}
        showsSaved={tab === 'questions' && canAnswer && contents.answers.length > 0}
      />
      {OpenDialog && <OpenDialog {...view} onClose={() => setDialog(undefined)} />}
    </AssessmentFrame>
  );
}

export function AssessmentPage({ id }: { id: string }): ReactElement {
  const workspace = Workspace.of(id);
  const detail = useQuery({ ...detailQuery(id), ...POLLED });
  const refresh = useQuery({ queryKey: ['assessment-contents', id], queryFn: () => workspace.refresh(), ...POLLED });
  usePolling(id, [detail, refresh]);
  const contents = useStore(workspace.contents);
  useEffect(() => workspace.trackPage(`${assessmentAddress(id)}&show=unsaved`), [workspace, id]);

  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  const error = detail.error ?? refresh.error;
  if (detail.data && contents && !isPermanentError(error)) {
    const Page = detail.data.ownWork ? OwnWorkPage : detail.data.earlier ? EarlierPage : LoadedAssessment;
    return <Page assessment={detail.data} {...{ contents, workspace }} isOutdated={error !== null} />;
  }
  if (!error) return <Loading />;
  return (
    <Screen title="Assessment">
      <LoadError
        title="This assessment could not be opened."
        error={error}
        retry={() => Promise.all([detail.refetch(), refresh.refetch()])}
      />
      <BackToList />
    </Screen>
  );
}

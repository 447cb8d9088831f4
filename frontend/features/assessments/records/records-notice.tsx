import { ClipboardList } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Reading } from '../../../../shared/assessments/basis';
import { contradicts } from '../../../../shared/assessments/claims';
import { answerLabels } from '../../../../shared/assessments/labels';
import type { Answer, AskedQuestion, Explanation } from '../../../../shared/assessments/schemas';
import { isOvertaken, supports } from '../../../../shared/assessments/suggestions';
import { Button, LinkButton } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { Notice } from '../../../components/notice';
import { useCan } from '../../../session/use-can';
import { useAddressAt } from '../../practices/public';
import { assessmentAddress } from '../view';
import type { Workspace } from '../workspace';
import { EvidenceLinks } from './evidence-links';
import { ExplanationDialog } from './explanation-dialog';

interface RecordsNoticeProps {
  workspace: Workspace;
  practiceId: string;
  question: AskedQuestion;
  reading: Reading;
  explanation: Explanation | undefined;
  /** The answer on the screen, saved or not. */
  shown: Pick<Answer, 'answer' | 'confirmed'>;
  canEdit: boolean;
}

function RecordsLine({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex gap-2 rounded-lg bg-canvas px-3 py-2.5 text-sm">
      <ClipboardList className="mt-0.5 text-muted" />
      <div className="min-w-0">
        <span className="font-semibold">{label}</span> {children}
      </div>
    </div>
  );
}

/** Where the records that a reading rests on are kept. */
function correctionAddress(id: string, { citations, systemIds, vendorIds }: Reading): string {
  if (citations) return assessmentAddress(id, 'addressable');
  const list = systemIds.length > 0 ? '#systems' : vendorIds.length > 0 ? '#vendors' : '';
  return `${assessmentAddress(id, 'scope')}${list}`;
}

function Contradiction(props: RecordsNoticeProps): ReactElement {
  const { workspace, practiceId, question, reading, explanation, canEdit } = props;
  const canCorrect = useCan('scope.edit', practiceId);
  const canExplain = useCan('assessments.review', practiceId) && canEdit;
  const [isExplaining, setExplaining] = useState(false);
  const explain = canExplain && (
    <Button onClick={() => setExplaining(true)}>{explanation ? 'Change explanation' : 'Both are true…'}</Button>
  );
  const addressOf = useAddressAt(practiceId);
  const { answer, correction } = reading;
  return (
    <>
      {explanation ? (
        <Notice tone="info" title="This answer and the records are both true." action={explain}>
          <p>{reading.message}</p>
          <p className="mt-1.5 border-l-2 border-brand/40 pl-2.5 whitespace-pre-wrap">{explanation.reason}</p>
          <p className="mt-1.5 text-xs text-muted">
            <Byline action="Explained" by={explanation.by} />
          </p>
        </Notice>
      ) : (
        <Notice tone="bad" title="The records contradict this answer.">
          <p>{reading.message}</p>
          <p className="mt-1">
            The answer earns no score, and counts as a gap.
            {canEdit && !canCorrect && ' If the records are wrong, tell your office manager.'}
            {canEdit && canCorrect && !canExplain && ' If both are true, say why in a note, for your consultant.'}
          </p>
          {canEdit && (
            <div className="mt-2.5 flex flex-wrap gap-2">
              {canCorrect && correction && (
                <LinkButton to={addressOf(correction.address)}>{correction.label}</LinkButton>
              )}
              {canCorrect && !correction && (
                <LinkButton to={correctionAddress(workspace.id, reading)}>
                  {reading.citations ? 'Record the decisions' : 'Correct the inventory'}
                </LinkButton>
              )}
              <Button onClick={() => workspace.outbox.choose(question.categoryId, { answer, value: '' })}>
                {`Change the answer to ${answerLabels[answer]}`}
              </Button>
              {explain}
            </div>
          )}
        </Notice>
      )}
      {isExplaining && <ExplanationDialog {...{ workspace, question, reading }} onClose={() => setExplaining(false)} />}
    </>
  );
}

/** What the practice's records say about a question: that they contradict its answer, bear it out, or propose one. */
export function RecordsNotice(props: RecordsNoticeProps): ReactElement {
  const { workspace, practiceId, question, reading, shown, canEdit } = props;
  const { answer, isProposed, evidence } = reading;
  const message = (
    <>
      {reading.message}
      <EvidenceLinks {...{ practiceId, evidence }} />
    </>
  );
  if (shown.confirmed && contradicts(reading, shown.answer)) return <Contradiction {...props} />;
  if (supports(reading, shown.answer)) return <RecordsLine label="Evidence from the records:">{message}</RecordsLine>;
  const accept = canEdit && isProposed && (
    <Button onClick={() => workspace.outbox.choose(question.categoryId, { answer, value: '' })}>
      {`Answer ${answerLabels[answer]}`}
    </Button>
  );
  if (!shown.confirmed && isOvertaken(shown, reading))
    return (
      <Notice tone="warn" title="The records now contradict last year’s answer." action={accept}>
        {message}
      </Notice>
    );
  if (accept && shown.answer === null)
    return (
      <Notice tone="info" title={`Your records say ${answerLabels[answer]}.`} action={accept}>
        {message}
      </Notice>
    );
  return <RecordsLine label="From the records:">{message}</RecordsLine>;
}

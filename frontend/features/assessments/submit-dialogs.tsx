import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { addressablesOf } from '../../../shared/assessments/addressable';
import { basisOf } from '../../../shared/assessments/basis';
import { obstaclesToSigning } from '../../../shared/assessments/obstacles';
import { ownerOf } from '../../../shared/assessments/plan-fields';
import { countByLevel } from '../../../shared/assessments/risk-level';
import { findingsOf, isOpen } from '../../../shared/assessments/findings';
import { figuresOf } from '../../../shared/assessments/scoring';
import { contradictionsOf, standingsOf } from '../../../shared/assessments/standing';
import type { Scope } from '../../../shared/scope/public';
import { site } from '../../../shared/site/site-config';
import { formatCount } from '../../../shared/text/format';
import { FormDialog } from '../../components/form-dialog';
import { Notice } from '../../components/notice';
import { useStore } from '../../lib/store';
import { api } from '../../session/api';
import { useToday } from '../../session/use-today';
import { cacheDetail, useAssessedScope } from './queries';
import { assessmentAddress, type AssessmentDialogProps, type AssessmentView } from './view';

async function saveAllAnd(step: 'submit' | 'finalize', { workspace, assessment }: AssessmentView): Promise<void> {
  if (workspace.isUploading) throw new Error('A file is still uploading. Wait for it first.');
  if (!(await workspace.saveAll())) throw new Error('Some answers are not saved yet. Deal with those first.');
  await cacheDetail(await api(`POST /api/assessments/{id}/${step}`, { params: assessment }));
}

/** A sentence, and the address at which to deal with it. */
type Warning = [text: string, address?: string] | false;

type WarningsProps = { view: AssessmentDialogProps; extra: Warning[] };

function Warnings({ view, extra }: WarningsProps): ReactElement | undefined {
  const { assessment, contents, workspace, onClose } = view;
  const { questionCount, answeredCount } = figuresOf(contents);
  const unsaved = [...useStore(workspace.unsaved).values()].filter((state) => state !== 'saving').length;
  const contradicted = contradictionsOf(contents).length;
  const undecided = addressablesOf(contents, standingsOf(contents)).filter(({ outcome }) => !outcome).length;
  const warnings: Warning[] = [
    unsaved > 0 && [`${formatCount(unsaved, 'answer')} with a change or a file that is not saved yet.`],
    answeredCount < questionCount && [
      `${formatCount(questionCount - answeredCount, 'question')} without an answer.`,
      `${assessmentAddress(assessment.id, 'questions')}&show=unanswered`,
    ],
    contradicted > 0 && [
      `${formatCount(contradicted, 'answer earns', 'answers earn')} no score, because the records say otherwise.`,
      `${assessmentAddress(assessment.id, 'questions')}&show=contradicted`,
    ],
    undecided > 0 && [
      `${formatCount(undecided, 'addressable safeguard')} without a decision.`,
      assessmentAddress(assessment.id, 'addressable'),
    ],
    ...extra,
  ];
  const shown = warnings.filter((warning) => warning !== false);
  if (shown.length === 0) return undefined;
  return (
    <Notice tone="warn" title="Before you go on">
      <ul className="list-disc pl-4">
        {shown.map(([text, address]) => (
          <li key={text}>
            {address ? (
              <Link to={address} className="link" onClick={onClose}>
                {text}
              </Link>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function emptyScopeWarning(scope: Scope | undefined): Warning {
  return scope?.systems.length === 0 && ['The scope lists no systems.'];
}

export function SubmitDialog(props: AssessmentDialogProps): ReactElement {
  const scope = useAssessedScope(props.assessment).data;
  return (
    <FormDialog
      title="Submit for review?"
      submitLabel="Submit"
      failure="It was not submitted."
      save={() => saveAllAnd('submit', props)}
      onClose={props.onClose}
    >
      <p>{`${site.name} then reviews the answers. The practice cannot change them unless they are returned.`}</p>
      <Warnings view={props} extra={[emptyScopeWarning(scope)]} />
    </FormDialog>
  );
}

export function FinalizeDialog(props: AssessmentDialogProps): ReactElement {
  const findings = findingsOf(props.contents);
  const { unrated } = countByLevel(findings);
  const unplanned = findings.filter((each) => isOpen(each) && !(ownerOf(each) && each.dueDate)).length;
  const scope = useAssessedScope(props.assessment).data;
  const today = useToday(props.assessment.clientGroup);
  const obstacles = scope ? obstaclesToSigning(props.contents, scope, today) : [];
  // In a risk analysis, an empty scope and unrated findings are `obstacles` to signing, not warnings.
  const tolerated: Warning[] = basisOf(props.contents)
    ? []
    : [emptyScopeWarning(scope), unrated > 0 && [`${formatCount(unrated, 'finding')} without a rating.`]];
  const findingWarnings: Warning[] = [
    ...tolerated,
    unplanned > 0 && [
      `${formatCount(unplanned, 'finding')} without an owner or a due date.`,
      assessmentAddress(props.assessment.id, 'plan'),
    ],
    basisOf(props.contents) !== undefined &&
      !props.assessment.opinion && [
        'No opinion is written, and the report will say so.',
        assessmentAddress(props.assessment.id, 'results'),
      ],
  ];
  return (
    <FormDialog
      title="Sign and finalize?"
      submitLabel="Sign and finalize"
      failure="Finalizing did not finish. Trying again is safe."
      disabled={obstacles.length > 0}
      save={() => saveAllAnd('finalize', props)}
      onClose={props.onClose}
    >
      <p>
        This records you as the signer, freezes the answers and ratings, and delivers the report to{' '}
        <bdi className="font-semibold">{props.assessment.practiceName}</bdi>. It cannot be undone. The plan stays open.
      </p>
      {obstacles.length > 0 && (
        <Notice tone="bad" title="This cannot be signed yet.">
          <ul className="list-disc pl-4">
            {obstacles.map((obstacle) => (
              <li key={obstacle}>{obstacle}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Warnings view={props} extra={findingWarnings} />
    </FormDialog>
  );
}

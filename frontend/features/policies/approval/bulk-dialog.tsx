import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Policy } from '../../../../shared/policies/schemas';
import { formatCount } from '../../../../shared/text/format';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { CheckboxField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { Loaded } from '../../../components/states';
import { toggle } from '../../../lib/bind-fields';
import { type PolicyText, textsQuery } from '../queries';
import { policiesAt } from '../stages';
import type { Workspace } from '../workspace';
import { CandidateRow } from './candidate-row';
import { DecisionDialog, type DecisionKind } from './decision-dialog';
import { readVersions } from './read-versions';

export interface BulkDecision {
  kind: DecisionKind;
  /** Those to choose from, as they were listed when the dialog was opened. */
  policies: Policy[];
}

interface BulkDialogProps {
  workspace: Workspace;
  decision: BulkDecision;
  onClose: () => void;
}

const TITLES: Record<DecisionKind, string> = { approve: 'Approve policies', review: 'Record a review' };

/** Keeps the texts that it opened with until the owner asks for `latest`, so they sign only what they saw. */
function Chooser({ workspace, decision, latest, onClose }: BulkDialogProps & { latest: PolicyText[] }): ReactElement {
  const { kind, policies } = decision;
  const [texts, setTexts] = useState(latest);
  const candidates = policies.flatMap((policy) => {
    const text = texts.find(({ id }) => id === policy.id);
    return text
      ? { ...policy, ...text, isChanged: text.version !== (readVersions.get(policy.id) ?? policy.version) }
      : [];
  });
  const [ticked, setTicked] = useState(() => {
    const due = kind === 'review' ? policiesAt('review', policies, workspace.overview.today).map(({ id }) => id) : [];
    return candidates
      .filter(({ id, isChanged }) => !isChanged && (due.length === 0 || due.includes(id)))
      .map(({ id }) => id);
  });
  const outdated = candidates.filter(({ id, version }) => latest.find((text) => text.id === id)?.version !== version);
  const chosen = candidates.filter(({ id }) => ticked.includes(id));

  function showLatest(): void {
    setTexts(latest);
    setTicked(ticked.filter((id) => !outdated.some((policy) => policy.id === id)));
  }
  return (
    <DecisionDialog {...{ workspace, kind, chosen, onClose }} title={TITLES[kind]}>
      {outdated.length > 0 && (
        <Notice
          tone="warn"
          title={`${formatCount(outdated.length, 'policy')} changed while this was open.`}
          action={<Button onClick={showLatest}>Show the new text</Button>}
        />
      )}
      <div className="rounded-lg border border-line">
        <CheckboxField
          label={`All (${chosen.length} of ${candidates.length} selected)`}
          className="rounded-t-lg bg-canvas px-3 py-2.5 font-semibold"
          checked={chosen.length === candidates.length}
          onChange={(isAll) => setTicked(isAll ? candidates.map(({ id }) => id) : [])}
        />
        <ul className="relative max-h-[35dvh] overflow-auto has-aria-expanded:max-h-none">
          {candidates.map((candidate) => (
            <CandidateRow
              key={candidate.id}
              practiceId={workspace.practiceId}
              candidate={candidate}
              isTicked={ticked.includes(candidate.id)}
              onToggle={() => setTicked(toggle(ticked, candidate.id))}
            />
          ))}
        </ul>
      </div>
    </DecisionDialog>
  );
}

export function BulkDialog(props: BulkDialogProps): ReactElement {
  const query = useQuery(textsQuery(props.workspace.practiceId, 'signing'));
  if (query.data) return <Chooser {...props} latest={query.data} />;
  return (
    <Dialog title={TITLES[props.decision.kind]} size="medium" onClose={props.onClose}>
      <Loaded query={query} failure="The texts could not be loaded.">
        {() => undefined}
      </Loaded>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { describeFacts } from '../../../../shared/incidents/breach/describe-facts';
import type { BreachEntry } from '../../../../shared/incidents/breach/schemas';
import { Byline } from '../../../components/byline';
import { FactList } from './fact-list';
import { NoticeLines, ProofList } from './notice-lines';
import type { BreachProps } from './queries';

const ACTIONS = {
  facts: 'Answered',
  decision: 'Signed',
  notice: 'Notice recorded',
  proof: 'Proof added',
  undone: 'Notice undone',
};

function EntryBody({ entry, ...props }: BreachProps & { entry: BreachEntry }): ReactElement {
  switch (entry.kind) {
    case 'facts':
      return <FactList lines={describeFacts(entry.changes).map(([label, text]) => [label, text || 'Cleared'])} />;
    case 'decision':
      return (
        <>
          <p className="whitespace-pre-wrap">{entry.text}</p>
          <p className="text-xs text-muted">{`SHA-256 of this text: ${entry.signature.sha256}`}</p>
        </>
      );
    case 'notice':
      return (
        <>
          <p className="font-medium">{entry.covers.map(({ title }) => title).join('; ')}</p>
          <NoticeLines {...props} notice={entry} people={entry.covers[0]?.people} />
        </>
      );
    case 'proof':
      return <ProofList {...props} files={entry.files} />;
    case 'undone':
      return <p className="whitespace-pre-wrap">{entry.reason}</p>;
  }
}

export function BreachHistory(props: BreachProps): ReactElement {
  return (
    <ol aria-label="History of the assessment" className="space-y-4 pt-3 wrap-anywhere">
      {props.breach.entries.toReversed().map((entry) => (
        <li key={entry.id} className="space-y-1.5 border-l-2 border-line pl-3">
          <p className="text-muted">
            <Byline by={entry.by} action={ACTIONS[entry.kind]} />
          </p>
          <EntryBody {...props} entry={entry} />
        </li>
      ))}
    </ol>
  );
}

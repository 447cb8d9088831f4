import { ListChecks, PenLine } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { describeFacts, givenFacts } from '../../../../shared/incidents/breach/describe-facts';
import { Button } from '../../../components/button';
import { Card, CardBody } from '../../../components/layout';
import { Loaded } from '../../../components/states';
import { useCan } from '../../../session/use-can';
import type { SectionProps } from '../section';
import { useCanWrite } from '../use-practice';
import { DecisionDialog } from './decision-dialog';
import { FactList } from './fact-list';
import { BreachHistory } from './history';
import { type BreachProps, useBreach } from './queries';
import { WalkThrough } from './step-dialog';
import { askedSteps, type Step } from './steps';
import { Verdict } from './verdict';

function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className="border-t border-line px-4 py-3 text-sm sm:px-6">
      <summary className="font-medium text-brand">{title}</summary>
      {children}
    </details>
  );
}

function Assessment(props: BreachProps): ReactElement {
  const { breach, incident } = props;
  const canWrite = useCanWrite(props.practiceId);
  const canDecide = useCan('incidents.decide', props.practiceId) && canWrite;
  const [dialog, setDialog] = useState<Step | 'sign'>();
  const onClose = (): void => setDialog(undefined);
  const given = givenFacts(breach.facts);
  const asked = askedSteps(breach.facts, incident);
  // Facts that came from a vendor's breach have the incident's own id, and do not count as answered.
  const typed = new Set(
    breach.entries.flatMap((entry) =>
      entry.kind === 'facts' && entry.id !== incident.id ? Object.keys(entry.changes) : [],
    ),
  );
  const hasAnswer = ({ facts }: Step): boolean => facts.some((name) => name in given && typed.has(name));
  const lastAnswered = asked.findLastIndex(hasAnswer);
  const isPresumed = breach.federal.status === 'presumed' || breach.florida.status === 'presumed';
  const next = isPresumed ? asked[lastAnswered + 1] : undefined;
  const walkLabel = !next ? 'Review the answers' : lastAnswered < 0 ? 'Start the questions' : 'Continue the questions';
  const answers = describeFacts(given);
  return (
    <>
      <CardBody className="space-y-4 text-sm">
        <div className="grid gap-3 sm:grid-cols-2">
          <Verdict law="federal" breach={breach} />
          <Verdict law="florida" breach={breach} />
        </div>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          {canWrite && (
            <Button
              variant={next ? 'primary' : 'secondary'}
              icon={ListChecks}
              onClick={() => setDialog(next ?? asked[0])}
            >
              {walkLabel}
            </Button>
          )}
          {canDecide && (
            <Button
              variant={isPresumed && !next ? 'primary' : 'secondary'}
              icon={PenLine}
              onClick={() => setDialog('sign')}
            >
              {isPresumed ? 'Sign the decision' : 'Change the decision'}
            </Button>
          )}
          {canWrite && isPresumed && (next || !canDecide) && (
            <p className="text-muted">
              {next
                ? 'A few minutes. Each step is saved as you go.'
                : 'Next, ask an owner or your consultant to sign the decision here.'}
            </p>
          )}
        </div>
      </CardBody>
      {answers.length > 0 && (
        <Fold title="The answers so far">
          <FactList lines={answers} className="pt-3" />
        </Fold>
      )}
      {breach.entries.length > 0 && (
        <Fold title="Who entered what, and when">
          <BreachHistory {...props} />
        </Fold>
      )}
      {dialog === 'sign' && <DecisionDialog {...props} onClose={onClose} />}
      {typeof dialog === 'object' && <WalkThrough {...props} first={dialog} onClose={onClose} />}
    </>
  );
}

export function BreachSection(props: SectionProps): ReactElement {
  return (
    <Card
      title="Is it a breach?"
      description="Not every incident is. It counts as one, and the clock runs, until an owner or your consultant signs that it is not."
    >
      <Loaded query={useBreach(props)} failure="The assessment could not be loaded." subject="The assessment">
        {(breach) => <Assessment {...props} breach={breach} />}
      </Loaded>
    </Card>
  );
}

import { type ReactElement, useState } from 'react';
import { countPeople } from '../../../../shared/incidents/breach/facts';
import { methodsOf } from '../../../../shared/incidents/breach/methods';
import type { Deadline } from '../../../../shared/incidents/breach/schemas';
import { Button } from '../../../components/button';
import { Card } from '../../../components/layout';
import type { SectionProps } from '../section';
import { useCanWrite } from '../use-practice';
import { ProofDialog, UndoDialog } from './correction-dialogs';
import { DeadlineRow } from './deadline-row';
import { NoticeDialog } from './notice-dialog';
import { type BreachProps, useBreach } from './queries';
import { StepDialog } from './step-dialog';
import { delayStep, floridaClockStep, peopleStep, type Step, vendorStep } from './steps';

function DeadlinesCard(props: BreachProps): ReactElement {
  const { deadlines, facts, federal } = props.breach;
  const canWrite = useCanWrite(props.practiceId);
  const [dialog, setDialog] = useState<{ step?: Step; deadline?: Deadline; undo?: string; prove?: string }>({});
  const onClose = (): void => setDialog({});
  const possible = deadlines.filter(({ onlyIf, doneOn }) => onlyIf && !doneOn);
  const certain = deadlines.filter((deadline) => !possible.includes(deadline));
  const hasFlorida = deadlines.some(({ law }) => law === 'florida');
  const sources = new Map(deadlines.map(({ law, source }) => [law, source]));
  const isUnplaced = countPeople(facts.residents) === 0 || Boolean(facts.residents.unknown);

  const stepButton = (label: string, step: Step): ReactElement => (
    <Button variant="quiet" onClick={() => setDialog({ step })}>
      {label}
    </Button>
  );
  const noticeActions = (noticeId: string): ReactElement => (
    <>
      <Button variant="quiet" onClick={() => setDialog({ prove: noticeId })}>
        Add proof
      </Button>
      <Button variant="quiet" onClick={() => setDialog({ undo: noticeId })}>
        Undo
      </Button>
    </>
  );

  function rowOf(deadline: Deadline): ReactElement {
    const open = methodsOf(deadline).length > 0 ? { deadline } : { step: vendorStep };
    const action = canWrite && deadline.people !== 0 && (
      <Button variant="quiet" onClick={() => setDialog(open)}>
        {!deadline.doneOn ? 'Record' : open.step ? 'Change' : 'Add more'}
      </Button>
    );
    return (
      <DeadlineRow
        key={deadline.key}
        {...props}
        {...{ deadline, action }}
        noticeActions={canWrite ? noticeActions : undefined}
      />
    );
  }

  return (
    <Card
      title="Whom to tell, and by when"
      description={`${federal.status === 'presumed' ? 'These hold unless it is signed as no breach. ' : ''}Each date is the last possible day: the law wants notice sooner if you can give it.`}
    >
      <ul aria-label="Deadlines">{certain.map(rowOf)}</ul>
      {possible.length > 0 && (
        <>
          <div className="flex flex-wrap items-center justify-between gap-x-3 border-t border-line bg-canvas px-4 py-2 text-sm sm:px-6">
            <p className="flex-1 basis-64 py-1">
              <span className="font-semibold">These depend on numbers that are not known yet.</span>
              {isUnplaced && ' Other states’ laws were not checked, and may be stricter.'}
            </p>
            {canWrite && <div className="-mx-2.5">{stepButton('Count the people', peopleStep)}</div>}
          </div>
          <ul aria-label="Possible deadlines">{possible.map(rowOf)}</ul>
        </>
      )}
      <div className="space-y-1 border-t border-line px-4 pt-2 pb-4 sm:px-6">
        {canWrite && (
          <div className="-mx-2.5 flex flex-wrap">
            {possible.length === 0 && stepButton('Change the numbers', peopleStep)}
            {stepButton('Police asked us to wait', delayStep)}
            {stepButton('A vendor is involved', vendorStep)}
            {hasFlorida && stepButton('Florida’s clock', floridaClockStep)}
          </div>
        )}
        <p className="pt-1 text-xs text-muted">
          {sources.has('federal') && `HIPAA: ${sources.get('federal')} `}
          {hasFlorida && `Florida: ${sources.get('florida')} `}
          These rules are model-written, and no lawyer has reviewed them.
        </p>
      </div>
      {dialog.step && <StepDialog {...props} step={dialog.step} onClose={onClose} />}
      {dialog.deadline && <NoticeDialog {...props} deadline={dialog.deadline} onClose={onClose} />}
      {dialog.prove && <ProofDialog {...props} noticeId={dialog.prove} onClose={onClose} />}
      {dialog.undo && <UndoDialog {...props} noticeId={dialog.undo} onClose={onClose} />}
    </Card>
  );
}

/** If the assessment cannot be loaded, the section above this one shows the error. */
export function DeadlinesSection(props: SectionProps): ReactElement | undefined {
  const { data: breach } = useBreach(props);
  return breach?.deadlines.length ? <DeadlinesCard {...props} breach={breach} /> : undefined;
}

import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { keysOf } from '../../../../shared/api/keys-of';
import { FACT_LABELS } from '../../../../shared/incidents/breach/describe-facts';
import { BASIS } from '../../../../shared/incidents/breach/grounds';
import { LAWS } from '../../../../shared/incidents/breach/words';
import { Button } from '../../../components/button';
import { FormDialog } from '../../../components/form-dialog';
import { Notice } from '../../../components/notice';
import { useFieldEdit } from '../../../components/use-field-edit';
import { api } from '../../../session/api';
import { InventoryWarning } from './inventory-warning';
import { type BreachProps, paramsOf } from './queries';
import { askedSteps, type Step } from './steps';

interface StepDialogProps extends BreachProps {
  step: Step;
  /** Set when the dialog is part of the walk-through. */
  onMove?: (step: Step) => void;
  onClose: () => void;
}

/** One step's questions. Going on and going back both save it. */
export function StepDialog(props: StepDialogProps): ReactElement {
  const { breach, incident, step, onMove, onClose } = props;
  const edit = useFieldEdit(breach.facts, FACT_LABELS);
  const asked = askedSteps(edit.fields, incident);
  const place = onMove ? asked.indexOf(step) : -1;
  const following = place < 0 ? undefined : asked[place + 1];
  const isGoingBack = useRef(false);
  const destination = useRef<Step>(undefined);
  const changed = Object.keys(edit.body());
  const undoesDecision = keysOf(LAWS).some((law) => {
    const { decision, hasLapsed } = breach[law];
    const isExcused = decision && !hasLapsed && decision.findings[law] !== 'breach';
    return isExcused && BASIS[law].some((name) => changed.includes(name));
  });

  async function save(idempotencyKey: string): Promise<void> {
    const next = isGoingBack.current ? asked[place - 1] : following;
    isGoingBack.current = false;
    const call = { params: paramsOf(props), body: edit.body(), idempotencyKey };
    if (edit.isDirty) await api('PUT /api/incidents/{clientGroup}/{id}/breach', call);
    destination.current = next;
  }
  function goBack(form: HTMLFormElement | null): void {
    isGoingBack.current = !edit.clash && Boolean(form?.checkValidity());
    form?.requestSubmit();
  }

  return (
    <FormDialog
      title={step.title}
      submitLabel={following ? 'Save and continue' : 'Save'}
      failure="Your answers were not saved."
      size="medium"
      savesAtSignOut={!undoesDecision}
      {...{ edit, save }}
      onClose={() => (destination.current ? onMove?.(destination.current) : onClose())}
    >
      <p className="text-muted">{step.lead}</p>
      {edit.clash}
      <step.Fields edit={edit} today={breach.today} />
      {step.facts.includes('protection') && edit.fields.protection === 'encrypted' && <InventoryWarning {...props} />}
      {undoesDecision && (
        <Notice tone="warn" title="This changes facts that a decision was signed on.">
          Once you save, it counts as a breach again until someone signs anew.
        </Notice>
      )}
      {place >= 0 && (
        <div className="flex min-h-10 items-center gap-3">
          {place > 0 && (
            <Button
              variant="quiet"
              icon={ArrowLeft}
              className="-ml-2.5"
              onClick={(event) => goBack(event.currentTarget.form)}
            >
              Back
            </Button>
          )}
          <progress aria-label="Progress" className="flex-1" value={place + 1} max={asked.length} />
          <span className="text-xs whitespace-nowrap text-muted">{`Step ${place + 1} of ${asked.length}`}</span>
        </div>
      )}
    </FormDialog>
  );
}

export function WalkThrough({ first, ...props }: BreachProps & { first: Step; onClose: () => void }): ReactElement {
  const [step, setStep] = useState(first);
  return <StepDialog key={step.title} {...props} step={step} onMove={setStep} />;
}

import { type ReactElement, type ReactNode, useState } from 'react';
import { APPROVAL_STATEMENT, REVIEW_STATEMENT } from '../../../../shared/policies/routes';
import type { Policy } from '../../../../shared/policies/schemas';
import { addYear } from '../../../../shared/site/calendar';
import { formatCount } from '../../../../shared/text/format';
import { CheckboxField, TextField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { showToast } from '../../../components/toast';
import { api } from '../../../session/api';
import type { Workspace } from '../workspace';

export type DecisionKind = 'approve' | 'review';

interface DecisionDialogProps {
  workspace: Workspace;
  kind: DecisionKind;
  title: string;
  /** Each with the version of the text that the owner was shown. */
  chosen: Policy[];
  onClose: () => void;
  children: ReactNode;
}

/** The owner's signature on the chosen policies: an approval, or a review that found nothing to change. */
export function DecisionDialog({
  workspace,
  kind,
  title,
  chosen,
  onClose,
  children,
}: DecisionDialogProps): ReactElement {
  const { today } = workspace.overview;
  const [day, setDay] = useState<string>();
  const [isMaterial, setMaterial] = useState(true);
  const policies = chosen.map(({ id, version }) => ({ id, version }));
  // The tick of agreement holds only for the texts that were chosen when it was given.
  const subject = JSON.stringify(policies);
  const [agreedTo, setAgreedTo] = useState<string>();
  const isApproval = kind === 'approve';
  const hasLaterEdition = chosen.some(({ inForce, upcoming }) => inForce ?? upcoming);
  const amount = formatCount(chosen.length, 'policy');

  async function save(): Promise<void> {
    const params = { clientGroup: workspace.practiceId };
    const terms = { effectiveOn: day, isMaterial };
    if (isApproval) await api('POST /api/policies/{clientGroup}/approve', { params, body: { policies, ...terms } });
    else await api('POST /api/policies/{clientGroup}/review', { params, body: { policies } });
    showToast(isApproval ? `${amount} approved.` : `The review of ${amount} is recorded.`);
  }
  return (
    <FormDialog
      {...{ title, save, onClose }}
      size="medium"
      submitLabel={isApproval ? `Approve ${amount}` : 'Record the review'}
      failure={isApproval ? 'Nothing was approved.' : 'The review was not recorded.'}
      disabled={agreedTo !== subject || chosen.length === 0}
    >
      {children}
      {isApproval && (
        <TextField
          label="Effective date"
          type="date"
          required
          className="sm:max-w-72"
          hint="Today or later. It cannot be backdated."
          min={today}
          max={addYear(today)}
          value={day ?? today}
          onChange={setDay}
        />
      )}
      {isApproval && hasLaterEdition && (
        <CheckboxField
          label={
            <>
              Staff must read it again
              <span className="block text-muted">
                Clear this for a small correction. A first edition must always be read.
              </span>
            </>
          }
          checked={isMaterial}
          onChange={setMaterial}
        />
      )}
      <CheckboxField
        label={isApproval ? APPROVAL_STATEMENT : REVIEW_STATEMENT}
        className="rounded-lg bg-brand-wash p-3 font-medium"
        checked={agreedTo === subject}
        onChange={(agrees) => setAgreedTo(agrees ? subject : undefined)}
      />
      <p className="text-muted">
        {`This is your electronic signature on ${chosen.length > 1 ? 'each text that you selected' : 'this exact text'}. Your name, the time and your IP address are kept with it. It cannot be undone.`}
      </p>
    </FormDialog>
  );
}

import { Building2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Enquiry } from '../../../shared/enquiries/routes';
import { Button, LinkButton } from '../../components/button';
import { TextField } from '../../components/field';
import { FormDialog } from '../../components/form-dialog';
import { useAction } from '../../components/use-action';
import { failureTitle, type ApiResponse, RequestError } from '../../lib/request';
import { messageOf } from '../../lib/format';
import { api } from '../../session/api';
import { Notice } from '../../components/notice';
import { practiceUrl } from '../dashboard/public';

export type MadePractice = ApiResponse<'POST /api/onboarding/enquiries/{id}'>;

const FAILURE = 'The practice was not added.';

/** The page shows this notice, because the enquiry's row leaves the list once it is handled. */
export function MadePracticeNotice({ made }: { made: MadePractice }): ReactElement {
  const { name, clientGroup, warnings } = made;
  const notice = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone, and may have been far down the list.
  useEffect(() => notice.current?.focus(), [made]);
  return (
    <div ref={notice} tabIndex={-1} className="scroll-mt-24 outline-none">
      <Notice
        tone={warnings.length > 0 ? 'warn' : 'good'}
        title={`${name} is now a practice.`}
        action={<LinkButton to={practiceUrl(clientGroup)}>Open the practice</LinkButton>}
      >
        {warnings.length > 0
          ? `It has no owner yet. ${warnings.join(' ')}`
          : 'The contact is its owner. Nobody has been mailed: send the invitation from Move In when you are ready.'}
      </Notice>
    </div>
  );
}

interface MakePracticeProps {
  enquiry: Enquiry;
  onMade: (made: MadePractice) => void;
}

/** One click, unless the enquiry names no practice or one that exists. Then it asks for a name. */
export function MakePracticeButton({ enquiry, onMade }: MakePracticeProps): ReactElement {
  const [question, setQuestion] = useState<string>();
  const [name, setName] = useState(enquiry.practice);
  const convert = async (body: { name?: string }): Promise<void> =>
    onMade(await api('POST /api/onboarding/enquiries/{id}', { params: { id: enquiry.id }, body }));
  const click = useAction({
    mutationFn: () =>
      convert({}).catch((error: unknown) => {
        if (!(error instanceof RequestError && ['name_required', 'practice_exists'].includes(error.body.code)))
          throw error;
        setQuestion(error.message);
      }),
  });
  return (
    <>
      <Button icon={Building2} busy={click.isPending} onClick={() => click.mutate()}>
        Make a practice
      </Button>
      {click.error && (
        <p role="alert" className="order-last w-full max-w-sm wrap-anywhere text-bad">
          {`${failureTitle(click.error, FAILURE)} ${messageOf(click.error)}`}
        </p>
      )}
      {question && (
        <FormDialog
          title="Name the practice"
          submitLabel="Add practice"
          failure={FAILURE}
          isDirty={name !== enquiry.practice}
          save={() => convert({ name })}
          onClose={() => setQuestion(undefined)}
        >
          <TextField label="Display name" required autoComplete="off" hint={question} value={name} onChange={setName} />
        </FormDialog>
      )}
    </>
  );
}

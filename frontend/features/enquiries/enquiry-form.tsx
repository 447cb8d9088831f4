import { CircleCheck } from 'lucide-react';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { ENQUIRY_MESSAGE_CHARACTERS, type EnquiryKind, enquiryKinds } from '../../../shared/enquiries/kinds';
import { selfCheck, type SelfCheckId } from '../../../shared/enquiries/self-check';
import { site } from '../../../shared/site/site-config';
import { Button } from '../../components/button';
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../components/field';
import { Form } from '../../components/form';
import { Notice } from '../../components/notice';
import { messageOf } from '../../lib/format';
import { request, RequestError } from '../../lib/request';
import { useUnsavedWork } from '../../session/use-unsaved-work';
import { ContactLink } from '../analytics/public';

interface EnquiryFormProps {
  kind: EnquiryKind;
  /** The self-check questions that the visitor ticked. They are sent too, unless the visitor clears a checkbox. */
  ticked?: SelfCheckId[];
}

const KINDS = Object.entries(enquiryKinds);

type FormValues = { kind: EnquiryKind; name: string; email: string; include?: string };

function hasEntries(form: HTMLFormElement): boolean {
  const { kind: _kind, include: _include, ...values } = Object.fromEntries(new FormData(form));
  return Object.values(values).some(Boolean);
}

function ThankYou({ kind, email }: FormValues): ReactElement {
  return (
    <div role="status" tabIndex={-1} ref={(element) => element?.focus()} className="py-10 text-center outline-none">
      <CircleCheck className="mx-auto text-4xl text-good" />
      <p className="title-2 mt-4">Thank you. We have your request.</p>
      <p className="mt-2 wrap-anywhere text-muted">
        {kind === 'newsletter' ? 'The newsletter will go to ' : 'We will reply to '}
        <bdi className="font-medium text-ink">{email}</bdi>.
      </p>
    </div>
  );
}

/** Only the server validates, which keeps zod out of the public pages' bundle. */
export function EnquiryForm({ kind: defaultKind, ticked = [] }: EnquiryFormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const idempotencyKey = useRef<string>(undefined);
  const [state, setState] = useState<{ sending?: true; error?: unknown; received?: FormValues }>({});
  const [isDirty, setDirty] = useState(false);
  useUnsavedWork(isDirty && !state.received);
  const fieldErrors = (state.error instanceof RequestError && state.error.body.fields) || {};

  // The prerendered form can be typed into before hydration.
  useEffect(() => setDirty(form.current !== null && hasEntries(form.current)), []);
  useEffect(() => {
    if (state.error) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [state.error]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    const { include, ...values } = Object.fromEntries(new FormData(event.currentTarget)) as FormValues;
    idempotencyKey.current ??= crypto.randomUUID();
    setState({ sending: true });
    request('POST /api/enquiries', {
      body: { ...values, selfCheck: include ? ticked : undefined },
      idempotencyKey: idempotencyKey.current,
    }).then(
      () => setState({ received: values }),
      (error: unknown) => setState({ error }),
    );
  }

  if (state.received) return <ThankYou {...state.received} />;
  return (
    <Form
      ref={form}
      // Without scripts this method sends nothing, where the default would put the visitor's details in the URL.
      method="dialog"
      noValidate
      aria-label="Enquiry"
      className="grid gap-4 sm:grid-cols-2"
      onInput={({ currentTarget }) => setDirty(hasEntries(currentTarget))}
      onSubmit={submit}
    >
      <SelectField
        label="I would like a"
        name="kind"
        defaultValue={defaultKind}
        className="sm:col-span-2"
        options={KINDS}
      />
      <TextField label="Your name" name="name" required autoComplete="name" error={fieldErrors.name} />
      <TextField label="Email" name="email" required type="email" autoComplete="email" error={fieldErrors.email} />
      <TextField label="Practice" name="practice" optional autoComplete="organization" error={fieldErrors.practice} />
      <TextField label="Phone" name="phone" optional type="tel" autoComplete="tel" error={fieldErrors.phone} />
      <TextAreaField
        label="Message"
        name="message"
        optional
        rows={4}
        hint={`Up to ${ENQUIRY_MESSAGE_CHARACTERS.toLocaleString('en-US')} characters. Please leave out patient details.`}
        error={fieldErrors.message}
        className="sm:col-span-2"
      />
      {ticked.length > 0 && (
        <CheckboxField
          name="include"
          defaultChecked
          label={`Send my answers along (${ticked.length} of ${selfCheck.length} ticked)`}
          className="sm:col-span-2"
        />
      )}
      {state.error !== undefined && Object.keys(fieldErrors).length === 0 && (
        <Notice tone="bad" title="We could not confirm that your request arrived." className="sm:col-span-2">
          {messageOf(state.error)} You can also call <ContactLink by="phone" />.
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3 sm:col-span-2">
        <Button type="submit" variant="primary" className="button-large" busy={state.sending}>
          Send request
        </Button>
        <p className="text-sm text-muted">
          Read our {/* In a new tab, so that what was typed stays. */}
          <a href="/privacy" target="_blank" className="link">
            privacy notice<span className="sr-only"> (opens in a new tab)</span>
          </a>
          .<noscript>{` This form needs JavaScript. Write to ${site.email} instead.`}</noscript>
        </p>
      </div>
    </Form>
  );
}

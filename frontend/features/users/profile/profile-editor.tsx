import { updateUserAttributes } from 'aws-amplify/auth';
import { type ComponentProps, type ReactElement, type SubmitEvent, useState } from 'react';
import { type Principal, statusAttributes } from '../../../../shared/access/permissions';
import { site } from '../../../../shared/site/site-config';
import { profileForm, type ProfileForm } from '../../../../shared/users/profile';
import { Button } from '../../../components/button';
import { CheckboxField, TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Card, CardBody } from '../../../components/layout';
import { Notice } from '../../../components/notice';
import { ErrorNotice } from '../../../components/states';
import { showToast } from '../../../components/toast';
import { useAction } from '../../../components/use-action';
import { today } from '../../../lib/format';
import { queryClient } from '../../../lib/query-client';
import { api } from '../../../session/api';
import { useUnsavedWork } from '../../../session/use-unsaved-work';

type Attributes = Record<string, string | undefined>;
type TextName = Exclude<keyof ProfileForm, 'custom:marketing_opt_in'>;

export const PROFILE_QUERY = ['profile'];

const FIELD_NAMES = profileForm.keyof().options;

function toForm(attributes: Attributes): ProfileForm {
  const texts = Object.fromEntries(FIELD_NAMES.map((name) => [name, attributes[name] ?? '']));
  return {
    ...(texts as Record<TextName, string>),
    'custom:marketing_opt_in': attributes['custom:marketing_opt_in'] === 'true',
  };
}

function isSame(a: ProfileForm | undefined, b: ProfileForm): boolean {
  return FIELD_NAMES.every((name) => a?.[name] === b[name]);
}

async function saveProfile(values: ProfileForm): Promise<void> {
  const userAttributes = {
    ...values,
    'custom:marketing_opt_in': String(values['custom:marketing_opt_in']),
    'custom:last_profile_update': today(),
  };
  await updateUserAttributes({ userAttributes });
  queryClient.setQueryData<Attributes>(PROFILE_QUERY, (earlier) => ({ ...earlier, ...userAttributes }));
  // This only updates the admins' user list, which the next sync does too.
  await api('POST /api/users/me/profile-saved', {}).catch(console.warn);
}

interface ProfileProps {
  attributes: Attributes;
  user: Principal;
}

function AccountDetails({ attributes, user }: ProfileProps): ReactElement {
  // Worked out from the current roles, so that an approval shows at once.
  const status = statusAttributes(user, true);
  const facts = {
    Email: attributes.email,
    'Phone number': attributes.phone_number,
    'User role': status['custom:user_role'],
    'Account status': status['custom:account_status'],
    'Last profile update': attributes['custom:last_profile_update'] ?? 'Never',
  };
  return (
    <Card title="Account" description={`To change these, contact ${site.name}.`}>
      <CardBody className="space-y-4">
        {Object.entries(facts).map(([label, value]) => (
          <TextField key={label} label={label} value={value ?? ''} readOnly />
        ))}
      </CardBody>
    </Card>
  );
}

export function ProfileEditor({ attributes, user }: ProfileProps): ReactElement {
  const stored = toForm(attributes);
  // Without a draft the form shows what is stored, so a change from another tab appears, but never over an edit.
  const [draft, setDraft] = useState<ProfileForm>();
  const [touched, setTouched] = useState<string[]>([]);
  const [isSubmitted, setSubmitted] = useState(false);
  const values = draft ?? stored;
  const { data: parsed, error: invalid } = profileForm.safeParse(values);
  const save = useAction({
    mutationFn: saveProfile,
    onSuccess: (_result, saved) => {
      // The fields show what was stored, such as FL for fl, unless they were edited again meanwhile.
      setDraft((latest) => (isSame(profileForm.safeParse(latest).data, saved) ? undefined : latest));
      setSubmitted(false);
      setTouched([]);
      showToast('Changes saved successfully!');
    },
  });

  useUnsavedWork(draft !== undefined, async () => {
    setTouched(FIELD_NAMES);
    return save.mutateAsync(profileForm.parse(values));
  });

  function change(changes: Partial<ProfileForm>): void {
    const next = { ...values, ...changes };
    setDraft(isSame(next, stored) ? undefined : next);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    setSubmitted(true);
    if (parsed) save.mutate(parsed);
    else event.currentTarget.querySelector<HTMLElement>(`[name="${String(invalid.issues[0]?.path[0])}"]`)?.focus();
  }

  function text(
    name: TextName,
    label: string,
    autoComplete: string,
    props: Partial<ComponentProps<typeof TextField>> = {},
  ): ReactElement {
    const issue = invalid?.issues.find(({ path }) => path[0] === name);
    return (
      <TextField
        {...{ name, label, autoComplete }}
        required={!props.optional}
        className="sm:col-span-3"
        value={values[name]}
        error={isSubmitted || touched.includes(name) ? issue?.message : undefined}
        onChange={(value) => change({ [name]: value })}
        onBlur={() => setTouched((names) => [...names, name])}
        {...props}
      />
    );
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_22rem]">
      <Card title="Contact details">
        <Form noValidate onSubmit={submit}>
          <CardBody className="grid gap-x-4 gap-y-5 sm:grid-cols-6">
            {text('given_name', 'First name', 'given-name')}
            {text('family_name', 'Last name', 'family-name')}
            {text('custom:street_address1', 'Street address line 1', 'address-line1')}
            {text('custom:street_address2', 'Street address line 2', 'address-line2', { optional: true })}
            {text('custom:city', 'City', 'address-level2')}
            {text('custom:state', 'State', 'address-level1', {
              className: 'sm:col-span-1',
              autoCapitalize: 'characters',
            })}
            {text('custom:postal_code', 'Postal code', 'postal-code', { className: 'sm:col-span-2' })}
            {text('custom:secondary_phone', 'Secondary phone', 'off', { optional: true, type: 'tel' })}
            {text('custom:secondary_email', 'Secondary email', 'off', { optional: true, type: 'email' })}
            {text('custom:company_name', 'Company name', 'organization')}
            {text('custom:company_position', 'Company position', 'organization-title')}
            <CheckboxField
              label={`Marketing opt-in: send me news and offers from ${site.name}`}
              className="sm:col-span-6"
              checked={values['custom:marketing_opt_in']}
              onChange={(isChecked) => change({ 'custom:marketing_opt_in': isChecked })}
            />
          </CardBody>
          <div className="space-y-3 border-t border-line px-4 py-4 sm:px-6">
            {isSubmitted && invalid && (
              <Notice tone="bad" title="Please ensure all required fields are filled out correctly." />
            )}
            <ErrorNotice
              title="We could not confirm that your changes were saved. Please try again."
              error={save.error}
            />
            {/* Leaving a field can add an error line, which would move the button from under the click. */}
            <Button
              type="submit"
              variant="primary"
              busy={save.isPending}
              onMouseDown={(event) => event.preventDefault()}
            >
              Save Changes
            </Button>
          </div>
        </Form>
      </Card>
      <AccountDetails attributes={attributes} user={user} />
    </div>
  );
}

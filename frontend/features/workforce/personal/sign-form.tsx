import { PenLine } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Overview } from '../../../../shared/workforce/personal/schemas';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { useLanguage } from './language';
import { hasCode } from './link';

interface SignFormProps {
  overview: Overview;
  label: string;
  signing: { mutate: (typedName: string) => void; isPending: boolean; error: unknown };
  children: ReactNode;
}

/** Refusals that the view explains, because it must show another text. */
export const OUT_OF_DATE = ['text_changed', 'edition_replaced', 'not_asked'];

export function SignForm({ overview, label, signing, children }: SignFormProps): ReactElement {
  const { words } = useLanguage();
  const [typedName, setTypedName] = useState('');
  const [isEmpty, setEmpty] = useState(false);
  const { error } = signing;
  const isRefused = isEmpty || hasCode(error, 'invalid_request');
  const printed = overview.printedBy === null ? '' : ` ${words.printed(overview.printedBy)}`;
  return (
    <form
      noValidate
      className="space-y-4 rounded-2xl border border-brand-soft bg-brand-wash p-5 sm:p-7"
      onSubmit={(event) => {
        event.preventDefault();
        setEmpty(!typedName.trim());
        if (typedName.trim()) signing.mutate(typedName);
      }}
    >
      {children}
      <TextField
        label={words.typeName}
        hint={words.signingAs(overview.name) + printed}
        error={isRefused ? words.nameNeeded : undefined}
        value={typedName}
        onChange={setTypedName}
        maxLength={200}
        autoComplete="off"
        autoCapitalize="words"
      />
      {Boolean(error) && !hasCode(error, 'invalid_request', ...OUT_OF_DATE) && (
        <Notice tone="bad" title={words.notConfirmed} />
      )}
      <Button type="submit" variant="primary" icon={PenLine} busy={signing.isPending} className="button-large w-full">
        {label}
      </Button>
    </form>
  );
}

export function Statement({ about, children }: { about?: string; children: string }): ReactElement {
  return (
    <p>
      {about && <span className="mb-1 block text-sm text-muted">{about}</span>}
      <span className="font-serif text-xl leading-snug font-semibold">{children}</span>
    </p>
  );
}

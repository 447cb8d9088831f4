import type { ReactElement } from 'react';
import { limits } from '../../../../shared/api/limits';
import { site } from '../../../../shared/site/site-config';
import { TextAreaField } from '../../../components/field';

interface StatementFieldProps {
  value: string;
  onChange: (statement: string) => void;
  /** The form takes no file, so the statement is the only proof. */
  required?: boolean;
  isHigh: boolean;
  /** Saving marks the finding as done in the firm's name. */
  isVerifying: boolean;
}

export function StatementField({ isHigh, isVerifying, ...field }: StatementFieldProps): ReactElement {
  const verification = isVerifying
    ? 'Your name goes on record as having verified it.'
    : isHigh && `A High risk stays open until ${site.name} has verified it.`;
  return (
    <TextAreaField
      label="What was done?"
      hint={[
        field.required ? 'Each finding gets this statement.' : 'Done needs this statement, or a file as proof.',
        verification,
      ]
        .filter(Boolean)
        .join(' ')}
      rows={3}
      maxLength={limits.reasonCharacters}
      {...field}
    />
  );
}

import type { ReactElement } from 'react';
import { FileField } from '../field';
import { snapshotOf } from './send-file';

export interface ChosenFile {
  file: File;
  /** Changes each time a file is chosen, even the same file. */
  key: string;
}

interface SpreadsheetFieldProps {
  hint?: string;
  disabled?: boolean;
  onChange: (chosen: ChosenFile | undefined) => void;
}

export function SpreadsheetField({ onChange, ...field }: SpreadsheetFieldProps): ReactElement {
  const choose = async (file: File | undefined): Promise<void> =>
    onChange(file && { file: await snapshotOf(file), key: crypto.randomUUID() });
  return (
    <FileField
      {...field}
      label="CSV or XLSX file"
      accept=".csv,.tsv,.txt,.xlsx"
      onClick={(event) => {
        // Lets the same file be chosen again after it was corrected.
        event.currentTarget.value = '';
      }}
      onChange={(file) => void choose(file)}
    />
  );
}

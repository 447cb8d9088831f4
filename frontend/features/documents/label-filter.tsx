import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { withParents } from '../../../shared/documents/labels';
import { compareNames } from '../../../shared/text/file-names';
import { SelectOptions } from '../../components/field';

type Labelled = { label?: string };

const NO_LABEL = 'none';

export interface LabelFilter {
  /** Every label in use, and every folder above one. */
  all: string[];
  selected: string | undefined;
  isActive: boolean;
  matches: (file: Labelled) => boolean;
  /** The control. It is absent while no file has a label. */
  select: ReactNode;
}

/** A code that replaces a label in the page's address, since a label can name a patient. */
function codeOf(practiceId: string, label: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(`${practiceId}/${label}`))).slice(0, 10);
}

interface LabelSelectProps {
  labels: Map<string, string>;
  code: string;
  onChange: (code: string) => void;
}

function LabelSelect({ labels, code, onChange }: LabelSelectProps): ReactElement {
  const isGone = code !== '' && code !== NO_LABEL && !labels.has(code);
  const options = [...labels, [NO_LABEL, 'Without a label'], ...(isGone ? [[code, 'A label that no file has']] : [])];
  return (
    <select
      aria-label="Filter by label"
      className="input min-w-0 grow basis-48 sm:max-w-64"
      value={code}
      onChange={({ target }) => onChange(target.value)}
    >
      <SelectOptions placeholder="All labels" options={options} />
    </select>
  );
}

/** Filters files by a label, with the folders below it. `code` is the choice, in a form that an address may hold. */
export function useLabelFilter(
  practiceId: string,
  files: Labelled[] | undefined,
  code: string,
  onChange: (code: string) => void,
): LabelFilter {
  const labels = useMemo(() => {
    const used = new Set(files?.flatMap(({ label }) => label ?? []));
    const sorted = [...new Set([...used].flatMap(withParents))].sort(compareNames);
    return new Map(sorted.map((label) => [codeOf(practiceId, label), label]));
  }, [practiceId, files]);
  const selected = labels.get(code);
  function matches({ label }: Labelled): boolean {
    if (code === NO_LABEL) return !label;
    return code === '' || (selected !== undefined && `${label ?? ''}/`.startsWith(`${selected}/`));
  }
  const select = (labels.size > 0 || code !== '') && <LabelSelect {...{ labels, code, onChange }} />;
  return { all: [...labels.values()], selected, isActive: code !== '', matches, select };
}

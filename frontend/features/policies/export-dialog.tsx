import { type ReactElement, useState } from 'react';
import type { ExportQuery } from '../../../shared/policies/routes';
import type { Policy } from '../../../shared/policies/schemas';
import { FormDialog } from '../../components/form-dialog';
import { saveBlob } from '../../lib/save-file';
import { api } from '../../session/api';
import { ChoiceGroup } from '../../components/choice-group';

type TextChoice = [ExportQuery['text'], string];

function textChoices(policies: Policy[], isOne: boolean): TextChoice[] {
  // A first edition that takes effect later is printed too.
  const state = policies.some(({ inForce, upcoming }) => upcoming && !inForce) ? 'approved' : 'in force';
  const approved: TextChoice = ['approved', isOne ? `The text that is ${state}` : `Only what is ${state}`];
  const newest = policies.some(({ draft }) => draft) ? 'draft' : 'coming edition';
  const present: TextChoice = ['present', isOne ? `The ${newest}` : `With the ${newest}s`];
  if (!policies.some(({ inForce, upcoming }) => inForce ?? upcoming)) return [present];
  return policies.some(({ draft, inForce, upcoming }) => draft ?? (inForce && upcoming))
    ? [approved, present]
    : [approved];
}

interface ExportDialogProps {
  practiceId: string;
  /** The whole manual, or one policy. */
  subject: Policy[] | Policy;
  /** Which edition to export, when `subject` is one policy. */
  edition?: number;
  /** Today at the practice. */
  today: string;
  onClose: () => void;
}

export function ExportDialog({ practiceId, subject, edition, today, onClose }: ExportDialogProps): ReactElement {
  const policy = Array.isArray(subject) ? undefined : subject;
  const [choices] = useState(() => textChoices([subject].flat(), policy !== undefined));
  const isPaper = policy?.part === 'papers' && !policy.isOwnFile;
  const [format, setFormat] = useState<ExportQuery['format']>('pdf');
  const [text, setText] = useState(choices[0]?.[0] ?? 'present');
  const [layout, setLayout] = useState<ExportQuery['layout']>(isPaper ? 'handout' : 'manual');

  async function save(): Promise<void> {
    const blob = await api('GET /api/policies/{clientGroup}/export', {
      params: { clientGroup: practiceId },
      query: { format, text, layout, id: policy?.id, edition },
    });
    const name = [policy?.slug ?? 'policy-manual', practiceId, edition ? `edition-${edition}` : today].join('-');
    saveBlob(`${name}.${format}`, blob);
  }
  return (
    <FormDialog
      title={edition ? `Export edition ${edition}` : `Export ${policy ? 'this policy' : 'the manual'}`}
      submitLabel="Download"
      failure="The file could not be made."
      {...{ save, onClose }}
    >
      <ChoiceGroup
        label="Format"
        options={[
          ['pdf', 'PDF'],
          ['docx', 'Word (DOCX)'],
        ]}
        value={format}
        onChange={setFormat}
      />
      {!edition && <ChoiceGroup label="Text" options={choices} value={text} onChange={setText} />}
      {isPaper && (
        <ChoiceGroup
          label="Layout"
          options={[
            ['handout', 'To hand out: the text alone'],
            ['manual', 'For your records: with its approval'],
          ]}
          value={layout}
          onChange={setLayout}
        />
      )}
    </FormDialog>
  );
}

import { PenLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AssessmentDetail } from '../../../../shared/assessments/detail';
import { COUNTERSIGNATURE_STATEMENT } from '../../../../shared/assessments/sign-off';
import { Button } from '../../../components/button';
import { CheckboxField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { Notice } from '../../../components/notice';
import { api } from '../../../session/api';
import { useCan } from '../../../session/use-can';
import { cacheDetail } from '../queries';
import { ReportButtons } from '../report-buttons';

type CountersignProps = { assessment: AssessmentDetail };

function CountersignDialog({ assessment, onClose }: CountersignProps & { onClose: () => void }): ReactElement {
  const [agrees, setAgrees] = useState(false);
  const body = { statement: COUNTERSIGNATURE_STATEMENT } as const;
  const pdfs = assessment.reports.filter(({ fileName }) => fileName.endsWith('.pdf'));
  return (
    <FormDialog
      title="Countersign the report"
      size="medium"
      submitLabel="Countersign"
      failure="Countersigning did not finish. Trying again is safe."
      disabled={!agrees}
      save={async () => cacheDetail(await api('POST /api/assessments/{id}/countersign', { params: assessment, body }))}
      onClose={onClose}
    >
      <p>Read the report first. Its first section, of at most four pages, is written for you.</p>
      <div className="flex flex-wrap gap-2">
        <ReportButtons assessment={{ ...assessment, reports: pdfs }} isSecondary />
      </div>
      <CheckboxField
        label={COUNTERSIGNATURE_STATEMENT}
        className="rounded-lg bg-brand-wash p-3"
        checked={agrees}
        onChange={setAgrees}
      />
      <p className="text-muted">
        This is your electronic signature for <bdi>{assessment.practiceName}</bdi>. Your name, the time and your IP
        address go on a page that is added to the report. It cannot be undone. Accepting a risk is a separate decision,
        made in the plan.
      </p>
    </FormDialog>
  );
}

/** Shown to an owner while a final report waits for a countersignature. */
export function CountersignNotice({ assessment }: CountersignProps): ReactElement | undefined {
  const [isOpen, setOpen] = useState(false);
  const canSign = useCan('reports.countersign', assessment.clientGroup);
  if (!canSign || !assessment.awaitsCountersignature || assessment.practiceArchived) return undefined;
  const action = (
    <Button variant="primary" icon={PenLine} onClick={() => setOpen(true)}>
      Read and countersign
    </Button>
  );
  return (
    <>
      <Notice tone="warn" title="The report awaits your countersignature." action={action}>
        It records that the practice’s owner has read the analysis.
      </Notice>
      {isOpen && <CountersignDialog assessment={assessment} onClose={() => setOpen(false)} />}
    </>
  );
}

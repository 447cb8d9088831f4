import type { ReactElement } from 'react';
import { formatValue } from '../../../../shared/api/registers/values';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { type Training, training } from '../../../../shared/workforce/training';
import { Badge } from '../../../components/notice';
import { enteredText } from '../../../components/register/entered-text';
import type { ShownList } from '../../../components/register/register-view';
import { saveLink } from '../../../lib/save-link';
import { AttachmentList } from '../../documents/public';
import { proofLink } from './queries';

interface TrainingSummaryProps {
  list: ShownList;
  record: Training;
  /** Hides who took the training, for one person's page. */
  hidesPeople?: boolean;
}

export function TrainingSummary({ list, record, hidesPeople }: TrainingSummaryProps): ReactElement {
  const { id, course, takenOn, givenBy, personIds, lessons, proof } = record;
  const facts = [
    `Taken ${formatCalendarDay(takenOn)}`,
    enteredText(training, record, list.timeZone),
    givenBy && `Given by ${givenBy}`,
    `Counts as: ${formatValue(training.fields.lessons, lessons, list.related)}`,
  ];
  return (
    <div className="min-w-0 flex-1 space-y-1 text-sm wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <bdi className="font-semibold">{course}</bdi>
        {proof.length === 0 && <Badge tone="warn">No proof</Badge>}
      </div>
      {!hidesPeople && <p>{formatValue(training.fields.personIds, personIds, list.related)}</p>}
      <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
      <AttachmentList
        label={`Proof of ${course}`}
        files={proof}
        download={async (file) => saveLink((await proofLink(list.params.clientGroup, id, file.versionId)).url, file)}
      />
    </div>
  );
}

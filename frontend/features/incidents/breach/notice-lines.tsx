import type { ReactElement } from 'react';
import type { NoticeEntry } from '../../../../shared/incidents/breach/schemas';
import { METHODS } from '../../../../shared/incidents/breach/words';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { formatCount } from '../../../../shared/text/format';
import { saveLink } from '../../../lib/save-link';
import { AttachmentList } from '../../documents/public';
import type { SectionProps } from '../section';
import { proofLink } from './queries';

export function ProofList({ files, ...props }: SectionProps & Pick<NoticeEntry, 'files'>): ReactElement {
  return (
    <AttachmentList
      label="Proof"
      files={files}
      download={async (file) => saveLink((await proofLink(props, file.versionId)).url, file)}
    />
  );
}

export function NoticeLines({
  notice,
  people,
  ...props
}: SectionProps & { notice: NoticeEntry; people?: number }): ReactElement {
  const { sentOn, method, note, files } = notice;
  const parts = [formatCalendarDay(sentOn), METHODS[method], people && formatCount(people, 'person')];
  return (
    <>
      <p>{parts.filter(Boolean).join(' · ')}</p>
      {note && <p className="whitespace-pre-wrap">{note}</p>}
      <ProofList {...props} files={files} />
    </>
  );
}

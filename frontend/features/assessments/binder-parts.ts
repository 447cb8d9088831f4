import { basisOf } from '../../../shared/assessments/basis';
import { currentAssessments } from '../../../shared/assessments/current-assessments';
import { findingsOf } from '../../../shared/assessments/findings';
import { questionNumbersOf } from '../../../shared/assessments/numbering';
import { namesText } from '../../../shared/assessments/names';
import { scoreText } from '../../../shared/assessments/labels';
import { newestFirst } from '../../../shared/assessments/newest-first';
import type { Assessment } from '../../../shared/assessments/schemas';
import type { Attachment } from '../../../shared/documents/public';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { safeName } from '../../../shared/text/file-names';
import { truncate } from '../../../shared/text/typed-text';
import { api } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';
import { type BinderPart, EVIDENCE_FOLDER, stampText, storedPart } from '../binder/public';
import { countersignedCopy } from './downloads';
import { fetchContents } from './queries';

const REPORTS = '1 Final reports';
const PLAN = '2 Remediation plan';

export const folders = [REPORTS, PLAN, EVIDENCE_FOLDER];

/** Where a report comes from. One that was made elsewhere is never called signed. */
function originOf({ earlier, assigned, signed = assigned, awaitsCountersignature }: Assessment): string {
  if (!earlier) return `Signed ${stampText(signed)}${awaitsCountersignature ? ', not countersigned yet' : ''}`;
  const maker = earlier.madeBy && ` by ${earlier.madeBy}`;
  return `Made elsewhere${maker} on ${formatCalendarDay(earlier.madeOn)}. Entered ${stampText(assigned)}`;
}

function countersigningOf({ countersignature: signature }: Assessment): string {
  return signature ? `Countersigned ${stampText(signature.by)}. The original’s SHA-256 is ${signature.sha256}` : '';
}

/** Stands in for a report that the binder cannot hold, so that the assessment is not missing from it. */
function recordPart(assessment: Assessment): BinderPart {
  const { title, score } = assessment;
  const lines = [
    title,
    `${originOf(assessment)}.`,
    score === null ? 'No score is recorded.' : `Its score: ${scoreText(score)}.`,
    'This binder holds no report of it.',
  ];
  return {
    folder: REPORTS,
    name: `${safeName(title)}.txt`,
    about: [originOf(assessment)],
    open: () => Promise.resolve(new Blob([lines.join('\r\n')])),
  };
}

async function reviewParts({ id, title }: Assessment): Promise<BinderPart[]> {
  const { reviews, newEntries } = await api('GET /api/assessments/{id}/reviews', { params: { id } });
  const paragraphs = [
    ...(newEntries.length > 0
      ? [`Listed since the analysis, and not reviewed yet: ${namesText(newEntries, Infinity)}.`]
      : []),
    ...reviews.map(
      ({ by, entries, note }) => `Reviewed ${stampText(by)}, for ${namesText(entries, Infinity)}:\r\n${note}`,
    ),
  ];
  const part: BinderPart = {
    folder: PLAN,
    name: `${safeName(title)} - reviews.txt`,
    about: ['Reviews of the risk analysis for systems, locations and vendors that were listed after it'],
    open: () => Promise.resolve(new Blob([[title, ...paragraphs].join('\r\n\r\n')])),
  };
  return paragraphs.length > 0 ? [part] : [];
}

async function assessmentParts(assessment: Assessment, isCurrent: boolean): Promise<BinderPart[]> {
  const { id, title, status, signed, reports, earlier } = assessment;
  if (status === 'finalizing')
    throw new Error(`The report of ${title} is still being made. Try again in a few minutes.`);
  if (!signed && !isCurrent) return [];
  const params = { id };
  const attachmentPart = (folder: string, file: Attachment, about: string, citedBy?: string): BinderPart =>
    storedPart(folder, file, about, (signal) =>
      api('POST /api/assessments/{id}/download', { params, body: { versionId: file.versionId, citedBy }, signal }),
    );
  const copy = countersignedCopy(assessment);
  const contents = await fetchContents(id);
  const findings = findingsOf(contents);
  const numbers = questionNumbersOf(contents);
  const plan: BinderPart = {
    folder: PLAN,
    name: `${safeName(title)} - risk register.xlsx`,
    about: [
      `The risk register and plan as they stand today${(signed ?? earlier) ? '' : ', from an assessment that is not final'}`,
    ],
    open: (signal) => api('GET /api/assessments/{id}/register', { params, signal }),
  };
  return [
    ...reports.map((file) => attachmentPart(REPORTS, file, originOf(assessment))),
    ...(copy ? [attachmentPart(REPORTS, copy, countersigningOf(assessment))] : []),
    ...(earlier && reports.length === 0 ? [recordPart(assessment)] : []),
    ...(isCurrent && (signed ?? findings.length > 0) ? [plan] : []),
    ...((earlier ?? (signed && basisOf(contents))) ? await reviewParts(assessment) : []),
    ...(signed ? contents.answers : []).flatMap(({ categoryId, evidence }) =>
      evidence.map((file) =>
        attachmentPart(EVIDENCE_FOLDER, file, `${title}, question ${numbers.get(categoryId)}`, categoryId),
      ),
    ),
    ...findings.flatMap((finding) =>
      finding.proof.map((file) =>
        attachmentPart(EVIDENCE_FOLDER, file, `${title}, proof for: ${truncate(finding.threat, 120)}`, finding.id),
      ),
    ),
  ];
}

export async function listParts(practiceId: string): Promise<BinderPart[]> {
  const assessments = await fetchAllParts('GET /api/assessments', { query: { clientGroup: practiceId } }, newestFirst);
  const current = currentAssessments(assessments);
  return (await Promise.all(assessments.map((each) => assessmentParts(each, current.includes(each))))).flat();
}

import type { Assessment, Opinion, ScoredContents } from '../../../shared/assessments/schemas';
import type { Scope } from '../../../shared/scope/public';

/** All that a report is made from. It never holds the consultant's comments or `gcfNotes`. */
export interface ReportInput {
  /** The practice's time zone, which decides what is overdue. */
  timeZone?: string;
  assessment: Pick<Assessment, 'id' | 'title' | 'practiceName' | 'assigned' | 'submitted' | 'signed' | 'earlier'>;
  opinion?: Opinion;
  contents: ScoredContents;
  scope: Scope;
  /** Last year's, when the assessment was rolled over. */
  previous?: { title: string; signedAt: string; contents: ScoredContents };
  /** Versions of evidence that had been deleted for good before the report was signed. */
  lostVersionIds: string[];
  /** When the draft was asked for. Absent from the final report. */
  draftAt?: string;
}

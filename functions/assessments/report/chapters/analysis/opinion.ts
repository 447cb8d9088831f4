import type { Opinion } from '../../../../../shared/assessments/schemas';
import type { Block } from '../../../../lib/typeset/blocks';
import { cell, muted, paragraph, plainTable } from '../../../../lib/typeset/builders';
import { pageCount } from '../../../../lib/typeset/pdf/paginate';
import type { ReportData } from '../../data';
import { oneLine, stampText } from '../../format';
import { chapterNumber } from '../outline';

const HEADING = 'The consultant’s opinion';
const MAX_LINES = 24;

function quoted({ text, by }: Opinion): Block[] {
  // With more line breaks than this, a short text could fill pages.
  const shown = text.split('\n').length > MAX_LINES ? oneLine(text) : text.trim();
  const box = { ...cell(paragraph('body', shown), paragraph('small', stampText(by))), fill: 'brandWash' } as const;
  return [paragraph('heading', HEADING), plainTable([1], [[box]], 'tiles')];
}

/** Whether the opinion fits in the owner's part. Only text that prints as character codes is too long. */
function isInOwnersPart({ isAnalysis }: ReportData, opinion: Opinion): boolean {
  return isAnalysis && pageCount(quoted(opinion)) === 1;
}

export function opinionForOwner(data: ReportData): Block[] {
  const { opinion, assessment } = data;
  if (opinion && isInOwnersPart(data, opinion)) return quoted(opinion);
  const absent = assessment.signed ? 'The consultant gave no opinion.' : 'The consultant has not given an opinion yet.';
  const text = opinion ? `It is printed whole at the end of section ${chapterNumber(data, 'method')}.` : muted(absent);
  return [paragraph('heading', HEADING), paragraph('body', text)];
}

/** An opinion that the first chapter has no room for. */
export function opinionAppendix(data: ReportData): Block[] {
  return data.opinion && !isInOwnersPart(data, data.opinion) ? quoted(data.opinion) : [];
}

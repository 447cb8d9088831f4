import { keysOf } from '../../../../shared/api/keys-of';
import type { Chapter } from '../../../lib/typeset/blocks';
import type { ReportData } from '../data';

/** The chapters, in their order. */
const outline = {
  summary: { title: 'Summary', about: 'Where you stand and what to do first, on one page', startsPage: true },
  elements: {
    title: 'Elements of a risk analysis',
    about: 'The nine things that OCR looks for, and where to find each',
    startsPage: true,
  },
  scope: { title: 'Scope', about: 'The locations, systems and vendors that were considered', startsPage: true },
  heat: { title: 'Heat map', about: 'All risks by likelihood and impact', startsPage: false },
  register: {
    title: 'Asset-and-threat register',
    about: 'Each threat to each system, location and vendor, before and after safeguards',
    startsPage: false,
  },
  risks: { title: 'Risk register', about: 'Each risk, its source and its rating', startsPage: false },
  plan: { title: 'Remediation plan', about: 'Who does what, by when, and which risks are accepted', startsPage: false },
  comparison: {
    title: 'Comparison with last year',
    about: 'What improved, what is new and what remains',
    startsPage: false,
  },
  coverage: {
    title: 'Security Rule coverage',
    about: 'Each standard and specification, and whether it was assessed',
    startsPage: false,
  },
  addressable: { title: 'Addressable specifications', about: 'The decision on each, and why', startsPage: false },
  answers: {
    title: 'Answers and evidence',
    about: 'Every question, who answered it and with what proof',
    startsPage: true,
  },
  method: {
    title: 'Method and limits',
    about: 'How the figures were reached, and what they do not show',
    startsPage: true,
  },
} as const;
export type ChapterKey = keyof typeof outline;

/** The entries of the outline that differ in a risk analysis. */
const ANALYSIS_OUTLINE: Partial<Record<ChapterKey, Partial<Omit<Chapter, 'number' | 'blocks'>>>> = {
  summary: { title: 'For the owner', about: 'Where you stand, your consultant’s opinion, and what to do first' },
  heat: { title: 'Risks at a glance', about: 'Counts by level, heat maps, and scores by category', startsPage: true },
  register: { startsPage: true },
  risks: { title: 'Findings', about: 'The risks that need action, and what revealed each' },
};

export function outlineOf({ isAnalysis }: ReportData, key: ChapterKey): Omit<Chapter, 'number' | 'blocks'> {
  return { ...outline[key], ...(isAnalysis && ANALYSIS_OUTLINE[key]) };
}

export function chaptersOf({ isAnalysis, isHipaa, previous, scope }: ReportData): ChapterKey[] {
  const included: Partial<Record<ChapterKey, boolean>> = {
    elements: isHipaa,
    coverage: isHipaa,
    addressable: isAnalysis,
    scope: isHipaa || Object.values(scope).some((entries) => entries.length > 0),
    register: isAnalysis,
    comparison: previous !== undefined,
  };
  return keysOf(outline).filter((key) => included[key] ?? true);
}

export function chapterNumber(data: ReportData, key: ChapterKey): number {
  return chaptersOf(data).indexOf(key) + 1;
}

import { keysOf } from '../../../shared/api/keys-of';
import type { Breach, Deadline } from '../../../shared/incidents/breach/schemas';
import type { Paper, PaperChoice } from '../../../shared/incidents/papers/schemas';
import { type PaperKind, paperName, PAPERS } from '../../../shared/incidents/papers/words';
import { derivedId } from '../../lib/ids';
import type { Block, Handout } from '../../lib/typeset/blocks';
import { sanitize } from '../../lib/typeset/builders';
import { Draft, type Sources } from './draft';
import { creditAgencyNotice, floridaNotice, noHarmFinding } from './for-florida';
import { letter, pressRelease, substituteNotice } from './for-patients';
import { hhsSheet } from './hhs-sheet';

export type PaperText = Omit<Handout, 'createdAt' | 'isDraft'>;

const COMPOSERS: Record<PaperKind, (draft: Draft) => Block[]> = {
  letter,
  substitute: substituteNotice,
  media: pressRelease,
  florida: floridaNotice,
  'no-harm': noHarmFinding,
  credit: creditAgencyNotice,
  hhs: hhsSheet,
};

/** Stands in for a paper's own date, so that its fingerprint outlasts midnight. */
const ANY_DAY = '2000-01-01';

export function paperText(practiceName: string, parts: Omit<PaperText, 'practice' | 'footer'>): PaperText {
  const practice = sanitize(practiceName);
  return { ...parts, practice, footer: practice };
}

export function composePaper(sources: Sources, choice: PaperChoice): PaperText {
  const { kind, language } = choice;
  const blocks = COMPOSERS[kind](new Draft(sources, language, sources.breach.today));
  return paperText(sources.practiceName, { title: paperName(choice), language, blocks });
}

export function checkPaper(sources: Sources, { kind, language }: PaperChoice): Paper {
  const draft = new Draft(sources, language, ANY_DAY);
  const basis = derivedId(COMPOSERS[kind](draft));
  return { kind, language, basis, gaps: [...draft.gaps] };
}

/** Fewer than ten people without an address are simply called, and need no paper. */
export function serves(kind: PaperKind, { duty, form }: Deadline): boolean {
  return form !== 'alternative' && PAPERS[kind].duties.some((each) => each === duty);
}

/** The papers that the deadlines call for. One that depends on an unknown count is left out, except HHS's. */
export function papersNeeded({ deadlines }: Breach): PaperChoice[] {
  return keysOf(PAPERS)
    .filter((kind) => deadlines.some((each) => serves(kind, each) && (!each.onlyIf || kind === 'hhs')))
    .flatMap((kind) => PAPERS[kind].languages.map((language) => ({ kind, language })));
}

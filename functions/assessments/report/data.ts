import { byQuestion, isAnswered } from '../../../shared/assessments/answers';
import { basisOf, type Reading } from '../../../shared/assessments/basis';
import { type Finding, findingsOf } from '../../../shared/assessments/findings';
import { standingsOn } from '../../../shared/assessments/gaps';
import { questionNumbersOf } from '../../../shared/assessments/numbering';
import { needsWork } from '../../../shared/assessments/projects';
import { type Risk, risksOf } from '../../../shared/assessments/risks';
import type { Answer, AskedQuestion, Figures } from '../../../shared/assessments/schemas';
import { figuresOf, type Section, sectionsOf } from '../../../shared/assessments/scoring';
import { contradictionsOf, type Standing, standingsOf } from '../../../shared/assessments/standing';
import { coverageOf, type Safeguard } from '../../../shared/questions/public';
import { systemName } from '../../../shared/scope/public';
import { dayIn, officeDay } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import type { ReportInput } from './input';

/** The input, with the values derived from it that several chapters use. */
export interface ReportData extends ReportInput {
  /** When it was signed, or when the draft was asked for. */
  createdAt: string;
  day: string;
  isHipaa: boolean;
  /** Whether the assessment has a basis, and so a register. */
  isAnalysis: boolean;
  register: Risk[];
  contradictions: Reading[];
  figures: Figures;
  sections: Section[];
  findings: Finding[];
  answerTo: Map<string, Answer>;
  standings: Map<string, Standing>;
  answered: AskedQuestion[];
  /** The safeguards that no answer covers and that the records do not rule out. */
  notAssessed: Safeguard[];
  questionNumbers: Map<string, number>;
}

function isRuledOut(cited: Standing[]): boolean {
  return cited.length > 0 && cited.every(({ kind }) => kind === 'ruled_out');
}

export function reportDataOf(input: ReportInput): ReportData {
  const { assessment, contents } = input;
  const createdAt = input.draftAt ?? assessment.signed?.at ?? new Date().toISOString();
  const sections = sectionsOf(contents);
  const inOrder = sections.flatMap(({ questions }) => questions);
  const answerTo = byQuestion(contents.answers);
  const standings = standingsOf(contents);
  const answered = inOrder.filter(({ categoryId }) => isAnswered(answerTo.get(categoryId)));
  return {
    ...input,
    assessment: { ...assessment, signed: input.draftAt ? undefined : assessment.signed },
    createdAt,
    day: officeDay(new Date(createdAt)),
    isHipaa: inOrder.some(({ assessmentType }) => assessmentType === 'HIPAA'),
    isAnalysis: basisOf(contents) !== undefined,
    register: risksOf(contents),
    contradictions: contradictionsOf(contents),
    figures: figuresOf(contents),
    sections,
    findings: findingsOf(contents),
    answerTo,
    standings,
    answered,
    notAssessed: coverageOf(answered).missing.filter((each) => !isRuledOut(standingsOn(each, standings))),
    questionNumbers: questionNumbersOf(contents, standings),
  };
}

/** "Q12". */
export function questionNumber({ questionNumbers }: ReportData, { categoryId }: { categoryId: string }): string {
  return questionNumbers.has(categoryId) ? `Q${questionNumbers.get(categoryId)}` : '';
}

export function riskNumber({ number }: Finding): string {
  return `R${number}`;
}

/** "T4": a line's place in the register. */
export function threatNumber({ register }: ReportData, { id }: Risk): string {
  const index = register.findIndex((each) => each.id === id);
  return index < 0 ? '' : `T${index + 1}`;
}

export function isOverdue({ timeZone, createdAt }: ReportData, finding: Finding): boolean {
  return needsWork(finding) && finding.dueDate !== null && finding.dueDate < dayIn(timeZone, new Date(createdAt));
}

export function systemNames({ scope }: ReportData, { systemIds }: Finding): string[] {
  const names = scope.systems.filter(({ id }) => systemIds.includes(id)).map(systemName);
  const gone = new Set(systemIds).size - names.length;
  return gone > 0 ? [...names, `${formatCount(gone, 'system')} no longer in the scope`] : names;
}

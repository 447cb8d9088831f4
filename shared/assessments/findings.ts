import type { Stamp } from '../access/stamp';
import { byQuestion, isAnswered } from './answers';
import { basisOf, entryIdsOf, OTHER_PROJECT, projectsByQuestion, type Reading } from './basis';
import { covers } from './claims';
import type { RiskLevel } from './labels';
import { questionNumbersOf } from './numbering';
import { highestFirst, riskLevel } from './risk-level';
import { rateLines, type Risk, riskTitle } from './risks';
import type { Answer, AskedQuestion, FindingRecord, Plan, Rating, ScoredContents } from './schemas';
import { isGapFixed, linesWithGapOf } from './same-gap';
import { recordsById, type Standing, standingsOf } from './standing';

/** A risk that needs action. It comes from a `question`, from a `risk` of the register, or else from the consultant. */
export interface Finding extends Rating, Plan {
  id: string;
  /** The version of its `FindingRecord`, or 0 while it has none. */
  version: number;
  /** Its place among the findings, from 1. */
  number: number;
  level: RiskLevel;
  vendorIds: string[];
  question?: AskedQuestion;
  questionNumber?: number;
  answer?: Answer;
  /** The records that contradict the question's answer. */
  reading?: Reading;
  isContradicted?: boolean;
  risk?: Risk;
  /** The questions that show the same gap as `risk`, and so have no finding of their own. */
  sameGap?: (Standing & { number: number | undefined })[];
  /** It was planned, and the records no longer show its gap. It counts as done. */
  isFixed?: boolean;
  /** It is done, but counts as open: its level is High, and the firm has not verified it. */
  awaitsVerification: boolean;
  /** Absent in an assessment without a basis. */
  projectId?: string;
  carried: boolean;
  ratedBy?: Stamp;
  plannedBy?: Stamp;
}

/** A finding carried from last year stays open until this year's answer closes it. */
export function opensFinding(answer: Answer | undefined, record: FindingRecord | undefined): boolean {
  if (!isAnswered(answer)) return record?.carried ?? false;
  return answer.answer === 'no' || answer.answer === 'partly' || answer.answer === 'unknown';
}

export function isOpen({ status, awaitsVerification }: Pick<Finding, 'status' | 'awaitsVerification'>): boolean {
  return status === 'open' || status === 'in_progress' || awaitsVerification;
}

export function isDone(finding: Finding): boolean {
  return finding.status === 'done' && !finding.awaitsVerification;
}

export function suggestedRating(question: AskedQuestion | undefined): Rating {
  return {
    threat: question?.threat || (question?.text ?? ''),
    likelihood: question?.likelihoodLevel ?? '',
    impact: question?.impactLevel ?? '',
    reason: '',
    systemIds: [],
  };
}

export function suggestedPlan({ question, risk }: Pick<Finding, 'question' | 'risk'>): Plan {
  const action = question?.remediationNotes ?? risk?.action ?? '';
  return { action, owner: '', dueDate: null, status: 'open', acceptedReason: '', proof: [] };
}

/** A finding's plan. Done and Accepted lapse when its line gains an entry that they did not cover. */
export function planOf(
  source: Pick<Finding, 'question' | 'risk'>,
  record: FindingRecord | undefined,
): Plan & { by?: Stamp } {
  const plan = record?.plan ?? suggestedPlan(source);
  const entryIds = (plan.completion ?? plan.acceptance)?.entryIds;
  const hasLapsed = source.risk && entryIds && !covers({ entryIds }, entryIdsOf(source.risk));
  return hasLapsed ? { ...plan, status: 'open', completion: undefined, acceptance: undefined } : plan;
}

function ratingOf(
  { question, risk }: Pick<Finding, 'question' | 'risk'>,
  record?: FindingRecord,
): Rating & { by?: Stamp } {
  if (!risk) return record?.rating ?? suggestedRating(question);
  const {
    residual: { likelihood, impact },
    systemIds,
    rating,
  } = risk;
  return { threat: riskTitle(risk), likelihood, impact, systemIds, reason: rating?.reason ?? '', by: rating?.by };
}

export function toFinding(
  id: string,
  record?: FindingRecord,
  source: Pick<Finding, 'question' | 'answer' | 'risk'> = {},
): Finding {
  const { by: ratedBy, ...rating } = ratingOf(source, record);
  const { by: plannedBy, ...plan } = planOf(source, record);
  const level = record?.statedLevel ?? riskLevel(rating);
  const state = { version: record?.version ?? 0, carried: record?.carried ?? false, level };
  return {
    id,
    number: 0,
    ...state,
    ...rating,
    ...plan,
    ...source,
    vendorIds: source.risk?.vendorIds ?? [],
    awaitsVerification: level === 'high' && plan.completion !== undefined && !plan.completion.verified,
    ratedBy,
    plannedBy,
  };
}

function showsGap({ kind, answer, isContradicted }: Standing, record: FindingRecord | undefined): boolean {
  return kind !== 'ruled_out' && (isContradicted || opensFinding(answer, record));
}

function fromQuestion(standing: Standing, answer: Answer | undefined, record: FindingRecord | undefined): Finding {
  const { question, reading, isContradicted } = standing;
  const finding = toFinding(question.categoryId, record, { question, answer });
  if (reading?.answer !== 'no' && reading?.answer !== 'partly') return finding;
  const systemIds = [...new Set([...finding.systemIds, ...reading.systemIds])];
  return { ...finding, reading, isContradicted, systemIds, vendorIds: reading.vendorIds };
}

function fromRisk(risk: Risk, record: FindingRecord | undefined, risks: Risk[]): Finding[] {
  if (!risk.needsAction) return [];
  const finding = { ...toFinding(risk.id, record, { risk }), projectId: risk.projectId };
  if (entryIdsOf(risk).length > 0) return [finding];
  if (!record || !(record.plan ?? record.carried) || !isGapFixed(risk, record, risks)) return [];
  return [{ ...finding, status: 'done', isFixed: true, awaitsVerification: false, completion: undefined }];
}

/** The highest level first. Within a level, those from the records come before those from the questions. */
export function findingsOf(contents: ScoredContents, standings = standingsOf(contents)): Finding[] {
  const [records, basis] = [recordsById(contents), basisOf(contents)];
  const answers = byQuestion(contents.answers);
  const questionNumbers = questionNumbersOf(contents, standings);
  const projectOf = projectsByQuestion(basis?.projects ?? []);
  const risks = rateLines(contents, standings);
  const gaps = [...standings]
    .filter(([id, standing]) => showsGap(standing, records.get(id)))
    .map(([id, standing]) => ({ id, standing, lines: linesWithGapOf(standing, records.get(id), risks) }));
  function withQuestions(finding: Finding): Finding {
    const sameGap = gaps
      .filter(({ lines }) => lines.some(({ id }) => id === finding.id))
      .map(({ id, standing }) => ({ ...standing, number: questionNumbers.get(id) }));
    return { ...finding, sameGap, isContradicted: sameGap.some(({ isContradicted }) => isContradicted) };
  }
  return [
    ...risks.flatMap((risk) => fromRisk(risk, records.get(risk.id), risks)).map(withQuestions),
    ...gaps
      .filter(({ lines }) => lines.length === 0)
      .map(({ id, standing }) => fromQuestion(standing, answers.get(id), records.get(id))),
    ...contents.findingRecords.filter(({ isOwn }) => isOwn).map((record) => toFinding(record.id, record)),
  ]
    .sort((a, b) => highestFirst(a.level, b.level))
    .map((finding, index) => ({
      ...finding,
      number: index + 1,
      questionNumber: finding.question && questionNumbers.get(finding.id),
      projectId: basis && (finding.projectId ?? projectOf.get(finding.id) ?? OTHER_PROJECT),
    }));
}

/** A finding's own question, or those that show the same gap as its line. */
export function questionsOf({ question, sameGap = [] }: Finding): AskedQuestion[] {
  return question ? [question] : sameGap.map((each) => each.question);
}

/** The finding with this id. A question's id also finds the gravest line that has its gap. */
export function findingWith(id: string, findings: Finding[]): Finding | undefined {
  return findings.find((each) => each.id === id || questionsOf(each).some(({ categoryId }) => categoryId === id));
}

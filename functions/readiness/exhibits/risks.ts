import { answerLabels, type Finding, ownerOf, planStatusText, riskLabels } from '../../../shared/assessments/public';
import { formatCount } from '../../../shared/text/format';
import type { AnalysisOnRecord, LastAnalysis } from '../../assessments/public';
import type { Block, Cell } from '../../lib/typeset/blocks';
import { bold, cell, chip, labeled, muted, paragraph } from '../../lib/typeset/builders';
import type { Records } from '../records';
import {
  dayText,
  factsTable,
  fileExhibits,
  type FoundExhibit,
  listingSince,
  listingThen,
  nameOf,
  tableOr,
} from './exhibit';

const TONES = { high: 'bad', medium: 'warn', low: 'good', unrated: 'neutral' } as const;
const COLUMNS = { Risk: 130, 'Action, and what was done': 180, 'Owner and date': 85, Status: 105 };

function reportsOf(records: Records, analysis: AnalysisOnRecord): FoundExhibit[] {
  const { id, day, enteredOn, isEarlier, reports, countersignature } = analysis;
  const title = `Risk analysis of ${dayText(day)}${isEarlier ? ', made elsewhere' : ''}`;
  // A report that was made here comes as a PDF, and as a DOCX that can be edited.
  const files = isEarlier ? reports : reports.filter(({ fileName }) => fileName.endsWith('.pdf'));
  const report = fileExhibits(records, files, { id: `analysis.${id}`, title, date: day, enteredOn });
  if (!countersignature) return report;
  const signedOn = records.dayOf(countersignature.by.at);
  const facts = { id: `analysis.${id}`, title: `${title}, countersigned`, date: day, enteredOn: signedOn };
  const copy = fileExhibits(records, [countersignature.copy], facts);
  return signedOn <= records.day ? copy : [...report, ...copy];
}

export function analysisExhibits(records: Records): FoundExhibit[] {
  return [...records.analyses.onRecord, ...records.analyses.later].flatMap((analysis) => reportsOf(records, analysis));
}

function row({ dayOf }: Records, finding: Finding, note?: string): Cell[] {
  const { number, threat, level, action, statement, acceptedReason, acceptance, completion, proof, plannedBy } =
    finding;
  return [
    cell(bold(`${number}. ${threat}`), chip(riskLabels[level], TONES[level]), note && muted(note)),
    cell(
      action,
      statement && labeled('Done', statement),
      finding.status === 'accepted' &&
        labeled(`Accepted${acceptance ? ` by ${acceptance.decidedBy}` : ''}`, acceptedReason),
      proof.length > 0 && muted(`${formatCount(proof.length, 'file')} attached as proof`),
    ),
    cell(ownerOf(finding) || muted('No owner'), finding.dueDate ? `Due ${dayText(finding.dueDate)}` : muted('No date')),
    cell(
      bold(planStatusText(finding)),
      completion && muted(`Marked ${dayText(dayOf(completion.by.at))}`),
      completion?.verified &&
        muted(`Verified by ${nameOf(completion.verified)}, ${dayText(dayOf(completion.verified.at))}`),
      !completion && plannedBy && muted(`Entered ${dayText(dayOf(plannedBy.at))}`),
    ),
  ];
}

/** A row for a finding that changed after the cutoff. Its last column has the day of that change. */
function laterRow(records: Records, finding: LastAnalysis['findingsSince'][number]): Cell[] {
  const { changedAt, isRemoved, plannedBy } = finding;
  const day = dayText(records.dayOf(changedAt));
  if (isRemoved) return [...row(records, finding).slice(0, -1), cell(bold('Removed'), muted(day))];
  return row(records, finding, changedAt === plannedBy?.at ? undefined : `Rated ${day}`);
}

export function planExhibits(records: Records, { day, findings, findingsSince }: LastAnalysis): FoundExhibit[] {
  const enteredOf = ({ plannedBy }: Finding): string | null => (plannedBy ? records.dayOf(plannedBy.at) : null);
  const planTable = (rows: Cell[][]): Block[] => [
    tableOr(COLUMNS, rows, 'The analysis found no risk that needs action.'),
  ];
  const proofOf = (finding: Finding): FoundExhibit[] =>
    fileExhibits(records, finding.proof, {
      id: 'plan',
      title: `Proof for risk ${finding.number} of the plan`,
      date: finding.completion ? records.dayOf(finding.completion.by.at) : (enteredOf(finding) ?? day),
      enteredOn: enteredOf(finding),
    });
  const proof = findings.flatMap(proofOf);
  const about = `The risks that the analysis of ${dayText(day)} found, the gravest first, each with its plan.`;
  return [
    listingThen(records, {
      id: 'plan',
      title: 'Risk management plan',
      about,
      entered: findings.map(enteredOf),
      compose: () => planTable(findings.map((each) => row(records, each))),
    }),
    ...proof,
    ...listingSince(records, {
      id: 'plan',
      title: 'Work on the plan',
      about: 'Each risk that was added, changed or removed, as it stands now.',
      entered: findingsSince.map(({ changedAt }) => records.dayOf(changedAt)),
      compose: () => planTable(findingsSince.map((each) => laterRow(records, each))),
    }),
    ...findingsSince.flatMap(proofOf).filter(({ id }) => !proof.some((each) => each.id === id)),
  ];
}

/** What the last analysis says on some questions, and their evidence. */
export function answersExhibits(records: Records, questionIds: string[]): FoundExhibit[] {
  const { last } = records.analyses;
  const answers = last?.answers.filter(({ categoryId }) => questionIds.includes(categoryId)) ?? [];
  if (!last || answers.length === 0) return [];
  const blocksOf = ({ categoryId, answer, note, evidence, by }: (typeof answers)[number]): Block[] => [
    paragraph('heading', last.questions.find((each) => each.categoryId === categoryId)?.text),
    factsTable([
      ['Answer', answer ? answerLabels[answer] : ''],
      ['Note', note],
      ['Evidence', evidence.length > 0 ? formatCount(evidence.length, 'file') : 'None attached'],
      ['Answered by', `${nameOf(by)}, ${dayText(records.dayOf(by.at))}`],
    ]),
  ];
  const facts = { id: 'answers', date: last.day, enteredOn: last.enteredOn };
  return [
    {
      ...{ ...facts, title: 'How the notice is given and requests are met', timing: 'then', asOf: records.day },
      about: `The practice’s own answers in the risk analysis that was signed on ${dayText(last.day)}. Each patient’s acknowledgment and requests are in that patient’s record, and not in the portal.`,
      compose: () => answers.flatMap(blocksOf),
    },
    ...fileExhibits(
      records,
      answers.flatMap(({ evidence }) => evidence),
      { ...facts, title: 'Evidence on the notice and requests' },
    ),
  ];
}

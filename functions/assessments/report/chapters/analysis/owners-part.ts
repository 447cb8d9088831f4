import { isOpen } from '../../../../../shared/assessments/findings';
import { answerLabels, scoreText } from '../../../../../shared/assessments/labels';
import { openRisksText, type Project, projectsOf } from '../../../../../shared/assessments/projects';
import { highestFirst } from '../../../../../shared/assessments/risk-level';
import { securityRule } from '../../../../../shared/questions/public';
import { formatCalendarDay } from '../../../../../shared/site/calendar';
import { formatCount, pluralize } from '../../../../../shared/text/format';
import { isBlank } from '../../../../../shared/text/typed-text';
import type { Block, Cell } from '../../../../lib/typeset/blocks';
import { bold, cell, labeled, muted, omitEmpty, paragraph, table } from '../../../../lib/typeset/builders';
import { pageCount } from '../../../../lib/typeset/pdf/paginate';
import { questionNumber, type ReportData, riskNumber } from '../../data';
import { oneLine } from '../../format';
import { numberCell, riskChip, subsection } from '../components';
import { chapterNumber } from '../outline';
import { evaluateSupport } from './elements';
import { opinionForOwner } from './opinion';
import { standing } from './standing';

const MAX_PAGES = 4;
/** In points: for the chapter's title, and for Word, which sets the same text a little longer. */
const RESERVED = 250;
const MAX_ROWS = 5;
const FINDINGS_PER_PROJECT = 2;
/** A longer action is left to the plan. */
const MAX_ACTION_CHARACTERS = 400;

function projectRow(project: Project): Cell[] {
  const { number, title, effort, level = 'unrated', owners, dueDate } = project;
  const open = project.findings.filter(isOpen);
  const gravest = open.slice(0, FINDINGS_PER_PROJECT);
  const action = gravest[0]?.action ?? '';
  const [owner, ...others] = owners;
  return [
    numberCell(`${number}`),
    cell(
      bold(title),
      ...gravest.map((each) => paragraph('cell', muted(`${riskNumber(each)}  `), oneLine(each.threat))),
      open.length > gravest.length && muted(`And ${formatCount(open.length - gravest.length, 'more finding')}.`),
      !isBlank(action) && action.length <= MAX_ACTION_CHARACTERS && labeled('To begin', oneLine(action)),
    ),
    cell(riskChip(level), paragraph('small', `Closes ${openRisksText(project)}`)),
    cell(
      owner
        ? `${owner}${others.length > 0 ? ` and ${formatCount(others.length, 'other')}` : ''}`
        : muted('No owner yet'),
      paragraph('small', dueDate ? `Due ${formatCalendarDay(dueDate)}` : 'No due date yet'),
      paragraph('small', effort),
    ),
  ];
}

/** The threats that would be gravest without safeguards. The owner sees these when nothing needs fixing. */
function gravestThreats(data: ReportData, count: number): Block[] {
  const gravest = data.register.toSorted((a, b) => highestFirst(a.inherent.level, b.inherent.level)).slice(0, count);
  if (gravest.length === 0) return [];
  const rows = gravest.map((risk) => {
    const inPlace = risk.safeguards.filter(({ state }) => state === 'in_place').map(({ label }) => label);
    return [
      cell(bold(risk.threat), paragraph('small', risk.names)),
      cell(inPlace.join('; ') || muted('No safeguard is shown.')),
      cell(riskChip(risk.inherent.level)),
      cell(riskChip(risk.residual.level)),
    ];
  });
  return [
    ...subsection(
      'What to keep up',
      `These threats would be the gravest without your safeguards. Section ${chapterNumber(data, 'register')} has them all.`,
    ),
    table({ Threat: 196, 'What guards against it': 184, Without: 60, With: 60 }, rows),
  ];
}

function firstProjects(data: ReportData, projects: Project[], count: number): Block[] {
  if (projects.length === 0) return gravestThreats(data, count);
  const shown = projects.slice(0, count);
  const section = chapterNumber(data, 'plan');
  const text = omitEmpty([
    `The open findings come down to ${formatCount(projects.length, 'project')}.`,
    shown.length > 0 &&
      shown.length < projects.length &&
      `Begin with ${pluralize(shown.length, 'this one', `these ${shown.length}`)}.`,
    `Section ${section} has every step.`,
  ]);
  const columns = { 'No.': 32, 'Project, and why': 278, Risk: 76, 'Who and when': 114 };
  return [
    ...subsection('What to do first', text.join(' ')),
    ...(shown.length > 0 ? [table(columns, shown.map(projectRow))] : []),
  ];
}

function disagreements(data: ReportData, count: number): Block[] {
  const { contradictions, contents, answerTo } = data;
  if (contradictions.length === 0) return [];
  const rows = contradictions
    .slice(0, count)
    .map((reading) => [
      numberCell(questionNumber(data, reading)),
      cell(oneLine(contents.questions.find(({ categoryId }) => categoryId === reading.categoryId)?.text ?? '')),
      cell(answerLabels[answerTo.get(reading.categoryId)?.answer ?? 'unknown']),
      cell(reading.message),
    ]);
  const text = omitEmpty([
    'An investigator would compare the two. A finding stands for each of these: put the fact right, or correct the record.',
    rows.length < contradictions.length &&
      `All ${contradictions.length} are among the findings in section ${chapterNumber(data, 'risks')}.`,
  ]);
  const columns = { 'No.': 36, Question: 196, 'You said': 58, 'Your records say': 210 };
  return [
    ...subsection('Where your answers and your records disagree', text.join(' ')),
    ...(rows.length > 0 ? [table(columns, rows)] : []),
  ];
}

function nextSteps(data: ReportData): Block[] {
  const { assessment, notAssessed, figures } = data;
  const wanting = evaluateSupport(data).filter(({ verdict }) => verdict !== 'met');
  const limits = omitEmpty([
    wanting.length > 0 &&
      `Of the nine elements of a risk analysis, ${formatCount(wanting.length, 'is', 'are')} not met in full; section ${chapterNumber(data, 'elements')} says what is missing.`,
    notAssessed.length > 0 &&
      `Of the Security Rule’s ${securityRule.length} standards and specifications, ${formatCount(notAssessed.length, 'was', 'were')} not assessed (section ${chapterNumber(data, 'coverage')}).`,
    figures.proposedScore !== null &&
      `On the proposed rule, which is not in force and is scored apart, you have ${scoreText(figures.proposedScore)}.`,
  ]);
  const signing = assessment.signed
    ? 'Unless it ends with a signature page, this report awaits an owner’s countersignature. Give it in the portal, under To Do.'
    : 'Once the consultant has signed this report, an owner countersigns it in the portal.';
  return subsection(
    'What happens next',
    `${signing} Keep the report for six years after it is replaced. Review it when you add a system, a location or a vendor, after an incident and, as is customary, each year.`,
    ...omitEmpty([limits.join(' ')]),
  );
}

/** At most four pages. To fit, it shows fewer rows and says so; it never cuts a text. */
export function ownersPart(data: ReportData): Block[] {
  const projects = projectsOf(data.contents, data.findings).filter(({ level }) => level !== undefined);
  const [opening, closing] = [[...standing(data), ...opinionForOwner(data)], nextSteps(data)];
  for (let rows = MAX_ROWS; ; rows--) {
    const blocks = [...opening, ...firstProjects(data, projects, rows), ...disagreements(data, rows), ...closing];
    if (rows === 0 || pageCount(blocks, RESERVED) <= MAX_PAGES) return blocks;
  }
}

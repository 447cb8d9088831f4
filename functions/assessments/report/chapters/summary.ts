import { type Finding, isOpen } from '../../../../shared/assessments/findings';
import { scoreText } from '../../../../shared/assessments/labels';
import { ownerOf } from '../../../../shared/assessments/plan-fields';
import { figuresOf } from '../../../../shared/assessments/scoring';
import { securityRule } from '../../../../shared/questions/public';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { formatCount, pluralize } from '../../../../shared/text/format';
import { isBlank } from '../../../../shared/text/typed-text';
import type { Block, Cell, Paragraph } from '../../../lib/typeset/blocks';
import { bold, cell, muted, omitEmpty, paragraph, plainTable } from '../../../lib/typeset/builders';
import { type ReportData, riskNumber } from '../data';
import { oneLine, shareText } from '../format';
import { barCell, numberCell, riskChip, type Tile, tiles } from './components';
import { evaluateElements } from './elements';
import { chapterNumber } from './outline';

const MAX_CATEGORIES = 12;

function clipped(part: Paragraph, maxLines: number): Paragraph {
  return { ...part, maxLines };
}

function estimatedWidth(character: string): number {
  if (/[MW@%]|[^ -~]/u.test(character)) return 2.4;
  return /[A-Zmw&]/.test(character) ? 1.8 : 1;
}

/** Word has no line limit, so the text is cut by its estimated width. `room` counts lowercase letters. */
function excerpt(typed: string, room: number): string {
  let [kept, left] = ['', room];
  for (const character of oneLine(typed)) {
    left -= estimatedWidth(character);
    if (left < 0) return `${kept.replace(/[,.;:]? \S{0,20}$/u, '')}…`;
    kept += character;
  }
  return kept;
}

function overview({ figures, findings, previous }: ReportData): string {
  const { answeredCount, questionCount, score, openRisks } = figures;
  const open = findings.filter(isOpen).length;
  const before = previous ? figuresOf(previous.contents).score : null;
  if (answeredCount === 0 && findings.length === 0)
    return `No question has been answered${previous ? ' or confirmed' : ''}, so there is no score and nothing can be said of your risks.`;
  return omitEmpty([
    `You answered ${shareText(answeredCount, questionCount, 'question')}.`,
    score === null
      ? 'There is no score, because none of the answers counts toward one.'
      : `Your score is ${scoreText(score)}: the share of the safeguards we scored that you have in place.`,
    score !== null && before !== null && `Last year it was ${scoreText(before)}.`,
    findings.length === 0
      ? 'No risk is recorded, which does not mean that there is none.'
      : `We found ${formatCount(findings.length, 'risk')},`,
    findings.length > 0 && (open === 0 ? 'and none is still open.' : `with ${open} still open.`),
    openRisks.high > 0 && `Start with the ${pluralize(openRisks.high, 'one', `${openRisks.high}`)} rated high.`,
  ]).join(' ');
}

function keyFigures({ figures: { score, openRisks } }: ReportData): Block {
  const { high, medium, low, unrated } = openRisks;
  return tiles(
    omitEmpty<Tile>([
      { figure: scoreText(score), label: 'Overall score', color: 'white', fill: 'brand' },
      { figure: `${high}`, label: 'High risks open', ...(high > 0 && { color: 'bad', fill: 'badWash' }) },
      { figure: `${medium}`, label: 'Medium risks open', ...(medium > 0 && { color: 'warn', fill: 'warnWash' }) },
      { figure: `${low}`, label: 'Low risks open' },
      unrated > 0 && { figure: `${unrated}`, label: 'Unrated, open' },
    ]),
  );
}

function categories({ sections }: ReportData): Block {
  const shown = sections.length > MAX_CATEGORIES ? sections.slice(0, MAX_CATEGORIES - 1) : sections;
  const rows = shown.map(({ category, score, answeredCount, questionCount }): Cell[] => [
    cell(clipped(paragraph('cell', excerpt(category, 36)), 1)),
    barCell(score),
    { ...cell(score === null ? muted(scoreText(score)) : bold(scoreText(score))), align: 'right' },
    { ...cell(muted(`${answeredCount} of ${questionCount} answered`)), align: 'right' },
  ]);
  if (shown.length < sections.length)
    rows.push([cell(muted(`and ${sections.length - shown.length} more`)), cell(), cell(), cell()]);
  return plainTable([160, 166, 60, 114], rows, 'compact');
}

function firstStep(finding: Finding, actionRoom: number): Cell[] {
  const { threat, action, dueDate, level, question } = finding;
  return [
    numberCell(riskNumber(finding)),
    cell(
      clipped(paragraph('cell', question?.proposed && muted('Proposed rule: '), bold(excerpt(threat, 80))), 1),
      clipped(
        paragraph('cell', isBlank(action) ? muted('No action has been chosen.') : excerpt(action, actionRoom)),
        2,
      ),
    ),
    cell(
      riskChip(level),
      clipped(paragraph('small', excerpt(ownerOf(finding), 24) || 'No owner'), 1),
      paragraph('small', dueDate ? `Due ${formatCalendarDay(dueDate)}` : 'No due date'),
    ),
  ];
}

function firstSteps({ findings, sections, figures, isHipaa }: ReportData): Block {
  const open = findings.filter(isOpen);
  if (open.length === 0) {
    const isComplete = figures.answeredCount === figures.questionCount;
    if (isComplete && isHipaa && findings.length === 0)
      return paragraph(
        'body',
        'Ask your consultant to record and rate the threats that remain with your safeguards in place. A risk analysis is not complete without them.',
      );
    return paragraph(
      'body',
      isComplete
        ? 'No risk is open. Keep your safeguards working, and look again when something changes or, as is customary, in a year.'
        : 'Answer the remaining questions. Until then, a risk may have gone unseen.',
    );
  }
  const isCrowded = sections.length > 8;
  const rows = open.slice(0, isCrowded ? 3 : 4).map((each) => firstStep(each, isCrowded ? 140 : 175));
  return plainTable([40, 362, 98], rows, isCrowded ? 'compact' : 'ruled');
}

function caveats(data: ReportData): string {
  const { isHipaa, notAssessed, figures } = data;
  const unmet = isHipaa ? evaluateElements(data).filter(({ verdict }) => verdict !== 'met').length : 0;
  return omitEmpty([
    data.findings.length > 0 && `The whole plan is in section ${chapterNumber(data, 'plan')}.`,
    figures.proposedScore !== null &&
      `On the proposed rule, which is scored apart, you have ${scoreText(figures.proposedScore)}.`,
    unmet > 0 &&
      `Of the nine elements of a risk analysis, ${formatCount(unmet, 'is', 'are')} not shown in full (section ${chapterNumber(data, 'elements')}).`,
    isHipaa &&
      notAssessed.length > 0 &&
      `Of the Security Rule’s ${securityRule.length} standards and specifications, ${formatCount(notAssessed.length, 'was', 'were')} not assessed (section ${chapterNumber(data, 'coverage')}).`,
    !isHipaa && 'This review is not a HIPAA risk analysis.',
  ]).join(' ');
}

/** Every block has a maximum height, so that the summary always fits one page. */
export function summary(data: ReportData): Block[] {
  return [
    paragraph('lead', overview(data)),
    keyFigures(data),
    ...(data.sections.length > 0 ? [paragraph('heading', 'Scores by category'), categories(data)] : []),
    paragraph('heading', 'What to do first'),
    firstSteps(data),
    paragraph('cell', muted(caveats(data))),
  ];
}

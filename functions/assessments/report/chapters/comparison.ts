import { basisOf } from '../../../../shared/assessments/basis';
import {
  compareYears,
  type Comparison,
  type FollowedFinding,
  outcomeLabels,
} from '../../../../shared/assessments/comparison';
import { scoreText } from '../../../../shared/assessments/labels';
import { type Risk, risksOf } from '../../../../shared/assessments/risks';
import type { ScoredContents } from '../../../../shared/assessments/schemas';
import { unfinishedNote } from '../../../../shared/assessments/scoring';
import { formatOfficeDate } from '../../../../shared/site/calendar';
import { pluralize } from '../../../../shared/text/format';
import type { Block, Cell, Span } from '../../../lib/typeset/blocks';
import { bold, cell, labeled, muted, paragraph } from '../../../lib/typeset/builders';
import { questionNumber, type ReportData, riskNumber } from '../data';
import { oneLine } from '../format';
import { levelTable } from './analysis/at-a-glance';
import { answerChip, barCell, numberCell, optionalTable, riskChip, tiles } from './components';

const CATEGORY_COLUMNS = { Category: 150, 'Last year': 60, 'This year': 60, ' ': 130, Change: 100 };
const FOLLOWED_COLUMNS = { 'No.': 40, Threat: 258, Outcome: 120, Level: 82 };
const ADDED_COLUMNS = { 'No.': 40, Threat: 378, Level: 82 };
const CHANGED_COLUMNS = { 'No.': 40, Question: 296, 'Last year': 82, 'This year': 82 };

const RISKS_RULE =
  'Each of last year’s risks is counted once. It is resolved when this year’s confirmed answer no longer shows it, or when its action is done. Otherwise it remains, also if it was accepted. A number beginning with R is the risk’s place in this year’s register.';
const FINDINGS_RULE =
  'The risks below are the findings, and each of last year’s is counted once. It is resolved when this year’s records or confirmed answer no longer show it, or when its action is done. Otherwise it remains, also if it was accepted. A number beginning with R is its place among this year’s findings.';

/** The register's lines by level after safeguards, in both years. */
function registers({ isAnalysis, register }: ReportData, before: ScoredContents): Block[] {
  if (!isAnalysis) return [];
  if (!basisOf(before))
    return [
      paragraph(
        'body',
        'Last year’s assessment rested on its answers alone. This one is also held against the inventory, so a lower score or a new risk need not mean that anything got worse.',
      ),
    ];
  const residual = (risks: Risk[]): Risk['residual'][] => risks.map((each) => each.residual);
  return [
    paragraph('heading', 'The register, after safeguards'),
    levelTable('Year', { 'Last year': residual(risksOf(before)), 'This year': residual(register) }),
  ];
}

function change({ before, now }: Comparison['score'], unfinished?: string): Span {
  if (unfinished) return muted(unfinished);
  if (before === null || now === null) return muted('Not comparable');
  const points = Math.round((now - before) * 10) / 10;
  if (points === 0) return muted('No change');
  const unit = pluralize(points, 'point');
  return points > 0 ? bold(`Up ${points} ${unit}`, 'good') : bold(`Down ${-points} ${unit}`, 'bad');
}

function changedRow(data: ReportData, { question, before, now }: Comparison['changed'][number]): Cell[] {
  return [
    numberCell(questionNumber(data, question)),
    cell(
      question.text,
      before.value && labeled('Last year', before.value),
      now.value && labeled('This year', now.value),
    ),
    cell(answerChip(before)),
    cell(answerChip(now)),
  ];
}

function followedRow(data: ReportData, { before, now, outcome }: FollowedFinding): Cell[] {
  const { threat, level } = now ?? before;
  const asked = before.question ? questionNumber(data, before.question) : '';
  return [numberCell(now ? riskNumber(now) : asked), cell(threat), cell(outcomeLabels[outcome]), cell(riskChip(level))];
}

export function comparison(data: ReportData): Block[] {
  if (!data.previous) return [];
  const { title, signedAt, contents } = data.previous;
  const { score, categories, changed, resolved, added, remaining } = compareYears(contents, data.contents);
  const noteOn = (category?: string): string | undefined =>
    unfinishedNote(data.contents, Boolean(data.assessment.signed), category);
  const categoryRows = categories.map((each) => [
    cell(each.category),
    cell(muted(scoreText(each.before))),
    cell(bold(scoreText(each.now))),
    barCell(each.now),
    cell(change(each, noteOn(each.category))),
  ]);
  const addedRows = added.map((each) => [numberCell(riskNumber(each)), cell(each.threat), cell(riskChip(each.level))]);
  const changedRows = changed.map((each) => changedRow(data, each));
  const followedRows = (findings: FollowedFinding[]): Cell[][] => findings.map((each) => followedRow(data, each));

  return [
    paragraph(
      'body',
      `This assessment follows “${oneLine(title)}”, completed on ${formatOfficeDate(signedAt)}. ${data.isAnalysis ? FINDINGS_RULE : RISKS_RULE}`,
    ),
    tiles([
      { figure: scoreText(score.before), label: 'Score last year' },
      {
        figure: scoreText(score.now),
        label: noteOn() ? 'Score so far' : 'Score this year',
        color: 'white',
        fill: 'brand',
      },
      { figure: `${resolved.length}`, label: pluralize(resolved.length, 'Risk resolved', 'Risks resolved') },
      { figure: `${added.length}`, label: pluralize(added.length, 'New risk') },
      { figure: `${remaining.length}`, label: pluralize(remaining.length, 'Risk remaining', 'Risks remaining') },
    ]),
    ...registers(data, contents),
    ...optionalTable('Scores by category', CATEGORY_COLUMNS, categoryRows, 'compact'),
    ...optionalTable('Risks resolved', FOLLOWED_COLUMNS, followedRows(resolved), 'compact'),
    ...optionalTable('New risks', ADDED_COLUMNS, addedRows, 'compact'),
    ...optionalTable('Risks remaining', FOLLOWED_COLUMNS, followedRows(remaining), 'compact'),
    ...optionalTable('Answers that changed', CHANGED_COLUMNS, changedRows, 'compact'),
  ];
}

import { isAnswered } from '../../../../../shared/assessments/answers';
import type { Finding } from '../../../../../shared/assessments/findings';
import { answerLabels } from '../../../../../shared/assessments/labels';
import type { AskedQuestion } from '../../../../../shared/assessments/schemas';
import { formatCount, pluralize } from '../../../../../shared/text/format';
import type { Block, Cell, Paragraph, Span } from '../../../../lib/typeset/blocks';
import { bold, cell, labeled, omitEmpty, paragraph, table } from '../../../../lib/typeset/builders';
import { questionNumber, type ReportData, riskNumber, systemNames, threatNumber } from '../../data';
import { levelText } from '../../format';
import { numberCell, riskChip } from '../components';
import { chapterNumber } from '../outline';
import { badgesOf, ratingNote } from '../risks';

function answerSpans(
  data: ReportData,
  asked: Pick<Finding, 'answer' | 'isContradicted'> & { question: AskedQuestion },
): Span[] {
  const { question, answer, isContradicted } = asked;
  return omitEmpty([
    bold(`${questionNumber(data, question)}  `),
    {
      text:
        isAnswered(answer) && answer.answer ? `Answered “${answerLabels[answer.answer]}”.` : 'Not answered this year.',
    },
    isContradicted && bold(' The records contradict that.', 'bad'),
  ]);
}

function source(data: ReportData, finding: Finding): Paragraph {
  const { risk, question, answer, reading, isContradicted, isFixed, carried } = finding;
  if (isFixed) return paragraph('small', bold('Fixed. ', 'good'), 'The inventory no longer shows this gap.');
  if (risk) {
    const gap = risk.safeguards.find(({ categoryId, state }) => !categoryId && state !== 'in_place');
    const why = gap
      ? `${gap.state === 'unknown' ? 'The inventory does not say whether this is in place' : 'The inventory does not show this safeguard'}: ${gap.label.toLowerCase()}.`
      : risk.rating
        ? 'The consultant rated it above Low.'
        : 'The answers show no safeguard that brings it to Low.';
    return paragraph('small', bold(`${threatNumber(data, risk)}  `), why);
  }
  if (!question)
    return paragraph('small', carried ? 'From last year, with no question of its own' : 'Added by the consultant');
  return paragraph(
    'small',
    ...answerSpans(data, { question, answer, isContradicted }),
    reading && ` ${reading.message}`,
    question.referenceText && `  ·  ${question.referenceText}`,
  );
}

/** The systems that the consultant linked. The register and the records name their own. */
function linkedSystems(data: ReportData, finding: Finding): Paragraph[] {
  const named = new Set((finding.risk ?? finding.reading)?.systemIds);
  const names = systemNames(data, { ...finding, systemIds: finding.systemIds.filter((id) => !named.has(id)) });
  return omitEmpty([names.length > 0 && labeled('Systems', names.join('; '))]);
}

function row(data: ReportData, finding: Finding): Cell[] {
  const { threat, likelihood, impact, level, risk } = finding;
  return [
    numberCell(riskNumber(finding)),
    cell(
      threat,
      source(data, finding),
      ...(finding.sameGap ?? []).map((each) => paragraph('small', ...answerSpans(data, each))),
      ...linkedSystems(data, finding),
      ...(risk ? [] : ratingNote(finding)),
      badgesOf(finding),
    ),
    cell(levelText(likelihood)),
    cell(levelText(impact)),
    cell(riskChip(level)),
  ];
}

export function findingList(data: ReportData): Block[] {
  const { findings, figures } = data;
  const [register, answers] = [chapterNumber(data, 'register'), chapterNumber(data, 'answers')];
  const unanswered = figures.questionCount - figures.answeredCount;
  const caveat =
    unanswered > 0 && ` With ${formatCount(unanswered, 'question')} unanswered, a gap may have gone unseen.`;
  if (findings.length === 0)
    return [
      paragraph(
        'body',
        `Neither the inventory nor an answer shows a gap. The risks that remain are in section ${register}.`,
        caveat,
      ),
    ];
  return [
    paragraph(
      'body',
      `There ${pluralize(findings.length, 'is', 'are')} ${formatCount(findings.length, 'finding')}, the gravest first. T is a line of the register (section ${register}), and Q a question (section ${answers}).`,
      caveat,
    ),
    table(
      { 'No.': 40, 'Finding, and its source': 284, Likelihood: 66, Impact: 50, Level: 60 },
      findings.map((finding) => row(data, finding)),
      'compact',
    ),
  ];
}

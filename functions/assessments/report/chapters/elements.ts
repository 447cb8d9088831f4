import { countByLevel } from '../../../../shared/assessments/risk-level';
import { isOpen } from '../../../../shared/assessments/findings';
import { securityRule } from '../../../../shared/questions/public';
import { formatOfficeDate } from '../../../../shared/site/calendar';
import { formatCount, pluralize } from '../../../../shared/text/format';
import { isBlank } from '../../../../shared/text/typed-text';
import type { Block } from '../../../lib/typeset/blocks';
import { bold, cell, chip, muted, omitEmpty, type Optional, paragraph, table } from '../../../lib/typeset/builders';
import type { ReportData } from '../data';
import { shareText } from '../format';
import { type ChapterKey, chapterNumber } from './outline';

const lists = new Intl.ListFormat('en-GB');

export const VERDICTS = {
  met: chip('Met', 'good'),
  partly: chip('Partly met', 'warn'),
  unmet: chip('Not met', 'bad'),
  // A first assessment has nothing to review, which is not a failure.
  unshown: chip('Not shown', 'neutral'),
};

interface Element {
  name: string;
  verdict: keyof typeof VERDICTS;
  how: Optional<string>[];
  where: ChapterKey[];
}

/** An element with no record behind it is never met, not even partly. */
export function verdictOf(hasRecord: boolean, isComplete: boolean): Element['verdict'] {
  if (!hasRecord) return 'unmet';
  return isComplete ? 'met' : 'partly';
}

function scopeElement({ scope: { locations, systems, vendors } }: ReportData): Element {
  const hasEntries = locations.length + systems.length + vendors.length > 0;
  const counts = [
    formatCount(locations.length, 'location'),
    formatCount(systems.length, 'system'),
    formatCount(vendors.length, 'vendor'),
  ];
  return {
    name: 'Scope',
    verdict: verdictOf(hasEntries, locations.length > 0 && systems.length > 0),
    how: [
      hasEntries ? `The practice listed ${lists.format(counts)}.` : 'No location, system or vendor is listed.',
      systems.length === 0 && 'An analysis must name every system that holds ePHI.',
      hasEntries && locations.length === 0 && 'The places where ePHI is kept are still to be listed.',
    ],
    where: ['scope'],
  };
}

function collectionElement({ scope: { systems }, answered, answerTo }: ReportData): Element {
  const incomplete = systems.filter(
    (each) => isBlank(each.location) || [each.encrypted, each.backedUp].includes('unknown'),
  );
  const proven = answered.filter(({ categoryId }) => answerTo.get(categoryId)?.evidence.length);
  return {
    name: 'Data collection',
    verdict: verdictOf(
      systems.length + answered.length > 0,
      systems.length > 0 && answered.length > 0 && incomplete.length === 0,
    ),
    how: [
      systems.length === 0 && 'Where ePHI is kept has not been recorded.',
      systems.length > 0 &&
        (incomplete.length === 0
          ? 'For each system, the scope records where it is and whether it is encrypted and backed up.'
          : `For ${incomplete.length} of ${formatCount(systems.length, 'system')}, the place, the encryption or the backup is not known.`),
      answered.length === 0
        ? 'No answer was collected.'
        : `The practice gave ${formatCount(answered.length, 'answer')}, ${proven.length || 'none'} with evidence.`,
    ],
    where: ['scope', 'answers'],
  };
}

function threatElement({ figures: { answeredCount, questionCount }, findings, notAssessed }: ReportData): Element {
  const unanswered = questionCount - answeredCount;
  const own = findings.filter(({ question }) => !question).length;
  return {
    name: 'Threats and vulnerabilities',
    verdict: verdictOf(findings.length > 0, unanswered === 0 && notAssessed.length === 0),
    how: [
      findings.length > 0
        ? `The register names ${formatCount(findings.length, 'threat')}${own > 0 ? `, ${own} added by the consultant` : ''}.`
        : 'The register is empty. An analysis names the threats that can be foreseen, even where safeguards are in place.',
      unanswered > 0 && answeredCount > 0 && `${formatCount(unanswered, 'question is', 'questions are')} unanswered.`,
      unanswered === 0 &&
        notAssessed.length > 0 &&
        'Threats to the parts of the rule that were not assessed are not included.',
    ],
    where: ['risks'],
  };
}

function measuresElement({ figures, answered, answerTo, notAssessed }: ReportData): Element {
  const { answeredCount, questionCount } = figures;
  const given = answered.map(({ categoryId }) => answerTo.get(categoryId)?.answer);
  const unknown = given.filter((answer) => answer === 'unknown').length;
  const hasRecord = given.some((answer) => answer !== 'unknown' && answer !== 'na');
  return {
    name: 'Current security measures',
    verdict: verdictOf(hasRecord, answeredCount === questionCount && notAssessed.length === 0 && unknown === 0),
    how: [
      `The practice answered ${shareText(answeredCount, questionCount, 'question')} on its safeguards.`,
      `The answers reach ${shareText(securityRule.length - notAssessed.length, securityRule.length, 'standard')} and specifications of the Security Rule.`,
      answeredCount > 0 && !hasRecord && 'No answer says whether a safeguard is in place.',
      hasRecord && unknown > 0 && `${formatCount(unknown, 'answer is', 'answers are')} “Don’t know”.`,
    ],
    where: ['coverage', 'answers'],
  };
}

function ratingElements({ findings }: ReportData): Element[] {
  const element = (name: string, rated: number, what: string, more?: string): Element => {
    const where: ChapterKey[] = ['heat', 'risks'];
    if (findings.length === 0)
      return { name, verdict: 'unmet', how: ['The register holds no risk, so nothing is rated.'], where };
    const share =
      rated === findings.length
        ? 'Every risk has'
        : `${rated} of ${formatCount(findings.length, 'risk')} ${pluralize(rated, 'has', 'have')}`;
    return {
      name,
      verdict: verdictOf(rated > 0, rated === findings.length),
      how: [`${share} ${what}.`, rated > 0 && more],
      where,
    };
  };
  const { high, medium, low, unrated } = countByLevel(findings);
  return [
    element(
      'Likelihood',
      findings.filter(({ likelihood }) => likelihood).length,
      'a likelihood of low, medium or high',
    ),
    element('Impact', findings.filter(({ impact }) => impact).length, 'an impact of low, medium or high'),
    element(
      'Level of risk',
      findings.length - unrated,
      'a level from the NIST matrix',
      `High: ${high}. Medium: ${medium}. Low: ${low}.`,
    ),
  ];
}

function documentationElement({ assessment: { signed }, answered, findings }: ReportData): Element {
  const unplanned = findings.filter((each) => isOpen(each) && isBlank(each.action)).length;
  const hasRecord = answered.length + findings.length > 0;
  return {
    name: 'Documentation',
    verdict: verdictOf(hasRecord, signed !== undefined && findings.length > 0 && unplanned === 0),
    how: [
      signed
        ? `This report, signed on ${formatOfficeDate(signed.at)}, is the record. Keep it for six years after it is replaced.`
        : 'This is a draft. The final report will be the record.',
      findings.length === 0 && (hasRecord ? 'It records answers, but no risk.' : 'It records no answer and no risk.'),
      unplanned > 0 && `${formatCount(unplanned, 'open risk has', 'open risks have')} no action.`,
    ],
    where: ['plan', 'answers'],
  };
}

function reviewElement({ previous, figures: { answeredCount, questionCount } }: ReportData): Element {
  return {
    name: 'Periodic review',
    verdict: previous ? verdictOf(answeredCount > 0, answeredCount === questionCount) : 'unshown',
    how: [
      previous
        ? `This assessment follows the one completed on ${formatOfficeDate(previous.signedAt)}, and the practice answered or confirmed ${shareText(answeredCount, questionCount, 'question')}.`
        : 'No earlier assessment is linked to this one, so it cannot show a review.',
      'Review it after an incident or a change of systems, premises or ownership. The rule sets no interval; once a year is customary.',
    ],
    where: [previous ? 'comparison' : 'method'],
  };
}

export function evaluateElements(data: ReportData): Element[] {
  return [
    scopeElement,
    collectionElement,
    threatElement,
    measuresElement,
    ratingElements,
    documentationElement,
    reviewElement,
  ].flatMap((evaluate) => evaluate(data));
}

export const ELEMENTS_INTRODUCTION =
  'The Security Rule requires a risk analysis (45 CFR 164.308(a)(1)(ii)(A)). The Office for Civil Rights (OCR), which enforces the rule, names nine elements of one in its guidance. This table shows how far this assessment’s own records supply each. It is not a finding by OCR.';

export function sectionsText(data: ReportData, where: ChapterKey[]): string {
  return `${pluralize(where.length, 'Section')} ${where.map((key) => chapterNumber(data, key)).join(', ')}`;
}

export function elements(data: ReportData): Block[] {
  const rows = evaluateElements(data).map(({ name, verdict, how, where }, index) => [
    cell(bold(`${index + 1}`, 'brand')),
    cell(bold(name)),
    cell(omitEmpty(how).join(' ')),
    cell(muted(sectionsText(data, where))),
    cell(VERDICTS[verdict]),
  ]);
  return [
    paragraph('body', ELEMENTS_INTRODUCTION),
    table({ 'No.': 32, Element: 92, 'In this assessment': 230, Where: 74, Status: 72 }, rows),
  ];
}

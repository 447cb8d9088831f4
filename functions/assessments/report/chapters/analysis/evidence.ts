import { entryIdsOf } from '../../../../../shared/assessments/basis';
import { isOpen } from '../../../../../shared/assessments/findings';
import { countByLevel, levelsText } from '../../../../../shared/assessments/risk-level';
import { securityRule } from '../../../../../shared/questions/public';
import { isBusinessAssociate, isOnline, isRetired } from '../../../../../shared/scope/public';
import { formatOfficeDate } from '../../../../../shared/site/calendar';
import { formatCount, formatNumber, pluralize } from '../../../../../shared/text/format';
import { isBlank } from '../../../../../shared/text/typed-text';
import type { Optional } from '../../../../lib/typeset/builders';
import type { ReportData } from '../../data';
import { inventoryText, shareText } from '../../format';
import type { ChapterKey } from '../outline';

/** What the records supply of one of OCR's elements, and what they lack. */
export interface Evidence {
  name: string;
  /** What supports the element. Without any, it is not met. */
  supports: Optional<string>[];
  missing: Optional<string>[];
  where: ChapterKey[];
  /** The element is not failed for lack of a record. */
  isOptional?: boolean;
}

function counted(count: number, one: string, many: string): Optional<string> {
  return count > 0 && `${formatCount(count, one, many)}.`;
}

function unanswered({ figures }: ReportData): Optional<string> {
  return counted(figures.questionCount - figures.answeredCount, 'question is unanswered', 'questions are unanswered');
}

function scopeEvidence({ scope, day, register }: ReportData): Evidence {
  const active = scope.systems.filter((each) => !isRetired(each, day));
  return {
    name: 'Scope',
    supports: [register.length > 0 && `The inventory lists ${inventoryText(scope, day)}.`],
    missing: [
      active.length === 0 && 'No system that holds ePHI is listed.',
      scope.locations.length === 0 && 'No location is listed.',
      active.some(isOnline) &&
        !scope.vendors.some(isBusinessAssociate) &&
        'An online service is listed, but no business associate.',
    ],
    where: ['scope'],
  };
}

function collectionEvidence({ scope, day, register, answered, answerTo }: ReportData): Evidence {
  const systems = scope.systems.filter((each) => !isRetired(each, day));
  const placed = systems.filter(({ location }) => !isBlank(location)).length;
  const unknown = new Set(register.flatMap(({ recorded }) => recorded?.unknownIds ?? [])).size;
  const proven = answered.filter(({ categoryId }) => answerTo.get(categoryId)?.evidence.length).length;
  return {
    name: 'Data collection',
    supports: [
      placed > 0 &&
        `The inventory says where ${shareText(placed, systems.length, 'system')} ${pluralize(placed, 'is', 'are')}.`,
      answered.length > 0 &&
        `The practice gave ${formatCount(answered.length, 'answer')}, ${proven || 'none'} with evidence.`,
    ],
    missing: [
      systems.length === 0 && 'Where ePHI is kept is not recorded.',
      counted(systems.length - placed, 'system has no place recorded', 'systems have no place recorded'),
      unknown > 0 &&
        `For ${formatCount(unknown, 'entry', 'entries')}, the inventory does not say whether a safeguard is in place.`,
      answered.length === 0 && 'No answer was collected.',
    ],
    where: ['scope', 'answers'],
  };
}

function threatEvidence(data: ReportData): Evidence {
  const { register, findings, notAssessed } = data;
  const threats = new Set(register.map(({ threat }) => threat)).size;
  const entries = new Set(register.flatMap(entryIdsOf)).size;
  return {
    name: 'Threats and vulnerabilities',
    supports: [
      register.length > 0 &&
        `The register pairs ${formatCount(threats, 'kind of threat', 'kinds of threat')} with ${formatCount(entries, 'entry', 'entries')} of the inventory, in ${formatCount(register.length, 'line')}.`,
      counted(findings.length, 'finding names a vulnerability', 'findings name vulnerabilities'),
    ],
    missing: [
      register.length === 0 && 'The register is empty.',
      unanswered(data),
      notAssessed.length > 0 && 'Vulnerabilities in the parts of the rule that were not assessed are not included.',
    ],
    where: ['register', 'risks'],
  };
}

function measuresEvidence(data: ReportData): Evidence {
  const { register, answered, answerTo, notAssessed, contradictions } = data;
  const safeguards = register.flatMap((risk) => risk.safeguards);
  const known = safeguards.filter(({ state }) => state !== 'unknown').length;
  const given = answered.map(({ categoryId }) => answerTo.get(categoryId)?.answer);
  const assessed = securityRule.length - notAssessed.length;
  return {
    name: 'Current security measures',
    supports: [
      known > 0 && `The register gives the state of ${shareText(known, safeguards.length, 'safeguard')} on its lines.`,
      given.some((answer) => answer !== 'unknown' && answer !== 'na') &&
        `The assessment accounts for ${shareText(assessed, securityRule.length, 'standard')} and specifications of the Security Rule.`,
    ],
    missing: [
      counted(safeguards.length - known, 'safeguard’s state is not known', 'safeguards’ states are not known'),
      unanswered(data),
      counted(
        given.filter((answer) => answer === 'unknown').length,
        'answer is “Don’t know”',
        'answers are “Don’t know”',
      ),
      counted(contradictions.length, 'answer disagrees with the records', 'answers disagree with the records'),
      notAssessed.length > 0 &&
        `${formatNumber(notAssessed.length)} of the standards and specifications went unassessed.`,
    ],
    where: ['register', 'coverage', 'answers'],
  };
}

function ratingEvidence({ register, findings }: ReportData): Evidence[] {
  const evidence = (name: string, what: string, lacking: number, more?: string): Evidence => ({
    name,
    supports: [
      register.length > 0 && `Every line of the register has ${what}, before and after safeguards.`,
      findings.length > lacking &&
        `${lacking > 0 ? `${findings.length - lacking} of the findings have` : 'Every finding has'} one.`,
      register.length > 0 && more,
    ],
    missing: [
      register.length === 0 && 'The register is empty.',
      counted(lacking, 'finding has none', 'findings have none'),
    ],
    where: ['heat', 'register'],
  });
  const after = `After safeguards, the lines are ${levelsText(register.map(({ residual }) => residual))}.`;
  return [
    evidence('Likelihood', 'a likelihood', findings.filter(({ likelihood }) => !likelihood).length),
    evidence('Impact', 'an impact', findings.filter(({ impact }) => !impact).length),
    evidence('Level of risk', 'a level', countByLevel(findings).unrated, after),
  ];
}

function documentationEvidence({ assessment: { signed }, register, findings }: ReportData): Evidence {
  const unplanned = findings.filter((each) => isOpen(each) && isBlank(each.action)).length;
  return {
    name: 'Documentation',
    supports: [
      signed && register.length > 0 && `This report, signed on ${formatOfficeDate(signed.at)}, is the record.`,
    ],
    missing: [
      !signed && 'This is a draft. The signed report will be the record.',
      register.length === 0 && 'The register is empty.',
      counted(unplanned, 'open finding has no action', 'open findings have no action'),
    ],
    where: ['register', 'plan', 'answers'],
  };
}

function reviewEvidence(data: ReportData): Evidence {
  const {
    previous,
    figures: { answeredCount, questionCount },
  } = data;
  return {
    name: 'Periodic review',
    supports: [
      previous &&
        answeredCount > 0 &&
        `This analysis follows the assessment of ${formatOfficeDate(previous.signedAt)}. The practice answered or confirmed ${shareText(answeredCount, questionCount, 'question')}.`,
    ],
    missing: [
      previous ? unanswered(data) : 'An earlier assessment, linked to this one. Next year’s can show a review.',
    ],
    where: [previous ? 'comparison' : 'method'],
    isOptional: !previous,
  };
}

/** In OCR's order. */
export function evidenceOf(data: ReportData): Evidence[] {
  return [
    scopeEvidence,
    collectionEvidence,
    threatEvidence,
    measuresEvidence,
    ratingEvidence,
    documentationEvidence,
    reviewEvidence,
  ].flatMap((gather) => gather(data));
}

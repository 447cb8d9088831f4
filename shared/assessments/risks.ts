import { RECORDED_SAFEGUARDS } from '../scope/public';
import { basisOf, entryIdsOf, type Line } from './basis';
import { covers } from './claims';
import type { RiskLevel, SafeguardState } from './labels';
import { higherOf, highestFirst, type Level, oneStepLower, riskLevel } from './risk-level';
import type { FindingRecord, RiskRating, ScoredContents } from './schemas';
import { recordsById, type Standing, standingsOf } from './standing';

type Dimension = 'likelihood' | 'impact';
type Levels = Record<Dimension, Level>;

export type ChosenLevels = Pick<RiskRating, Dimension | 'inherentLikelihood' | 'inherentImpact'>;

export interface RiskSafeguard {
  label: string;
  lowers: Dimension;
  state: SafeguardState;
  /** The question that it is read from. Without one, it is read from the inventory. */
  categoryId?: string;
  /** The safeguard that this answer vouches for, because the inventory does not record it. */
  standsFor?: Line['asked'][number]['standsFor'];
}

/** A line of the asset-and-threat register, rated. */
export interface Risk extends Omit<Line, Dimension | 'asked'> {
  safeguards: RiskSafeguard[];
  inherent: Levels & { level: RiskLevel };
  residual: Levels & { level: RiskLevel };
  /** The catalogue's ratings, and the residual ones that follow from `inherent`, apart from the consultant's changes. */
  workedOut: { inherent: Levels; residual: Levels };
  rating: RiskRating | undefined;
  /** Entries have joined the line since the consultant rated it, so that rating can only raise its level. */
  isRatingOutdated: boolean;
  needsAction: boolean;
}

/** Undefined for a safeguard that does not apply. An answer that the records contradict counts for nothing. */
function stateOf(standing: Standing | undefined): SafeguardState | undefined {
  const answer = standing?.answer?.answer;
  if (standing?.isContradicted || answer === 'no' || answer === 'partly') return 'missing';
  if (answer === 'na' || standing?.kind === 'ruled_out') return undefined;
  return answer === 'yes' ? 'in_place' : 'unknown';
}

function safeguardsOf(line: Line, standings: Map<string, Standing>): RiskSafeguard[] {
  const fromAnswers = line.asked.flatMap((each): RiskSafeguard[] => {
    // If the answer `standsFor` a safeguard, a listed entry needs that, so Not applicable counts as unknown.
    const state = stateOf(standings.get(each.categoryId)) ?? (each.standsFor && 'unknown');
    return state ? [{ ...each, state }] : [];
  });
  if (!line.recorded) return fromAnswers;
  const { safeguard, lowers, isInPlace, unknownIds } = line.recorded;
  const isUnknown = unknownIds.length > 0 && unknownIds.length === entryIdsOf(line).length;
  const state = isInPlace ? 'in_place' : isUnknown ? 'unknown' : 'missing';
  return [{ label: RECORDED_SAFEGUARDS[safeguard].label, lowers, state }, ...fromAnswers];
}

/** All of the safeguards bring a level to Low, and at least half of them lower it by a step. */
function lowered(level: Level, safeguards: RiskSafeguard[]): Level {
  const inPlace = safeguards.filter(({ state }) => state === 'in_place').length;
  if (inPlace === 0 || inPlace < safeguards.length / 2) return level;
  return inPlace === safeguards.length ? 'low' : oneStepLower(level);
}

function byDimension(levelOf: (dimension: Dimension) => Level): Levels {
  return { likelihood: levelOf('likelihood'), impact: levelOf('impact') };
}

/** Whether a safeguard from the inventory, or one that an answer `standsFor`, is missing. No other makes up for it. */
export function lacksFirstSafeguard({ safeguards }: Pick<Risk, 'safeguards'>): boolean {
  return safeguards.some(({ categoryId, standsFor, state }) => (!categoryId || standsFor) && state !== 'in_place');
}

/** A line's ratings, given the catalogue's and the consultant's. An outdated rating can only raise them. */
export function ratingsOf(
  { safeguards, isRatingOutdated }: Pick<Risk, 'safeguards' | 'isRatingOutdated'>,
  catalogue: Levels,
  rating: ChosenLevels | undefined,
): Pick<Risk, 'inherent' | 'residual' | 'workedOut'> {
  const rated = (workedOut: Level, chosen: Level | '' = ''): Level =>
    chosen === '' ? workedOut : isRatingOutdated ? higherOf(workedOut, chosen) : chosen;
  const inherent = {
    likelihood: rated(catalogue.likelihood, rating?.inherentLikelihood),
    impact: rated(catalogue.impact, rating?.inherentImpact),
  };
  const counted = lacksFirstSafeguard({ safeguards }) ? [] : safeguards;
  const remaining = byDimension((each) =>
    lowered(
      inherent[each],
      counted.filter(({ lowers }) => lowers === each),
    ),
  );
  const residual = byDimension((each) => rated(remaining[each], rating?.[each]));
  return {
    inherent: { ...inherent, level: riskLevel(inherent) },
    residual: { ...residual, level: riskLevel(residual) },
    workedOut: { inherent: catalogue, residual: remaining },
  };
}

/** Whether each of a line's questions has a Yes or a Not applicable, so that none of them opens a finding. */
function isWaivedByAnswers({ asked }: Line, standings: Map<string, Standing>): boolean {
  return asked.every(({ categoryId }) => (stateOf(standings.get(categoryId)) ?? 'in_place') === 'in_place');
}

function toRisk(line: Line, standings: Map<string, Standing>, record: FindingRecord | undefined): Risk {
  const rating = record?.riskRating;
  const { likelihood, impact, asked: _asked, ...rest } = line;
  const isRatingOutdated = rating !== undefined && !covers(rating, entryIdsOf(line));
  const unrated = { ...rest, safeguards: safeguardsOf(line, standings), rating, isRatingOutdated };
  const ratings = ratingsOf(unrated, { likelihood, impact }, rating);
  // If a No leaves the risk high, that answer has its own finding, so the line needs none.
  const hasNoOtherFinding = rating !== undefined || record?.carried === true || isWaivedByAnswers(line, standings);
  const needsAction = line.recorded?.isInPlace === false || (hasNoOtherFinding && ratings.residual.level !== 'low');
  return { ...unrated, ...ratings, needsAction };
}

/** Every line of the basis, also those without members. */
export function rateLines(contents: ScoredContents, standings = standingsOf(contents)): Risk[] {
  const records = recordsById(contents);
  return (basisOf(contents)?.lines ?? []).map((line) => toRisk(line, standings, records.get(line.id)));
}

/** The asset-and-threat register: the highest residual level first, and within a level in the catalogue's order. */
export function risksOf(contents: ScoredContents): Risk[] {
  return rateLines(contents)
    .filter((risk) => entryIdsOf(risk).length > 0)
    .sort((a, b) => highestFirst(a.residual.level, b.residual.level));
}

/** The threat with its members, as a finding or a list names it. */
export function riskTitle({ threat, names, group }: Pick<Line, 'threat' | 'names' | 'group'>): string {
  return `${threat}: ${names || group}`;
}

export const OUTDATED_RATING =
  'More entries have joined this line since it was rated, so that rating can raise the risk but no longer lower it.';

/** "It was worked out as low likelihood after safeguards." It names each rating in which the consultant's prevails. */
export function ratingChangesText(risk: Risk): string {
  const changes = (['inherent', 'residual'] as const).flatMap((stage) =>
    (['likelihood', 'impact'] as const)
      .filter((each) => risk[stage][each] !== risk.workedOut[stage][each])
      .map((each) => `${risk.workedOut[stage][each]} ${each} ${stage === 'inherent' ? 'before' : 'after'} safeguards`),
  );
  return changes.length > 0 ? `It was worked out as ${changes.join(', ')}.` : '';
}

import { keysOf } from '../api/keys-of';
import { addDays } from '../site/calendar';
import { basisOf, type ProjectOutline } from './basis';
import { type Finding, findingsOf, isOpen } from './findings';
import { riskLabels, type RiskLevel } from './labels';
import { ownerOf } from './plan-fields';
import { countByLevel } from './risk-level';
import type { ScoredContents } from './schemas';

/** The findings that one piece of work closes. Its owners and its date are those of their plans. */
export interface Project extends Omit<ProjectOutline, 'categoryIds'> {
  /** Its place in the plan, from 1. */
  number: number;
  findings: Finding[];
  /** The open risk that it removes. */
  openRisks: Record<RiskLevel, number>;
  /** The level of the gravest open finding. Undefined when none is open. */
  level: RiskLevel | undefined;
  /** The owners of the open findings, or of all once none is open. */
  owners: string[];
  /** The first date by which work on it is due. */
  dueDate: string | null;
  /** The findings that the practice has to work on, and that lack an owner or a date. */
  unplanned: Finding[];
}

export const PROJECT_ORDER =
  'The project that closes the most open High risks comes first. Medium risks decide a tie, and then Low ones.';

/** The firm's advice. These periods are in no rule. */
const SUGGESTED_DAYS: Record<RiskLevel, number> = { high: 30, medium: 90, low: 180, unrated: 90 };

/** Whether a finding waits for the practice. One that is done can still be open, until it is verified. */
export function needsWork(finding: Finding): boolean {
  return isOpen(finding) && !finding.awaitsVerification;
}

export function firstDueDate(findings: Finding[]): string | null {
  return findings.flatMap(({ dueDate }) => dueDate ?? []).sort()[0] ?? null;
}

function toProject({ categoryIds: _categoryIds, ...outline }: ProjectOutline, findings: Finding[]): Project {
  const open = findings.filter(isOpen);
  const work = findings.filter(needsWork);
  return {
    ...outline,
    number: 0,
    findings,
    openRisks: countByLevel(open),
    level: open[0]?.level,
    owners: [...new Set((open.length > 0 ? open : findings).map(ownerOf))].filter(Boolean),
    dueDate: firstDueDate(work),
    unplanned: work.filter((each) => !ownerOf(each) || !each.dueDate),
  };
}

/** Compares level by level and adds nothing up, so that no number of Low risks outweighs a High one. */
function mostRiskFirst(a: Project, b: Project): number {
  const level = keysOf(riskLabels).find((each) => a.openRisks[each] !== b.openRisks[each]);
  return level ? b.openRisks[level] - a.openRisks[level] : 0;
}

/** The projects that have any finding, in `PROJECT_ORDER`. An assessment without a basis has none. */
export function projectsOf(contents: ScoredContents, findings = findingsOf(contents)): Project[] {
  return (basisOf(contents)?.projects ?? [])
    .map((outline) =>
      toProject(
        outline,
        findings.filter(({ projectId }) => projectId === outline.id),
      ),
    )
    .filter((project) => project.findings.length > 0)
    .sort(mostRiskFirst)
    .map((project, index) => ({ ...project, number: index + 1 }));
}

/** What to offer for a project's unplanned findings. It is no record until someone saves it. */
export function suggestionFor(project: Project, day: string): { owner: string; dueDate: string } {
  return {
    owner: project.usualOwner,
    dueDate: addDays(day, SUGGESTED_DAYS[project.unplanned[0]?.level ?? project.level ?? 'low']),
  };
}

/** "2 High, 5 Medium", or an empty text if nothing is open. */
export function openRisksText({ openRisks }: Pick<Project, 'openRisks'>): string {
  return keysOf(riskLabels)
    .filter((level) => openRisks[level] > 0)
    .map((level) => `${openRisks[level]} ${riskLabels[level]}`)
    .join(', ');
}

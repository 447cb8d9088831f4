import { basisOf, entryIdsOf, type Reading } from '../../shared/assessments/basis';
import { covers } from '../../shared/assessments/claims';
import { type Finding, findingsOf, findingWith, isDone } from '../../shared/assessments/findings';
import { type Standing, standingsOf } from '../../shared/assessments/standing';
import type { Contents } from '../../shared/assessments/schemas';
import type { SafeguardState } from '../../shared/policies/public';
import type { Table } from '../lib/store/table';
import { starterId } from '../questions/public';
import { needsBasis, toBasis } from './analysis/basis';
import type { Facts } from './analysis/conditions';
import { readingsOf } from './analysis/readings';
import { rules } from './analysis/rules';
import { listItems, toContents } from './contents';
import { type AssessmentRecord, listAssessmentRecords } from './records';
import { followsFacts, readSignedBasis } from './signed-scope';

/** Staff and duties are left out: one late lesson or review would otherwise redraft a policy, and then again when it is done. */
type LastingFacts = Pick<Facts, 'scope' | 'profile' | 'day'>;

interface Analysis {
  standings: Map<string, Standing>;
  findings: Finding[];
}

/** The states in which the risk catalogue expects hurricanes. */
export const hurricaneStates = rules.threats.flatMap(({ key, members }) =>
  key === 'hurricane' && members.of === 'locations' ? (members.states ?? []) : [],
);

const aboutManual = new Set(rules.readings.flatMap((rule) => ('policies' in rule ? starterId(rule.question) : [])));

/** What the manual says must not depend on the manual, or approving it could propose a new draft. */
function withoutManual({ basis, ...contents }: Contents): Contents {
  const stays = ({ categoryId, answer }: Reading): boolean => answer === 'na' || !aboutManual.has(categoryId);
  return { ...contents, basis: basis && { ...basis, readings: basis.readings.filter(stays) } };
}

/** Like `readContents`, but an unsigned assessment is held against these facts alone. */
async function readLastingContents(table: Table, record: AssessmentRecord, facts: LastingFacts): Promise<Contents> {
  const contents = toContents(record, await listItems(table, record.id));
  if (!needsBasis(contents.questions)) return contents;
  return { ...contents, basis: followsFacts(record) ? toBasis(facts) : await readSignedBasis(table, record) };
}

/** The newest first, back to the last that was signed with any answer. */
async function readAnalyses(table: Table, practiceId: string, facts: LastingFacts): Promise<Analysis[]> {
  const analyses: Analysis[] = [];
  for (const record of await listAssessmentRecords(table, [practiceId])) {
    if (record.stage === 'withdrawn' || record.earlier) continue;
    const contents = withoutManual(await readLastingContents(table, record, facts));
    if (!basisOf(contents) && !contents.questions.some(({ assessmentType }) => assessmentType === 'HIPAA')) continue;
    const standings = standingsOf(contents);
    analyses.push({ standings, findings: findingsOf(contents) });
    if (record.signing && [...standings.values()].some(({ answer }) => answer)) break;
  }
  return analyses;
}

/** A missing safeguard, with its project if a plan has one. Its link names no assessment, so it lasts over the years. */
function notInPlace(key: string, analyses: Analysis[], reason?: string): SafeguardState {
  const own = analyses.map(({ findings }) => findingWith(starterId(key), findings)).find(Boolean);
  const project = rules.projects.find((each) =>
    own?.projectId ? each.key === own.projectId : each.questions.includes(key),
  );
  const isPlanned =
    own ?? (project && analyses.some(({ findings }) => findings.some(({ projectId }) => projectId === project.key)));
  if (!isPlanned) return { isInPlace: false, reason };
  const address = `/assessments?tab=plan${project ? `#${project.key}` : ''}`;
  return { isInPlace: false, reason, project: { title: project?.title ?? 'Risk management plan', address } };
}

function stateOf(key: string, readings: Reading[], analyses: Analysis[]): SafeguardState | undefined {
  const categoryId = starterId(key);
  const answeredAt = analyses.findIndex(({ standings }) => standings.get(categoryId)?.answer);
  const standing = analyses[answeredAt]?.standings.get(categoryId);
  const answer = standing?.answer?.answer;
  const findings = analyses.map((each) => findingWith(categoryId, each.findings));
  const isDenied = answer === 'no' || answer === 'partly';
  // A rollover carries the finding on, so it can be fixed in a later assessment than the one that has the answer.
  const isFixed = findings.slice(0, answeredAt + 1).some((finding) => finding && isDone(finding));

  const reading = readings.find((each) => each.categoryId === categoryId && each.answer !== 'na');
  // A No can be about something unlisted, so if it contradicts the inventory, the policy claims neither.
  if (reading?.answer === 'yes') return isDenied && !isFixed ? undefined : { isInPlace: true };
  // A gap in today's inventory outranks any answer, unless the consultant has recorded why both are true.
  if (reading && !(standing?.explanation && covers(standing.explanation, entryIdsOf(reading))))
    return notInPlace(key, analyses, reading.message);

  if (answer === 'yes') return standing?.isContradicted ? undefined : { isInPlace: true };
  if (!isDenied) return undefined;
  return isFixed ? { isInPlace: true } : notInPlace(key, analyses);
}

/** What the inventory, the answers and the plan show of the safeguard that a starter question asks about. */
export async function readSafeguards(
  table: Table,
  practiceId: string,
  facts: LastingFacts,
): Promise<(key: string) => SafeguardState | undefined> {
  const analyses = await readAnalyses(table, practiceId, facts);
  const readings = readingsOf(rules.readings, facts);
  return (key) => stateOf(key, readings, analyses);
}

import { type Finding, findingsOf } from '../../shared/assessments/findings';
import type { Contents, FindingRecord } from '../../shared/assessments/schemas';
import { compareText } from '../../shared/text/format';
import type { Cutoff } from '../lib/cutoff';
import { groupBy } from '../lib/lists';
import type { Table } from '../lib/store/table';
import { listItemsOfKind } from './contents';
import { changedAt, listEarlierPlans, listRiskVersions, type RiskVersion } from './history';
import type { AssessmentRecord } from './records';

export interface FindingsAsOf {
  /** The findings as they stood at the cutoff. */
  findings: Finding[];
  /** Those that have changed since, as they are now. One that was removed is as it stood at the cutoff. */
  findingsSince: (Finding & { changedAt: string; isRemoved?: true })[];
}

/** Every plan that a finding has had, the oldest first. A rollover continues them in next year's assessment. */
async function readPlans(
  table: Table,
  record: AssessmentRecord,
  successors: AssessmentRecord[],
): Promise<Map<string, FindingRecord[]>> {
  async function madeIn(each: AssessmentRecord): Promise<FindingRecord[]> {
    const present = (await listItemsOfKind(table, each.id, 'finding')).flatMap(({ part }) => part ?? []);
    const all = [...present, ...(await listEarlierPlans(table, each))];
    return all.filter(({ plan }) => plan && (each === record || plan.by.at > each.assigned.at));
  }
  const plans = (await Promise.all([record, ...successors].map(madeIn))).flat();
  plans.sort((a, b) => compareText(a.plan?.by.at ?? '', b.plan?.by.at ?? ''));
  const isOwn = new Set(record.ownFindingIds);
  return groupBy(plans, ({ id, carriedFrom }) => (isOwn.has(id) ? id : (carriedFrom ?? id)));
}

/** A signed assessment's findings at the cutoff. Only their plans can have changed. */
function signedAsOf(
  contents: Contents,
  plans: Map<string, FindingRecord[]>,
  { isByThen, isToday }: Cutoff,
): FindingsAsOf {
  const stored = new Map(contents.findingRecords.map((each) => [each.id, each]));
  function findingsAt(counts: Cutoff['isByThen']): Finding[] {
    const findingRecords = [...new Set([...stored.keys(), ...plans.keys()])].map((id): FindingRecord => {
      const planned = plans.get(id)?.findLast(({ plan }) => plan && counts(plan.by.at));
      return { id, version: 0, isOwn: false, carried: false, ...stored.get(id), plan: planned?.plan };
    });
    return findingsOf({ ...contents, findingRecords });
  }
  const present = isToday ? [] : findingsAt(() => true);
  return {
    findings: findingsAt(isByThen),
    findingsSince: present.flatMap((each) =>
      each.plannedBy && !isByThen(each.plannedBy.at) ? { ...each, changedAt: each.plannedBy.at } : [],
    ),
  };
}

/** The risks of an assessment that was made elsewhere can be added, rated and removed at any time. */
function earlierAsOf(contents: Contents, versions: RiskVersion[], { isByThen }: Cutoff): FindingsAsOf {
  const present = new Map(contents.findingRecords.map((each) => [each.id, each]));
  const replaced = groupBy(
    versions.filter(({ replacedAt }) => !isByThen(replacedAt)),
    ({ finding }) => finding.id,
  );
  const findingRecords = [...new Set([...present.keys(), ...replaced.keys()])]
    .sort(compareText)
    .flatMap((id) => replaced.get(id)?.[0]?.finding ?? present.get(id) ?? [])
    // Release 0.1.0 kept no versions, so either stamp counts as showing that the risk was listed.
    .filter(({ rating, plan }) => [rating, plan].some((part) => part && isByThen(part.by.at)));
  const findings = findingsOf({ ...contents, findingRecords });
  const changed = findingsOf(contents).flatMap((each) => {
    const record = present.get(each.id);
    return record && !isByThen(changedAt(record)) ? { ...each, changedAt: changedAt(record) } : [];
  });
  const removed = findings.flatMap((each) => {
    const last = !present.has(each.id) && replaced.get(each.id)?.at(-1);
    return last ? { ...each, changedAt: last.replacedAt, isRemoved: true as const } : [];
  });
  return { findings, findingsSince: [...changed, ...removed] };
}

/** Gives a function, so that the assessment's contents can be read at the same time. */
export async function readFindingsAsOf(
  table: Table,
  record: AssessmentRecord,
  successors: AssessmentRecord[],
  cutoff: Cutoff,
): Promise<(contents: Contents) => FindingsAsOf> {
  if (record.earlier) {
    const versions = cutoff.isToday ? [] : await listRiskVersions(table, record);
    return (contents) => earlierAsOf(contents, versions, cutoff);
  }
  const plans = await readPlans(table, record, successors);
  return (contents) => signedAsOf(contents, plans, cutoff);
}

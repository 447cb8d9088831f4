import { basisOf } from '../../shared/assessments/basis';
import { type Finding, findingsOf } from '../../shared/assessments/findings';
import { firstDueDate, needsWork, type Project, projectsOf } from '../../shared/assessments/projects';
import type { ScoredContents } from '../../shared/assessments/schemas';
import { formatCount } from '../../shared/text/format';
import { truncate } from '../../shared/text/typed-text';
import { groupBy } from '../lib/lists';
import type { NewTask } from '../lib/tasks/sources';

export function planAddress(assessmentId: string): string {
  return `/assessments?id=${assessmentId}&tab=plan`;
}

function findingTask(assessmentId: string, { id, threat, owner, action, dueDate, assignee }: Finding): NewTask {
  return {
    kind: 'remediation',
    id: `${assessmentId}/${id}`,
    title: `Fix: ${truncate(threat, 200)}`,
    detail: [owner, truncate(action, 200)].filter(Boolean).join(': '),
    dueDate,
    assignee,
    address: `${planAddress(assessmentId)}#${id}`,
  };
}

/** One task for the project, or one for each person's part of it, so that it reaches them. */
function projectTasks(assessmentId: string, project: Project): NewTask[] {
  const parts = groupBy(project.findings.filter(needsWork), ({ assignee }) => assignee?.sub ?? '');
  return [...parts].flatMap(([sub, findings]): NewTask[] => {
    const [first] = findings;
    if (!first) return [];
    const owners = [...new Set(findings.map(({ owner }) => owner))].filter(Boolean).join(', ');
    const risks = findings.length === 1 ? first.threat : formatCount(findings.length, 'open risk');
    const detail = [truncate(owners, 200), truncate(risks, 200)].filter(Boolean).join(': ');
    return [
      {
        kind: 'remediation',
        id: [assessmentId, project.id, sub].filter(Boolean).join('/'),
        title: project.title,
        detail: findings.some(({ sentBack }) => sentBack) ? `Sent back for another look. ${detail}` : detail,
        dueDate: firstDueDate(findings),
        assignee: first.assignee,
        // A contributor's page shows no projects, so their link goes to a finding.
        address: `${planAddress(assessmentId)}#${sub ? first.id : project.id}`,
      },
    ];
  });
}

/** The work that is left in a plan: by project in a risk analysis, and otherwise by finding. */
export function planTasks(assessmentId: string, contents: ScoredContents, findings = findingsOf(contents)): NewTask[] {
  if (basisOf(contents))
    return projectsOf(contents, findings).flatMap((project) => projectTasks(assessmentId, project));
  return findings.filter(needsWork).map((finding) => findingTask(assessmentId, finding));
}

import type { Assignee } from '../../shared/access/assignee';
import { standingsOf } from '../../shared/assessments/standing';
import { findingsOf } from '../../shared/assessments/findings';
import { needsWork } from '../../shared/assessments/projects';
import type { Contents } from '../../shared/assessments/schemas';

export interface Share {
  assignee: Assignee;
  questionCount: number;
  answeredCount: number;
  taskCount: number;
  openTaskCount: number;
}

export function sharesOf(
  contents: Contents,
  standings = standingsOf(contents),
  findings = findingsOf(contents),
): Share[] {
  const shares = new Map<string, Share>();
  function shareOf(assignee: Assignee): Share {
    const empty = { assignee, questionCount: 0, answeredCount: 0, taskCount: 0, openTaskCount: 0 };
    const share = shares.get(assignee.sub) ?? empty;
    shares.set(assignee.sub, share);
    return share;
  }
  for (const { categoryId, assignee } of contents.given) {
    const { kind, answer } = standings.get(categoryId) ?? {};
    if (kind !== 'ruled_out') shareOf(assignee).questionCount++;
    if (answer) shareOf(assignee).answeredCount++;
  }
  for (const { assignee, ...finding } of findings) {
    if (assignee) shareOf(assignee).taskCount++;
    if (assignee && needsWork(finding)) shareOf(assignee).openTaskCount++;
  }
  return [...shares.values()];
}

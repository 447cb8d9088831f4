import { getItem, listItemsOfKind } from '../../../functions/assessments/contents';
import { assessmentKey, type AssessmentRecord } from '../../../functions/assessments/records';
import { trackContents } from '../../../functions/assessments/track-contents';
import { type DutyItem, dutyKey } from '../../../functions/duties/items';
import { type GivenItem, givenKey } from '../../../functions/incidents/action-assignees';
import { type UserRecord, USERS } from '../../../functions/lib/access/directory';
import type { StoredAuditRecord } from '../../../functions/lib/audit/records';
import { trackFactWrites } from '../../../functions/lib/store/fact-writes';
import type { Table } from '../../../functions/lib/store/table';
import { type RequestItem, requestKey } from '../../../functions/requests/items';
import { trackRequests } from '../../../functions/requests/pointers';
import type { Assignee } from '../../../shared/access/assignee';
import { can } from '../../../shared/access/permissions';
import type { Operator } from '../operator';
import { isAction } from './access-history';
import type { Report } from './report';

/** Work that someone has in the restored table, and may have lost since. */
interface DoubtfulWork {
  assignee: Assignee | undefined;
  takeBack: () => Promise<unknown>;
}

/** What a record may have taken from someone. One of an assessment does not say which questions, or what of a task. */
async function findDoubtfulWork(table: Table, change: StoredAuditRecord): Promise<DoubtfulWork[]> {
  const { action, practice = '', targets: [id, findingId] = [] } = change;
  if (!id) return [];
  if (isAction(action, 'requests.give', 'requests.give.take-back')) {
    const request = await table.get<RequestItem>(requestKey(practice, id));
    if (!request) return [];
    const taken = { assignee: undefined, version: request.version + 1 };
    return [{ assignee: request.assignee, takeBack: () => trackRequests(table, practice).patch(request, taken) }];
  }
  if (isAction(action, 'duties.give', 'duties.give.take-back')) {
    const duty = await table.get<DutyItem>(dutyKey(practice, id));
    if (!duty) return [];
    return [
      {
        assignee: duty.assignee,
        takeBack: () => trackFactWrites(table, practice).patch(duty, { assignee: undefined }),
      },
    ];
  }
  if (isAction(action, 'corrections.give', 'corrections.give.take-back')) {
    const given = await table.get<GivenItem>(givenKey(practice, id));
    if (!given) return [];
    const tracked = trackFactWrites(table, practice);
    return [{ assignee: given.assignee, takeBack: () => tracked.patch(given, { assignee: undefined }) }];
  }
  if (!isAction(action, 'assessments.give', 'assessments.plan')) return [];
  const record = await table.get<AssessmentRecord>(assessmentKey(id));
  if (!record || record.stage === 'withdrawn') return [];
  const tracked = trackContents(table, record);
  if (isAction(action, 'assessments.give'))
    return (await listItemsOfKind(table, id, 'given')).map((item) => ({
      assignee: item.part?.assignee,
      takeBack: () => tracked.patch(item, { part: undefined }),
    }));
  const item = await getItem(table, record, 'finding', findingId ?? '');
  if (!item.part?.plan) return [];
  const part = { ...item.part, version: item.part.version + 1, plan: { ...item.part.plan, assignee: undefined } };
  return [{ assignee: item.part.plan.assignee, takeBack: () => tracked.patch(item, { part }) }];
}

/** A contributor sees whatever they were given, so work that may have changed hands since the restore point is taken back. */
export async function takeBackWork({ table }: Operator, gap: StoredAuditRecord[], report: Report): Promise<void> {
  const users = new Map((await table.list<UserRecord>(USERS)).map((user) => [user.sub, user]));
  const messages = new Set<string>();
  for (const change of gap.filter(({ outcome }) => outcome !== 'refused')) {
    for (const { assignee, takeBack } of await findDoubtfulWork(table, change)) {
      const user = assignee && users.get(assignee.sub);
      if (!user || user.sub === change.actor || can(user, 'tasks.read', change.practice)) continue;
      await takeBack();
      messages.add(`${change.practice}: work that may have changed hands is taken back from ${user.username}.`);
    }
  }
  for (const message of messages) report.done(message);
}

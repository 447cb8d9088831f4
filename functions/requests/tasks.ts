import { awaitsPractice, isEmptied } from '../../shared/requests/status';
import { findDeleted } from '../documents/public';
import type { Platform } from '../lib/platform';
import type { NewTask } from '../lib/tasks/sources';
import { type RequestItem, withoutDeleted, withSendBackMarks } from './items';
import { listRequests } from './list-requests';

function sendingTask({ id, name, details, dueDate, assignee, status, reviewed }: RequestItem): NewTask {
  const detail = status === 'returned' ? `Sent back: ${reviewed?.comment}` : details;
  return { kind: 'request', id, title: `Send: ${name}`, detail, dueDate, assignee, address: `/requests#${id}` };
}

export async function listRequestTasks({ table }: Platform, practiceId: string, part?: string): Promise<NewTask[]> {
  return (await listRequests(table, practiceId, 'open', part)).flatMap((request): NewTask[] => {
    const task = sendingTask(request);
    if (request.status === 'submitted')
      return [{ ...task, kind: 'request-review', title: `Review: ${request.name}`, assignee: undefined }];
    return awaitsPractice(request) ? [task] : [];
  });
}

/** The answered requests whose files have all been deleted, so that the practice has to send something again. */
export async function listEmptiedRequests(platform: Platform, practiceId: string, part?: string): Promise<NewTask[]> {
  const requests = await listRequests(platform.table, practiceId, 'open', part);
  const submitted = requests.filter(({ status }) => status === 'submitted').map(withSendBackMarks);
  const sent = submitted.flatMap(({ files }) => files);
  const deleted = await findDeleted(platform, { practice: { id: practiceId } }, sent);
  return submitted
    .filter((request) => isEmptied(withoutDeleted(request, deleted)))
    .map((request) => ({ ...sendingTask(request), detail: 'What was sent has been deleted. Send it again.' }));
}

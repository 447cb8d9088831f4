import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { soonestFirst } from '../../../shared/site/calendar';
import { site } from '../../../shared/site/site-config';
import type { Task } from '../../../shared/tasks/routes';
import { Empty, Loaded } from '../../components/states';
import { useStore } from '../../lib/store';
import { fetchAllParts } from '../../session/fetch-all-parts';
import { session } from '../../session/session';
import { useCan } from '../../session/use-can';
import { practiceAddress } from '../practices/public';
import { TaskRow } from './task-row';

/** Gives a page's address at a practice. Only someone with several practices needs it to name one. */
function useAddressAtPractice(): (address: string, practiceId: string) => string {
  const hasSeveral = (useStore(session).user?.account?.practices.length ?? 0) > 1;
  return hasSeveral ? practiceAddress : (address) => address;
}

interface GroupProps {
  label: string;
  hasHeading: boolean;
  tasks: Task[];
}

function Group({ label, hasHeading, tasks }: GroupProps): ReactElement | undefined {
  const atPractice = useAddressAtPractice();
  if (tasks.length === 0) return undefined;
  return (
    <>
      {hasHeading && (
        <h3 className="border-t border-line bg-canvas px-4 py-2 text-sm font-semibold sm:px-6">{label}</h3>
      )}
      <ul aria-label={label}>
        {tasks.map((task) => (
          <TaskRow key={`${task.kind}/${task.id}`} task={task} address={atPractice(task.address, task.clientGroup)} />
        ))}
      </ul>
    </>
  );
}

interface TaskListProps {
  practiceId: string;
  /** Shows this many, and a link to To Do if there are more. */
  limit?: number;
  /** Takes the place of "You are all caught up". */
  empty?: ReactNode;
}

/** A practice's To Do, with the user's own tasks first. It belongs in a `Card`. */
export function TaskList({ practiceId, limit = Infinity, empty }: TaskListProps): ReactElement {
  const query = useQuery({
    queryKey: ['todo', practiceId],
    queryFn: ({ signal }) =>
      fetchAllParts('GET /api/todo/{clientGroup?}', { params: { clientGroup: practiceId }, signal }, soonestFirst),
    // A cached list would still show a task that has just been done.
    gcTime: 0,
  });
  const atPractice = useAddressAtPractice();
  const seesAll = useCan('tasks.read', practiceId);
  const caughtUp = (
    <Empty icon={CircleCheck} title="You are all caught up">
      {seesAll
        ? `When ${site.name} needs something from you, it appears here.`
        : 'When someone gives you something to do, it appears here.'}
    </Empty>
  );

  function list(tasks: Task[]): ReactElement {
    const mine = tasks.filter(({ isMine }) => isMine).slice(0, limit);
    const others = tasks.filter(({ isMine }) => !isMine).slice(0, limit - mine.length);
    const hasHeading = seesAll && mine.length > 0;
    return (
      <>
        <Group label="Yours" tasks={mine} hasHeading={hasHeading} />
        <Group label={hasHeading ? 'Everything else' : 'To do'} tasks={others} hasHeading={hasHeading} />
        {tasks.length > limit && (
          <p className="border-t border-line px-4 py-3 text-sm sm:px-6">
            <Link to={atPractice('/todo', practiceId)} className="link">{`See all ${tasks.length}`}</Link>
          </p>
        )}
      </>
    );
  }
  return (
    <Loaded query={query} failure="Your to-do list could not be loaded.">
      {(tasks) => (tasks.length === 0 ? (empty ?? caughtUp) : list(tasks))}
    </Loaded>
  );
}

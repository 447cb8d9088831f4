import pMap from 'p-map';
import { visiblePractices } from '../../shared/access/permissions';
import { DAY_MS } from '../../shared/api/limits';
import { dayIn, officeDay, officeHour } from '../../shared/site/calendar';
import { findPractices, type UserRecord, USERS } from '../lib/access/directory';
import { groupBy } from '../lib/lists';
import type { Platform } from '../lib/platform';
import { RUN_MS, runEach } from '../lib/run-each';
import { type Notice, queueNotice } from '../lib/store/notices';
import type { Item } from '../lib/store/table';
import { type PracticeFigures, readFigures } from '../lib/tasks/figures';
import type { TaskSource } from '../lib/tasks/sources';
import { readFirmFigures } from './firm-figures';
import { contributorsByPractice, countOwnWork } from './own-work';
import { DIGESTS, type Due, queueDigest, withoutRoutine, type Workload } from './routine-work';

const FROM_HOUR = 7;
const LAST_DIGEST = { pk: DIGESTS, sk: 'last' };
const DONE = 'done#';

interface LastDigest extends Item {
  day: string;
}

type OwnWork = Workload & { sub: string };

/** A practice whose digest is queued. These are stored only by a run that ran out of time or met a failure, for the next. */
interface Done extends Item {
  practice: string;
  /** The work of the practice's contributors. */
  ownWork: OwnWork[];
}

type FirmDue = Due & { toReview: number };

function sumOf(parts: Due[]): Due {
  const sum = (name: keyof Due): number => parts.reduce((total, part) => total + part[name], 0);
  return { overdue: sum('overdue'), dueSoon: sum('dueSoon') };
}

/** The firm hears of routine work only once it has stayed overdue. */
function dueForFirm(figures: PracticeFigures): FirmDue {
  const { overdue, dueSoon } = withoutRoutine(figures);
  return { overdue: overdue + figures.routine.longOverdue, dueSoon, toReview: figures.toReview };
}

function firmDigests(users: UserRecord[], byPractice: Map<string, FirmDue>): Notice[] {
  const total = (parts: FirmDue[]): FirmDue => ({
    ...sumOf(parts),
    toReview: parts.reduce((sum, { toReview }) => sum + toReview, 0),
  });
  const consultants = users.flatMap((user) => {
    const practices = visiblePractices(user, 'dashboard.read');
    if (practices === 'all') return [];
    return { kind: 'consultant-digest', sub: user.sub, ...total(practices.flatMap((id) => byPractice.get(id) ?? [])) };
  });
  return [{ kind: 'admin-digest', ...total([...byPractice.values()]) }, ...consultants].filter(
    ({ overdue, dueSoon, toReview }) => overdue + dueSoon + toReview > 0,
  );
}

/**
 * Once each morning, queues a digest for everyone who has something due. A second run resumes, and adds no duplicates.
 * The day's other runs keep the cached figures current.
 */
export async function queueDigests(platform: Platform, sources: TaskSource[]): Promise<void> {
  const { table } = platform;
  const day = officeDay();
  if ((await table.get<LastDigest>(LAST_DIGEST))?.day === day || officeHour() < FROM_HOUR) {
    // After midnight or an upgrade, whoever opens the dashboard would otherwise wait for every practice's.
    await readFirmFigures(platform, sources);
    return;
  }
  const deadline = Date.now() + RUN_MS;
  const [doneBefore, groups, users, { figuresOfAll, isLate }] = await Promise.all([
    table.list<Done>(DIGESTS, `${DONE}${day}#`),
    findPractices(table, 'all'),
    table.list<UserRecord>(USERS),
    readFirmFigures(platform, sources),
  ]);
  if (isLate) return;
  const contributors = contributorsByPractice(users);
  const byPractice = new Map<string, FirmDue>();
  const skipped = new Set(doneBefore.map(({ practice }) => practice));
  const done: Done[] = [];
  const expiresAt = Math.ceil((Date.now() + DAY_MS) / 1000);
  let isOutOfTime = false;

  async function queuePracticeDigest({ practice, today }: { practice: string; today: string }): Promise<void> {
    const figures =
      figuresOfAll?.get(practice) ?? (await (await readFigures(platform, sources, [practice]))(practice, today));
    byPractice.set(practice, dueForFirm(figures));
    if (skipped.has(practice)) return;
    // Each run finishes at least one practice.
    isOutOfTime ||= Date.now() > deadline && done.length > 0;
    if (isOutOfTime) return;
    await queueDigest(table, day, { kind: 'digest', practice }, figures);
    const own = await countOwnWork(platform, sources, { practiceId: practice, today }, contributors.get(practice));
    const ownWork = own.filter(({ overdue, dueSoon }) => overdue + dueSoon > 0);
    done.push({ pk: DIGESTS, sk: `${DONE}${day}#${practice}`, practice, ownWork, expiresAt });
  }
  const queueTotal = (notice: Notice): Promise<void> =>
    queueNotice(table, notice.sub ? `${day}#${notice.sub}` : day, notice);
  const queueOwn = ([sub, parts]: [string, Workload[]]): Promise<void> =>
    queueDigest(
      table,
      day,
      { kind: 'own-digest', sub },
      { ...sumOf(parts), routine: sumOf(parts.map(({ routine }) => routine)) },
    );

  const options = { failure: 'A digest was not queued', concurrency: 16 };
  const practices = [...groups].flatMap(([practice, { archivedAt, timeZone }]) =>
    archivedAt ? [] : { practice, today: dayIn(timeZone) },
  );
  const errors = await runEach(practices, queuePracticeDigest, options);
  if (isOutOfTime || errors.length > 0) await pMap(done, (item) => table.put(item), options);
  if (isOutOfTime) return;
  const ownWork = [...doneBefore, ...done].flatMap((each) => each.ownWork);
  // After a failure the totals are incomplete, so during the first hour they wait for the next run.
  if (errors.length === 0 || officeHour() > FROM_HOUR)
    errors.push(
      ...(await runEach(firmDigests(users, byPractice), queueTotal, options)),
      ...(await runEach([...groupBy(ownWork, ({ sub }) => sub)], queueOwn, options)),
    );
  if (errors.length > 0) throw new Error(`${errors.length} digests were not queued; the next run repeats them.`);
  await table.put<LastDigest>({ ...LAST_DIGEST, day });
}

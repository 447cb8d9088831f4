import { limits } from '../../../shared/api/limits';
import type { Recent } from '../../../shared/api/recent';
import { compareText, formatNumber } from '../../../shared/text/format';
import { lessonOptions, type Training, training } from '../../../shared/workforce/training';
import { ApiError } from '../../lib/errors';
import { readPresent } from '../../lib/registers/present';
import { pickRecent } from '../../lib/registers/recent';
import { readRecords } from '../../lib/registers/record-set';
import type { RegisterStore } from '../../lib/registers/store';
import { trackFactWrites } from '../../lib/store/fact-writes';
import type { Table } from '../../lib/store/table';
import { rosterStore } from '../roster';
import { type Credits, creditsOf } from './credit';
import { packCredits, type PackedCredits, unpackCredits } from './packed-credits';

interface PresentTraining {
  credits: PackedCredits;
  recent: Recent<Training>;
}

function latestFirst(a: Training, b: Training): number {
  return compareText(b.takenOn, a.takenOn);
}

function presentTraining(records: Training[]): PresentTraining {
  return {
    credits: packCredits(creditsOf(records)),
    recent: pickRecent(records.toSorted(latestFirst), {
      dayIfClosed: ({ takenOn }) => takenOn,
      idsNamed: ({ personIds }) => personIds,
    }),
  };
}

export const trainingStore = {
  partition: 'TRAINING',
  registers: [training],
  limit: limits.trainingRecords,
  fullError: () =>
    new ApiError(
      409,
      'training_full',
      `A practice can keep at most ${formatNumber(limits.trainingRecords)} training records. One record can name a whole group.`,
    ),
  // With the trash, so that deleting someone from the roster does not take their name off a record.
  readRelated: async (table, practiceId) => {
    const people = await readRecords({ table, store: rosterStore, practiceId });
    return { staff: people.all.map((item) => ({ id: item.id, name: people.nameOf(item) })), lessons: lessonOptions };
  },
  readTimeZone: rosterStore.readTimeZone,
  present: { version: 3, of: (records): PresentTraining => presentTraining(records.recordsOf(training)) },
  trackWrites: trackFactWrites,
} satisfies RegisterStore;

/** The latest first. Restricted files are not masked yet. */
export async function readTraining(table: Table, practiceId: string): Promise<Training[]> {
  const records = await readRecords({ table, store: trainingStore, practiceId });
  return records.recordsOf(training).sort(latestFirst);
}

/** Restricted files are not masked yet. */
export async function readRecentTraining(table: Table, practiceId: string): Promise<Recent<Training>> {
  return (await readPresent({ table, store: trainingStore, practiceId })).recent;
}

/** Returns a function that gives one person's credits. */
export async function readCredits(table: Table, practiceId: string): Promise<(personId: string) => Credits> {
  const { credits } = await readPresent({ table, store: trainingStore, practiceId });
  return (personId) => unpackCredits(credits, personId);
}

import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { ApiError, hasErrorName } from '../errors';

const CONCURRENCY = 16;
/** A partition takes about 1,000 write units of 1 KB a second. The rest is left for people who are editing. */
const UNITS_PER_SECOND = 850;
/** The write units that are sent before pacing begins: enough for a template, and within a partition's burst. */
const BURST_UNITS = 250;
const THROTTLED = ['ProvisionedThroughputExceededException', 'ThrottlingException', 'RequestLimitExceeded'];
const THROTTLED_PAUSE_MS = 500;

/** The time at which an import that starts now must stop writing, to finish within the function's 29 seconds. */
export function importDeadline(): number {
  return Date.now() + 18_000;
}

/**
 * Writes rows to one partition in order, paced to DynamoDB's limit, and retries when throttled.
 * No write starts after the deadline, except the first few, so that every call makes progress.
 */
export async function writeRows<Row extends { item: object }>(
  rows: Row[],
  write: (row: Row) => Promise<void>,
  deadline: number,
): Promise<void> {
  let nextWriteAt = 0;
  let burst = BURST_UNITS;
  const failures: unknown[] = [];

  async function writePaced(row: Row, isFirst: boolean): Promise<void> {
    const now = performance.now();
    const wait = Math.max(0, nextWriteAt - now);
    if (failures.length > 0 || (!isFirst && Date.now() + wait > deadline)) return;
    const units = Math.ceil(Buffer.byteLength(JSON.stringify(row.item)) / 1024);
    burst -= units;
    if (burst < 0) nextWriteAt = now + wait + (units * 1000) / UNITS_PER_SECOND;
    await sleep(wait);
    try {
      await write(row);
    } catch (error) {
      // The error is thrown after the other writes end. Otherwise Lambda would freeze them until a later request.
      if (!hasErrorName(error, ...THROTTLED)) return void failures.push(error);
      nextWriteAt = Math.max(nextWriteAt, performance.now() + THROTTLED_PAUSE_MS);
      await writePaced(row, false);
    }
  }

  await pMap(rows, (row, index) => writePaced(row, index < CONCURRENCY), { concurrency: CONCURRENCY });
  if (failures.length > 0) throw failures[0];
}

/** Writes all items or throws. If time runs out, a retry of the request continues where this one stopped. */
export async function writeAll<Stored extends object>(
  items: Stored[],
  write: (item: Stored) => Promise<unknown>,
): Promise<void> {
  let written = 0;
  const rows = items.map((item) => ({ item }));
  async function writeOne({ item }: { item: Stored }): Promise<void> {
    await write(item);
    written++;
  }
  await writeRows(rows, writeOne, Date.now() + 25_000);
  if (written < items.length)
    throw new ApiError(503, 'unavailable', 'This is taking long. Please try again to finish it.');
}

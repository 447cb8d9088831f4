import { MINUTE_MS } from '../../shared/api/limits';
import { findPractices } from '../lib/access/directory';
import { logFailure } from '../lib/log';
import type { Platform } from '../lib/platform';
import { type PracticeFigures, readFigures } from '../lib/tasks/figures';
import { figuresInTime } from '../lib/tasks/figures-in-time';
import type { TaskSource } from '../lib/tasks/sources';

const FIGURES_MS = 3 * MINUTE_MS;

/** Reads every practice's figures, unless that takes too long. What was worked out by then is cached for the next run. */
export async function readFirmFigures(
  platform: Platform,
  sources: TaskSource[],
): Promise<{ figuresOfAll?: Map<string, PracticeFigures>; isLate?: boolean }> {
  const { table } = platform;
  const deadline = Date.now() + FIGURES_MS;
  try {
    const [groups, figuresOf] = await Promise.all([findPractices(table, 'all'), readFigures(platform, sources, 'all')]);
    const figuresOfAll = await figuresInTime(table, figuresOf, [...groups], FIGURES_MS);
    return { figuresOfAll, isLate: figuresOfAll.size < groups.size };
  } catch (error) {
    // One practice that cannot be read must not hold up the others.
    logFailure('Figures are read singly', error);
    return { isLate: Date.now() > deadline };
  }
}

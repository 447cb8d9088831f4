import { DemoCaller } from '../../infra/local/demo-caller';
import { onDay } from '../../infra/local/demo-clock';
import { localEngines } from '../../infra/local/services';
import { startStack } from '../../infra/local/stack';
import { defaultRates } from '../../shared/api/limits';
import { addDays, addMonths, officeDay } from '../../shared/site/calendar';
import { connectDirectly } from '../support/direct-calls';
import { inFolder } from '../support/storage';

export const HIGH_RATES = Object.fromEntries(Object.keys(defaultRates).map((name) => [name, '100000']));

/** The real handlers and emulators on a data folder, in this process, with no site and no schedules. */
export async function openFirm(dataDir, { storage = inFolder, settings = {}, engines = localEngines } = {}) {
  const site = () => ({ read: () => Promise.resolve(undefined) });
  const stack = await startStack({
    port: 0,
    dataDir,
    settings: { ...HIGH_RATES, ...settings },
    engines,
    storage,
    onEmulators: connectDirectly,
    site,
  });
  return { ...stack, signIn: (username) => DemoCaller.signIn(stack.platform, stack.services, username) };
}

/** The years of a firm, of which the last ends today. `on` runs work with the clock set back to a day of that year. */
export function calendarOf(years) {
  const startedAt = Date.now();
  return Array.from({ length: years }, (_, index) => {
    const lastDay = addMonths(officeDay(), 12 * (index + 1 - years));
    const daysAgo = (days) => addDays(lastDay, -days);
    return { number: index + 1, daysAgo, on: (days, work) => onDay(daysAgo(days), startedAt, work) };
  });
}

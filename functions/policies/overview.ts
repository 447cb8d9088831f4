import type { Overview } from '../../shared/policies/schemas';
import { readSafeguardsState } from '../assessments/public';
import { derivedId } from '../lib/ids';
import { readDaily } from '../lib/store/daily-cache';
import { describeManual } from './generate';
import { readTemplates, templatesId } from './library';
import { readManual } from './manual';
import { type PoliciesContext, readPracticeFacts } from './sources';

/** Raise this when `describeManual` or the rendering of a template changes. */
const VERSION = 1;

/** The manual's overview. It is cached, since it reads whole assessments and renders every template. */
export async function readOverview({ table, builtIn }: PoliciesContext, practiceId: string): Promise<Overview> {
  const [templates, safeguards] = await Promise.all([
    readTemplates(table, builtIn()),
    readSafeguardsState(table, practiceId),
  ]);
  return readDaily(table, practiceId, {
    pk: 'SUMMARIES#policy-overview',
    version: derivedId(VERSION, templatesId(builtIn(), templates), safeguards),
    compute: async (shared) => {
      const [facts, manual] = await Promise.all([
        readPracticeFacts(shared, practiceId),
        readManual(shared, practiceId),
      ]);
      return { value: describeManual({ templates, ...facts }, manual), timeZone: facts.timeZone };
    },
  });
}

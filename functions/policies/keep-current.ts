import { dayIn } from '../../shared/site/calendar';
import { readContentRevisions } from '../assessments/public';
import { findPractices } from '../lib/access/directory';
import { withAudit } from '../lib/audit/audit';
import { derivedId } from '../lib/ids';
import { MINUTE_RUN_MS, runEach } from '../lib/run-each';
import { FACT_SUMMARIES } from '../lib/store/fact-writes';
import type { Item, Table } from '../lib/store/table';
import { generateManual, isOutOfDate } from './generate';
import { readTemplates } from './library';
import { readManual } from './manual';
import { type PoliciesContext, readPracticeFacts } from './sources';

const CHECKS = 'POLICYCHECKS';

/** What a practice's manual was last compared with. The sort key is the practice's id. */
interface Check extends Item {
  practice: string;
  libraryId?: string;
  factsRevision?: string;
  answersRevision?: string;
  timeZone?: string;
  day?: string;
}

/** Makes the job keep a practice's manual current. Call it before creating the manual. */
export async function watchManual(table: Table, practice: string): Promise<void> {
  await table.getOrCreate<Check>({ pk: CHECKS, sk: practice, practice });
}

async function readChecks(table: Table): Promise<Check[]> {
  const checks = await table.list<Check>(CHECKS);
  const practices = checks.length > 0 ? await findPractices(table, 'all') : undefined;
  return checks.filter(({ practice }) => practices?.has(practice) && !practices.get(practice)?.archivedAt);
}

export async function readProgress({
  table,
  builtIn,
}: PoliciesContext): Promise<{ manuals: number; upToDate: number }> {
  const [checks, templates] = await Promise.all([readChecks(table), readTemplates(table, builtIn())]);
  const libraryId = derivedId(templates);
  return { manuals: checks.length, upToDate: checks.filter((check) => check.libraryId === libraryId).length };
}

/**
 * Proposes drafts where the facts, the assessments or the library have changed. Each manual is also compared once a
 * day, because an agreement or a system's support ends without any write.
 */
export async function keepManualsCurrent(context: PoliciesContext): Promise<void> {
  const { table } = context;
  const deadline = Date.now() + MINUTE_RUN_MS;
  const checks = await readChecks(table);
  if (checks.length === 0) return;
  const [templates, factCaches, answerRevisions] = await Promise.all([
    readTemplates(table, context.builtIn()),
    table.list(FACT_SUMMARIES),
    readContentRevisions(table),
  ]);
  const libraryId = derivedId(templates);
  const revisions = new Map(factCaches.map(({ sk, revision }) => [sk, revision]));

  async function compare(check: Check): Promise<void> {
    const { practice } = check;
    const [manual, facts] = await Promise.all([readManual(table, practice), readPracticeFacts(table, practice)]);
    const sources = { templates, ...facts };
    if (manual && isOutOfDate(sources, manual))
      await withAudit(context, 'policies.generate', { practice }, () => generateManual(table, practice, sources));
    const { timeZone } = sources;
    await table.replace(check, {
      ...check,
      libraryId,
      factsRevision: revisions.get(practice),
      answersRevision: answerRevisions.get(practice),
      timeZone,
      day: dayIn(timeZone),
    });
  }

  const due = checks
    .filter(
      (check) =>
        check.libraryId !== libraryId ||
        check.factsRevision !== revisions.get(check.practice) ||
        check.answersRevision !== answerRevisions.get(check.practice) ||
        check.day !== dayIn(check.timeZone),
    )
    .sort((a, b) => Number(a.libraryId === libraryId) - Number(b.libraryId === libraryId));
  const [error] = await runEach(due, compare, {
    failure: 'A manual was not brought up to date',
    concurrency: 4,
    deadline,
  });
  if (error) throw error;
}

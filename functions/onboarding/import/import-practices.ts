import { createHash } from 'node:crypto';
import { MEGABYTE } from '../../../shared/api/limits';
import { COLUMN_LABELS } from '../../../shared/onboarding/columns';
import {
  type PracticeImportOptions,
  type PracticeImportReport,
  PRACTICES_PER_FILE,
} from '../../../shared/onboarding/schemas';
import { formatNumber } from '../../../shared/text/format';
import { type UserRecord, USERS } from '../../lib/access/directory';
import type { AuditEntry } from '../../lib/audit/audit';
import { ApiError } from '../../lib/errors';
import { firstThatFit } from '../../lib/http/response-size';
import { derivedId } from '../../lib/ids';
import { buildReport } from '../../lib/spreadsheets/import-report';
import { Problems } from '../../lib/spreadsheets/problems';
import { readTable } from '../../lib/spreadsheets/read-table';
import { importDeadline } from '../../lib/store/write-rows';
import type { UsersContext } from '../../users/public';
import { PracticeNames } from '../practice-names';
import type { Actor } from '../setup';
import { columnSpec } from './columns';
import { createJob, describeJob, findJob } from './jobs';
import { planImport } from './plan';
import { readPractices } from './read-practices';
import { leaseFor, runJob, shortDeadline } from './run-job';

interface PracticeImport {
  file: Buffer;
  options: PracticeImportOptions;
  actor: Actor;
  requestId: string;
  audit: AuditEntry;
}

/** Reads a file of practices, stores what it asks for as a job, and does as much of that as the request has time for. */
export async function importPractices(context: UsersContext, request: PracticeImport): Promise<PracticeImportReport> {
  const { table } = context;
  const { file, options, actor, requestId, audit } = request;
  const { dryRun, skipProblems, overwrite, inParts } = options;
  const latest = importDeadline();

  const parsed = await readTable(file, columnSpec, options);
  const [names, users] = await Promise.all([PracticeNames.read(table), table.list<UserRecord>(USERS)]);
  const found = new Problems(parsed, COLUMN_LABELS);
  const practices = readPractices(parsed, names, found);
  if (practices.length > PRACTICES_PER_FILE)
    throw new ApiError(413, 'too_large', `A file can have at most ${formatNumber(PRACTICES_PER_FILE)} practices.`);
  const planned = await planImport(table, practices, { names, users, problems: found, overwrite });

  const problems = found.all;
  const applied = !dryRun && (problems.length === 0 || (skipProblems && planned.length > 0));
  const rows = applied || dryRun ? planned : [];
  const notes = firstThatFit(
    rows.flatMap((row) => row.notes),
    MEGABYTE / 4,
  ).sort((a, b) => a.row - b.row);
  const { records, ...report } = buildReport(
    parsed,
    { applied, rows, problems, remaining: 0 },
    options,
    (row) => row.preview,
  );

  // The job's id includes the file's hash, so a retry finds its job and another file does not.
  const id = derivedId(requestId, options, createHash('sha256').update(file).digest('hex'));
  const begun = dryRun ? undefined : await findJob(table, id);
  const hasWork = begun ?? (applied && planned.some(({ setup }) => setup));
  await audit.begin({ targets: hasWork ? [id] : [] });
  if (!hasWork) return { ...report, notes, practices: records };

  const turn = { runner: requestId, deadline: inParts ? Math.min(latest, shortDeadline()) : latest };
  const refusedRows = [...new Set(problems.map(({ row }) => row))];
  const stored =
    begun ?? (await createJob(table, { id, actor, overwrite, refusedRows, lease: leaseFor(turn) }, planned));
  const job = await describeJob(table, await runJob(context, stored, turn));
  const { added, changed, unchanged, remaining } = job;
  return {
    ...report,
    added,
    changed,
    unchanged,
    remaining,
    refused: new Set([...refusedRows, ...job.problems.map(({ row }) => row)]).size,
    problems: [...report.problems, ...job.problems].sort((a, b) => a.row - b.row),
    notes,
    job,
  };
}

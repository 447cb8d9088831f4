import pMap from 'p-map';
import { practiceGroup } from '../../../shared/access/groups';
import { type Column, FACT_LABELS } from '../../../shared/onboarding/columns';
import type { PreviewedPractice } from '../../../shared/onboarding/schemas';
import { truncate } from '../../../shared/text/typed-text';
import { groupKey, type UserRecord } from '../../lib/access/directory';
import { actionOf, type PlannedRow } from '../../lib/spreadsheets/apply-plan';
import type { Problems } from '../../lib/spreadsheets/problems';
import type { Table } from '../../lib/store/table';
import { correctionProblems, doubtfulFacts, namesakeProblem } from '../access-checks';
import { accountProblem, findAccount, findConsultant, membersByPractice } from '../accounts';
import { clashingFacts, EMPTY_STATE, isEmpty, newsIn, type PracticeState, readState } from '../compare';
import { idOf, nameKey, type PracticeNames, shownName } from '../practice-names';
import { baaProblem, type Facts, knownFacts, type Person, type Setup } from '../setup';
import { keptAccess, keptEdits, previewOf } from './preview';
import type { FilePractice, FileRow } from './read-practices';

/** What an import would do to one practice. `row` is the first of its rows. */
export interface PlannedPractice extends PlannedRow {
  name: string;
  /** Absent if all that the file says has been imported before. */
  setup?: Setup;
  notes: { row: number; message: string }[];
  preview: PreviewedPractice;
}

interface Planning {
  names: PracticeNames;
  users: UserRecord[];
  problems: Problems<Column>;
  overwrite: boolean;
}

/** Whether the portal knows a row's consultants, and can give its people their roles. Adds a problem if not. */
function hasUsableAccounts(row: FileRow, state: PracticeState, { users, problems }: Planning): boolean {
  const { people } = newsIn({ facts: {}, people: row.people, consultants: [] }, state);
  const found = [
    ...row.people
      .filter((person) => people.includes(person))
      .map(({ email, column }) => {
        const account = findAccount(users, email);
        return { column, problem: account && accountProblem(account, email) };
      }),
    ...row.consultants.map((text) => ({
      column: 'consultant' as const,
      problem: undefined,
      ...findConsultant(users, text),
    })),
  ];
  for (const { column, problem } of found) if (problem) problems.add(row.row, column, problem);
  return !found.some(({ problem }) => problem);
}

function mergeRows(rows: FileRow[], users: UserRecord[]): Setup {
  const people = rows
    .flatMap((row) => row.people)
    .map(({ column: _column, ...person }) => [person.email, person] as const);
  const consultants = rows.flatMap((row) => row.consultants).map((text) => findConsultant(users, text));
  return {
    facts: Object.assign({}, ...rows.map(({ facts }) => facts).reverse()) as Facts,
    people: [...new Map(people.reverse()).values()].reverse(),
    consultants: [...new Set(consultants.flatMap((found) => ('sub' in found ? found.sub : [])))],
  };
}

/** Why the practice must be left as it is, unless the admin chooses to overwrite. */
function outdatedReason(
  { name, existing, rows }: FilePractice,
  setup: Setup,
  state: PracticeState,
  members: Person[],
  names: PracticeNames,
): string | undefined {
  const quoted = `'${truncate(name, 80)}'`;
  if (!existing) return names.wasErased(name) ? `${quoted} was erased. The row would make it again.` : undefined;
  const doubtful = rows.every(({ hasId }) => hasId) ? [] : doubtfulFacts(setup, state, members);
  const replaced = new Set([...clashingFacts(newsIn(setup, state).facts, state), ...doubtful]);
  const labels = [...replaced].map((fact) => FACT_LABELS[fact]);
  if (labels.length === 0) return undefined;
  return `${quoted} is in the portal with other details. The row would replace its ${labels.join(', ')}. If it is another practice, give it another name.`;
}

/** Why the rows could leave the wrong person with access. Choosing to overwrite changes none of this. */
function accessProblem(
  { existing, rows }: FilePractice,
  setup: Setup,
  state: PracticeState,
  members: Person[],
): string | undefined {
  if (!existing) return undefined;
  const namesake = !rows.every(({ hasId }) => hasId) && namesakeProblem(existing, setup, state, members);
  return namesake || correctionProblems(setup, state, members)[0];
}

function planPractice(
  practice: FilePractice,
  state: PracticeState,
  members: Person[],
  planning: Planning,
): PlannedPractice | undefined {
  const { names, users, problems, overwrite } = planning;
  const { existing } = practice;
  const rows = practice.rows.filter((row) => hasUsableAccounts(row, state, planning));
  const [first] = rows;
  if (!first) return undefined;
  const setup = mergeRows(rows, users);
  const news = newsIn(setup, state);
  const refuse = (add: (row: number) => void): undefined => {
    for (const { row } of rows) add(row);
  };

  const unsafe = accessProblem(practice, setup, state, members);
  if (unsafe) return refuse((row) => problems.add(row, 'practice', unsafe));
  const outdated = !overwrite && outdatedReason(practice, setup, state, members, names);
  if (outdated) return refuse((row) => problems.addOutdated(row, outdated));
  const badBaa = baaProblem({ ...state.facts, ...news.facts });
  if (badBaa) return refuse((row) => problems.add(row, 'baaEnds', badBaa));

  const [id, name] = existing ? [idOf(existing), shownName(existing)] : [names.newId(practice.name), practice.name];
  const preview = { ...previewOf(news, id, state, users), name };
  const changedFields = [
    ...knownFacts(preview.facts),
    ...new Set(preview.people.map(({ role }) => `${role}Email`)),
    ...(preview.consultants.length > 0 ? ['consultant'] : []),
  ];
  if (existing?.archivedAt && changedFields.length > 0)
    return refuse((row) => problems.add(row, 'practice', 'This practice is archived. Bring it back first.'));

  const ownNotes = [...keptEdits(setup, id, state, users), ...keptAccess(setup, id, state, users)];
  if (nameKey(name) !== nameKey(practice.name)) ownNotes.unshift(`'${practice.name}' is taken to be ${name} (${id}).`);
  return {
    row: first.row,
    id,
    item: existing ?? groupKey(practiceGroup(id)),
    name,
    action: actionOf(existing, changedFields),
    changedFields: existing ? changedFields : [],
    setup: existing && (isEmpty(news) || existing.archivedAt) ? undefined : news,
    preview,
    notes: [
      ...ownNotes.map((message) => ({ row: first.row, message })),
      ...rows.flatMap(({ row, notes }) => notes.map((message) => ({ row, message }))),
    ],
  };
}

/** Works out what each practice of a file needs. It writes nothing. */
export async function planImport(
  table: Table,
  practices: FilePractice[],
  planning: Planning,
): Promise<PlannedPractice[]> {
  const states = await pMap(practices, ({ existing }) => (existing ? readState(table, existing) : EMPTY_STATE), {
    concurrency: 16,
  });
  const members = membersByPractice(planning.users);
  return practices.flatMap((practice, index) => {
    const own = practice.existing && members.get(idOf(practice.existing));
    return planPractice(practice, states[index] ?? EMPTY_STATE, own ?? [], planning) ?? [];
  });
}

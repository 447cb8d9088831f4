import { membershipsOf, type Practices } from '../../shared/access/permissions';
import { roles } from '../../shared/access/roles';
import type { DashboardRow } from '../../shared/dashboard/routes';
import { compareNames } from '../../shared/text/file-names';
import { truncate } from '../../shared/text/typed-text';
import { CONSULTANTS, findUsers, practiceList } from '../lib/access/user-lists';
import { groupBy } from '../lib/lists';
import type { Table } from '../lib/store/table';

/** A name is repeated in each of the consultant's rows, and Cognito lets it run to 2,048 characters. */
const NAME_CHARACTERS = 80;

/** The people at the firm who are assigned to each of these practices. A disabled account looks after none. */
export async function consultantsByPractice(
  table: Table,
  practices: Practices,
): Promise<Map<string, DashboardRow['consultants']>> {
  const lists = practices !== 'all' && practices.length === 1 ? practices.map(practiceList) : [CONSULTANTS];
  const assignments = (await findUsers(table, lists))
    .filter(({ enabled }) => enabled)
    .flatMap((user) =>
      membershipsOf(user)
        .filter(({ role }) => roles[role].side === 'firm')
        .map(({ practiceId }) => ({
          practiceId,
          sub: user.sub,
          name: truncate(user.name || user.email, NAME_CHARACTERS),
        })),
    )
    .sort((a, b) => compareNames(a.name, b.name));
  return groupBy(assignments, ({ practiceId }) => practiceId);
}

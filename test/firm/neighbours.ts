import { addDays, officeDay } from '../../shared/site/calendar';
import { numberBelow, pick, range } from './seeded';

const PLACES = ['Aspen', 'Bayside', 'Cedar', 'Coral', 'Heron', 'Lakeview', 'Magnolia', 'Palm', 'Riverside', 'Willow'];
const KINDS = ['Dental', 'Family Medicine', 'Pediatrics', 'Physical Therapy', 'Counseling', 'Eye Care'];

/** The ids and names of the practices that are copies of Harbor. */
export function listNeighbours(count, seed) {
  return range(count).map((index) => {
    const number = String(index + 1).padStart(3, '0');
    const name = `${pick(PLACES, seed, 'place', index)} ${pick(KINDS, seed, 'kind', index)} ${number} (demo practice)`;
    return { id: `demo${number}`, name };
  });
}

/** Gives the consultant a tenth of the copies, and a third a request that is due soon or overdue. Years play no part. */
export async function varyNeighbours({ signIn }, neighbours, seed) {
  const admin = await signIn('admin');
  const add = neighbours.filter((_, index) => index % 10 === 0).map(({ id }) => id);
  if (add.length > 0) await admin.call('PUT', '/api/users/consultants/consultant', { add });
  for (const { id } of neighbours.filter((each) => numberBelow(3, seed, each.id) === 0)) {
    const dueDate = addDays(officeDay(), numberBelow(30, seed, 'due', id) - 20);
    await admin.call('POST', `/api/requests/${id}`, { documents: [{ name: 'Insurance policy (demo)' }], dueDate });
  }
}

import { except, FIRM, FIRM_NAMED } from '../../api/access-table';
import { unique } from '../../support/client';

/** The sample is the admin's filter, which does not exist for a consultant. */
const FILTER_OWNER = except(FIRM, { consultant: 404, otherConsultant: 404 });

export const expected = {
  'GET /api/clients': FIRM,
  'GET /api/clients/{clientGroup}': FIRM_NAMED,
  'GET /api/dashboard/practices': FIRM,
  'GET /api/dashboard/filters': FIRM,
  'POST /api/dashboard/filters': FIRM,
  'PUT /api/dashboard/filters/{id}': FILTER_OWNER,
  'DELETE /api/dashboard/filters/{id}': FIRM,
};

export const menu = { Dashboard: ['consultant'], 'Document Requests': ['consultant'] };

export async function samples(stack) {
  const admin = await stack.as('admin');
  const path = '/api/dashboard/filters';

  async function dashboard() {
    // A person can keep only so many.
    for (const { id } of (await admin.ok('GET', path)).slice(12)) await admin.ok('DELETE', `${path}/${id}`);
    const { id, name } = await admin.ok('POST', path, { name: unique('secret-'), filter: { need: 'review' } });
    return { params: { id }, body: { name: unique('new-'), filter: { search: 'clinic' } }, secrets: [name] };
  }

  const clients = () => ({ secrets: ['sunrise'] });
  return { clients, '/api/dashboard/practices': clients, dashboard };
}

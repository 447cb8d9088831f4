import { ADMIN, FIRM, FIRM_NAMED, forContributors, NAMED, OWN } from '../../api/access-table';
import { unique } from '../../support/client';

export const expected = {
  'GET /api/requests': forContributors(OWN, 200),
  'GET /api/requests/{clientGroup}': forContributors(NAMED, 200),
  'GET /api/requests/{clientGroup}/page': forContributors(NAMED, 200),
  'POST /api/requests/{clientGroup}': FIRM_NAMED,
  'PUT /api/requests/{clientGroup}/{id}': FIRM_NAMED,
  'PUT /api/requests/{clientGroup}/{id}/assignee': NAMED,
  'DELETE /api/requests/{clientGroup}/{id}': FIRM_NAMED,
  'POST /api/requests/{clientGroup}/{id}/respond': forContributors(NAMED, 404),
  'POST /api/requests/{clientGroup}/{id}/review': FIRM_NAMED,
  'POST /api/requests/{clientGroup}/{id}/download': forContributors(NAMED, 404),
  'GET /api/checklists': FIRM,
  'POST /api/checklists': ADMIN,
  'PUT /api/checklists/{id}': ADMIN,
  'DELETE /api/checklists/{id}': ADMIN,
};

export const menu = { Requests: ['contributor', 'manager'] };

export async function samples(stack) {
  const admin = await stack.as('admin');

  async function requests({ method, path }, clientGroup) {
    const documents = [{ name: unique('secret-') }];
    const [{ id }] = await admin.ok('POST', `/api/requests/${clientGroup}`, { documents });
    const file = await admin.panel('client', clientGroup).upload(unique('secret-'));
    await admin.ok('POST', `/api/requests/${clientGroup}/${id}/respond`, { add: [file] });
    const body = {
      assignee: { assignee: null },
      respond: { note: 'Here.' },
      review: { decision: 'accepted' },
      download: { versionId: file.versionId },
    };
    const secrets = [documents[0].name, file.fileName];
    const terms = {
      dueDate: '2099-01-31',
      ...(method === 'POST' && { documents: [{ name: 'Policy' }, { name: 'Lease' }] }),
    };
    return { params: { id }, body: body[path.split('/')[5]] ?? terms, secrets };
  }

  return {
    requests,
    checklists: async () => {
      const body = { name: unique('secret-'), documents: [{ name: 'Policy' }] };
      const params = await admin.ok('POST', '/api/checklists', body);
      return { params, body: { ...body, name: unique('new-') }, secrets: [body.name] };
    },
  };
}

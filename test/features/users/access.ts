import { ADMIN, FIRM, NAMED, OWNER_NAMED, SIGNED_IN } from '../../api/access-table';
import { unique } from '../../support/client';

export const expected = {
  'GET /api/users/me': SIGNED_IN,
  'POST /api/users/me/profile-saved': SIGNED_IN,
  'GET /api/users/users': ADMIN,
  'GET /api/users/users/without-groups': ADMIN,
  'GET /api/users/sign-ups': ADMIN,
  'GET /api/users/users-with-groups': ADMIN,
  'GET /api/users/groups': ADMIN,
  'POST /api/users/groups': ADMIN,
  'GET /api/users/groups/{groupName}/users': ADMIN,
  'POST /api/users/users/{username}/groups/{groupName}': ADMIN,
  'DELETE /api/users/users/{username}/groups/{groupName}': ADMIN,
  'DELETE /api/users/users/{username}/groups': ADMIN,
  'POST /api/users/sync': ADMIN,
  'POST /api/users/invitations/{clientGroup}': OWNER_NAMED,
  'POST /api/users/users/{username}/resend-invitation': ADMIN,
  'POST /api/users/users/{username}/approve': ADMIN,
  'POST /api/users/users/{username}/reject': ADMIN,
  'POST /api/users/users/{username}/disable': ADMIN,
  'POST /api/users/users/{username}/enable': ADMIN,
  'POST /api/users/users/{username}/sign-out': ADMIN,
  'POST /api/users/users/{username}/reset-mfa': ADMIN,
  'GET /api/users/people/{clientGroup}': NAMED,
  'PUT /api/users/people/{clientGroup}/{sub}': OWNER_NAMED,
  'DELETE /api/users/people/{clientGroup}/{sub}': OWNER_NAMED,
  'POST /api/users/people/{clientGroup}/{sub}/invitation': OWNER_NAMED,
  'GET /api/users/consultants': ADMIN,
  'POST /api/users/consultants': ADMIN,
  'PUT /api/users/consultants/{username}': ADMIN,
  'DELETE /api/users/consultants/{username}': ADMIN,
  'GET /api/users/practices/{clientGroup}/consultants': NAMED,
  'GET /api/users/practices': FIRM,
  'PUT /api/users/practices/{clientGroup}': ADMIN,
};

export const menu = { People: ['manager'] };

export async function samples(stack) {
  const admin = await stack.as('admin');

  async function users({ method, path }, clientGroup) {
    const secrets = ['sunrise'];
    const email = `${unique('invited')}@example.com`;
    if (path.includes('/invitations/')) return { body: { email }, secrets };
    if (path === '/api/users/consultants') return { body: { email, clientGroups: [clientGroup] }, secrets };
    if (path.endsWith('/consultants'))
      return { secrets: [(await (await stack.as('consultant')).ok('GET', '/api/users/me')).sub] };
    if (path.includes('/people/')) {
      const { sub } = await admin.ok('POST', `/api/users/invitations/${clientGroup}`, { email });
      return { params: { sub }, body: { role: 'contributor' }, secrets: [email] };
    }
    if (path.includes('/practices/')) {
      await admin.ok('PUT', `/api/users/practices/${clientGroup}`, { baa: null });
      return { body: { baa: { signedOn: '2025-01-31', endsOn: null } }, secrets };
    }
    const params = { username: email, groupName: 'hipaa' };
    if (!path.includes('{username}')) return { params, body: { groupName: unique('client_') }, secrets };
    await stack.cognito('AdminCreateUser', {
      Username: email,
      MessageAction: 'SUPPRESS',
      UserAttributes: [{ Name: 'email', Value: email }],
    });
    if (path.includes('/consultants/')) {
      if (method === 'DELETE') await admin.ok('PUT', `/api/users/consultants/${email}`, { add: [clientGroup] });
      return { params, body: { add: [clientGroup] }, secrets };
    }
    if (method === 'DELETE') await admin.ok('POST', `/api/users/users/${email}/approve`, { clientGroup });
    if (path.endsWith('/enable')) await admin.ok('POST', `/api/users/users/${email}/disable`);
    return { params, body: { clientGroup }, secrets };
  }

  return { users };
}

import { listEndpoints } from '../../shared/api/contract';
import { serviceList } from '../../shared/services';
import { EXPECTED } from './samples';

export const endpoints = serviceList
  .flatMap(([, { routes }]) => listEndpoints(routes))
  .map((each) => ({ ...each, name: `${each.method} ${each.path}` }));
export const guarded = endpoints.filter(({ name }) => EXPECTED[name]?.[0] === 401);

/** Someone for each column of the access table. */
export async function createCallers(stack) {
  return {
    anonymous: stack.anonymous,
    pending: await stack.as('pending'),
    hipaaAlone: await stack.newUser(['hipaa']),
    clientAlone: await stack.newUser(['client_sunrise']),
    ownPractice: await stack.as('sunrise-manager'),
    otherPractice: await stack.as('harbor-manager'),
    twoPractices: await stack.newUser(['hipaa', 'client_sunrise', 'client_harbor']),
    admin: await stack.as('admin'),
    owner: await stack.as('sunrise-doctor'),
    otherOwner: await stack.newMember('harbor', 'owner'),
    consultant: await stack.as('consultant'),
    otherConsultant: await stack.newConsultant(['harbor']),
    contributor: await stack.as('sunrise-frontdesk'),
    otherContributor: await stack.newMember('harbor', 'contributor'),
  };
}

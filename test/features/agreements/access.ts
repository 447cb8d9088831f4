import { ANYONE, except, FIRM, NAMED } from '../../api/access-table';
import { unique } from '../../support/client';
import { agreementsAt, approveAgreement, listingIds, SIGNER } from './agreements-client';

const DECIDING = except(FIRM, { otherConsultant: 404 });

export const expected = {
  'GET /api/agreements/{clientGroup}': NAMED,
  'GET /api/agreements/{clientGroup}/overview': NAMED,
  'GET /api/agreements/{clientGroup}/{id}/history': NAMED,
  'GET /api/agreements/{clientGroup}/readiness': NAMED,
  'POST /api/agreements/{clientGroup}/{id}/send': NAMED,
  'POST /api/agreements/{clientGroup}/{id}/withdraw': NAMED,
  'POST /api/agreements/{clientGroup}/{id}/attach': NAMED,
  'POST /api/agreements/{clientGroup}/{id}/{agreementId}/strike': NAMED,
  'GET /api/agreements/{clientGroup}/{id}/{agreementId}/file': NAMED,
  'GET /api/agreements/{clientGroup}/{id}/{agreementId}/pdf': NAMED,
  // A link's secret, and not the caller's account, decides on these.
  'POST /api/signing/open': ANYONE,
  'POST /api/signing/sign': ANYONE,
  'POST /api/signing/pdf': ANYONE,
  'GET /api/vendors': FIRM,
  'POST /api/vendors/confirm': DECIDING,
  'POST /api/vendors/separate': DECIDING,
  'POST /api/vendors/refuse': DECIDING,
};

export const menu = { Agreements: ['manager'], Vendors: ['consultant'] };

export async function samples(stack) {
  const admin = await stack.as('admin');
  async function sample({ path }, clientGroup) {
    const step = path.split('/').at(-1);
    const practice = agreementsAt(stack, clientGroup, admin);
    const vendor = await practice.add(unique('secret-'));
    const base = { params: { id: vendor.id }, body: {}, secrets: [vendor.name] };
    if (step === 'attach') {
      const file = await admin.panel('client', clientGroup).upload(`${unique('baa-')}.txt`);
      return { ...base, body: { file, signedOn: '2024-03-04', endsOn: null } };
    }
    if (['strike', 'file', 'history'].includes(step)) {
      const { agreementId } = await practice.attach(vendor, '2024-03-04', null);
      return { ...base, params: { id: vendor.id, agreementId }, body: { reason: 'Wrong vendor' } };
    }
    if (['{clientGroup}', 'overview', 'readiness'].includes(step)) return base;
    if (!(await admin.ok('GET', `${practice.path}/readiness`)).edition)
      await approveAgreement(stack, clientGroup, admin);
    if (step === 'send') return base;
    const link = await practice.link(vendor);
    const offerId = (await practice.read(vendor)).offer.id;
    if (step === 'pdf') await link.sign();
    return {
      ...base,
      params: { id: vendor.id, agreementId: offerId },
      body: { offerId, secret: link.secret, ...SIGNER },
    };
  }
  let signedAt;
  return {
    agreements: sample,
    // A link names its own practice. These vendors stay off the list that the other samples read.
    signing: async (endpoint) => sample(endpoint, (await (signedAt ??= stack.newPractice())).clientGroup),
    vendors: async (endpoint, clientGroup) => {
      const name = unique('secret-');
      for (const suffix of ['One', 'Two']) await agreementsAt(stack, clientGroup, admin).add(`${name} ${suffix}`);
      const [one, two] = await listingIds(admin, name);
      const isRefusal = endpoint.path.endsWith('refuse');
      return { body: { listingIds: isRefusal ? [one] : [one, two], otherIds: [two] }, secrets: [name] };
    },
  };
}

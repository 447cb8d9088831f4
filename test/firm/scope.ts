import { officeDay } from '../../shared/site/calendar';

const SCOPE = '/api/scope/harbor';
const AGREEMENTS = '/api/agreements/harbor';

/** Gives the registers their history: support is extended, and a system and a vendor come and go. */
export async function replaceEquipment({ signIn, daysAgo, number }) {
  const manager = await signIn('harbor-manager');
  const { systems } = await manager.call('GET', SCOPE);
  for (const system of systems.filter(({ supportEnds }) => supportEnds))
    await manager.call('PUT', `${SCOPE}/systems/${system.id}`, { ...system, supportEnds: daysAgo(-901) });
  for (const [list, name] of [
    ['systems', 'Loaned tablet'],
    ['vendors', 'Example Couriers'],
  ]) {
    const { id } = await manager.call('POST', `${SCOPE}/${list}`, { name: `${name} ${number} (demo)` });
    await manager.call('DELETE', `${SCOPE}/${list}/${id}`);
  }
  await manager.call('PUT', '/api/practices/harbor/profile', { mailingAddress: `PO Box ${number}\nMiami, FL 33101` });
}

/** One vendor's new agreement is scanned, and ends soon after the year does. Another vendor signs by link. */
export async function renewAgreements({ signIn, services, daysAgo, number }) {
  const manager = await signIn('harbor-manager');
  const vendors = await manager.call('GET', AGREEMENTS);
  const pathOf = (vendor) => `${AGREEMENTS}/${vendors.find(({ name }) => name === vendor).id}`;
  const file = await manager.scan(
    'harbor',
    `BAA - Example Billing ${number}`,
    'It stands for a renewal.',
    'Agreements',
  );
  await manager.call('POST', `${pathOf('Example Billing')}/attach`, {
    file,
    signedOn: officeDay(),
    endsOn: daysAgo(-40),
  });
  const { url } = await manager.call('POST', `${pathOf('Example IT')}/send`, {});
  const signer = { name: 'Demo Signer', title: 'Director', hasAuthority: true };
  await manager.call('POST', '/api/signing/sign', { secret: new URL(url).hash.slice(1), ...signer });
  await services.agreements.scheduled();
}

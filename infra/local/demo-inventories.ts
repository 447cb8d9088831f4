import { keysOf } from '../../shared/api/keys-of';
import type { Scope } from '../../shared/scope/schemas';
import { addDays, officeDay } from '../../shared/site/calendar';
import type { Demo, DemoCaller } from './demo-caller';

type Inventory = { [List in keyof Scope]: ({ name: string } & Partial<Scope[List][number]>)[] };

const inDays = (days: number): string => addDays(officeDay(), days);

const OFFICE = { name: 'Main office', address: '1 Example Way, Miami, FL' };
const KEPT = { location: OFFICE.name, encrypted: 'yes', backedUp: 'yes' } as const;
const ONLINE = { location: 'Cloud', encrypted: 'yes', backedUp: 'yes', mfa: 'yes' } as const;
const SIGNED = { isBusinessAssociate: 'yes', baaSigned: 'yes' } as const;

/** This laptop is stolen in Harbor's incident. */
export const LAPTOP = { name: 'Office laptop', tag: 'H-104', custodian: 'Harbor Nurse', patientRecords: 620 };

/** Well run, but for unencrypted front desk computers, e-mail without MFA and a vendor without an agreement. */
function harbor({ daysAgo }: Demo): Inventory {
  const supportEnds = daysAgo(-900);
  return {
    locations: [OFFICE],
    vendors: [
      { name: 'Example Charts', service: 'Patient records', ...SIGNED },
      { name: 'Example Mail', service: 'E-mail', ...SIGNED },
      { name: 'Example IT', service: 'IT support', ...SIGNED },
      { name: 'Example Billing', service: 'Claims', ...SIGNED, baaEnds: daysAgo(-40) },
      { name: 'Example Reminders', service: 'Texts to patients', isBusinessAssociate: 'yes', baaSigned: 'no' },
      { name: 'Example Cleaning', service: 'Cleaning', isBusinessAssociate: 'no' },
    ],
    systems: [
      {
        name: 'Health record system',
        kind: 'Patient records (EHR)',
        ...ONLINE,
        vendor: 'Example Charts',
        patientRecords: 4200,
      },
      { name: 'Office e-mail', kind: 'E-mail', ...ONLINE, mfa: 'no', vendor: 'Example Mail' },
      {
        name: 'Billing portal',
        kind: 'Billing or scheduling software',
        ...ONLINE,
        vendor: 'Example Billing',
        patientRecords: 4200,
      },
      { name: 'Appointment reminders', kind: 'Online reminders', ...ONLINE, vendor: 'Example Reminders' },
      {
        name: 'Front desk computers',
        kind: 'Desktop computer',
        ...KEPT,
        encrypted: 'no',
        vendor: 'Example IT',
        supportEnds,
      },
      { ...LAPTOP, kind: 'Laptop', ...KEPT, portable: 'yes', supportEnds },
      {
        name: 'Imaging server',
        kind: 'Server',
        ...KEPT,
        tag: 'H-101',
        vendor: 'Example IT',
        patientRecords: 1800,
        supportEnds,
      },
      { name: 'ECG machine', kind: 'Imaging or medical device', ...KEPT, patientRecords: 300 },
      {
        name: 'Old billing computer',
        kind: 'Desktop computer',
        ...KEPT,
        retiredOn: inDays(-120),
        wiped: 'destroyed',
      },
    ],
  };
}

/** Partly filled in. It has no server, and one laptop is not encrypted. */
function sunrise(): Inventory {
  return {
    locations: [OFFICE],
    vendors: [
      { name: 'Example Dental Cloud', service: 'Patient records', ...SIGNED },
      { name: 'Example Mail', service: 'E-mail', ...SIGNED },
      { name: 'Billing service', service: 'Claims', ...SIGNED, baaEnds: inDays(40) },
      { name: 'Shredding service', service: 'Paper disposal', baaSigned: 'no' },
    ],
    systems: [
      {
        name: 'Dental records',
        kind: 'Patient records (EHR)',
        ...ONLINE,
        vendor: 'Example Dental Cloud',
        patientRecords: 2600,
      },
      { name: 'Office e-mail', kind: 'E-mail', ...ONLINE, vendor: 'Example Mail' },
      { name: 'Front desk computers', kind: 'Desktop computer', ...KEPT, vendor: 'Billing service' },
      {
        name: 'Doctor’s laptop',
        kind: 'Laptop',
        ...KEPT,
        encrypted: 'no',
        portable: 'yes',
        custodian: 'Sunrise Doctor',
      },
      {
        name: 'Panoramic X-ray',
        kind: 'Imaging or medical device',
        location: OFFICE.name,
        vendor: 'Example Dental Cloud',
      },
    ],
  };
}

export async function seedInventory(demo: Demo, practiceId: string): Promise<void> {
  const manager = await demo.signIn(`${practiceId}-manager`);
  const inventory = practiceId === 'harbor' ? harbor(demo) : sunrise();
  for (const list of keysOf(inventory))
    for (const entry of inventory[list]) await manager.call('POST', `/api/scope/${practiceId}/${list}`, entry);
}

export async function systemIdsOf(caller: DemoCaller, practiceId: string, names: string[]): Promise<string[]> {
  const { systems } = await caller.call<Scope>('GET', `/api/scope/${practiceId}`);
  return systems.flatMap(({ id, name }) => (names.includes(name) ? id : []));
}

async function changeHarborScope(manager: DemoCaller, changes: Record<string, object>): Promise<void> {
  const scope = await manager.call<Scope>('GET', '/api/scope/harbor');
  for (const list of ['systems', 'vendors'] as const)
    for (const entry of scope[list].filter(({ name }) => name in changes))
      await manager.call('PUT', `/api/scope/harbor/${list}/${entry.id}`, { ...entry, ...changes[entry.name] });
}

/** Closes the three gaps that the analysis found in the inventory. */
export async function fixHarborSystems({ signIn }: Demo): Promise<void> {
  await changeHarborScope(await signIn('harbor-manager'), {
    'Front desk computers': { encrypted: 'yes' },
    'Office e-mail': { mfa: 'yes' },
    'Example Reminders': { baaSigned: 'yes' },
  });
}

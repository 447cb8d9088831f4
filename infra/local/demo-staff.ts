import { addDays, formatCalendarDay, officeDay } from '../../shared/site/calendar';
import type { Person } from '../../shared/workforce/roster';
import type { Standing } from '../../shared/workforce/routes';
import { ALL_LESSONS } from '../../shared/workforce/training';
import type { Demo, DemoCaller } from './demo-caller';
import { systemIdsOf } from './demo-inventories';

interface DemoPerson {
  name: string;
  jobTitle: string;
  daysEmployed: number;
  /** Only at Sunrise, which imports its training. More than a year makes the person overdue. */
  daysSinceTraining?: number;
  /** They have signed nothing. */
  isNew?: true;
}

const ROSTERS: Record<string, { systems: string[]; people: DemoPerson[] }> = {
  harbor: {
    systems: ['Health record system', 'Office e-mail', 'Office laptop'],
    people: [
      { name: 'Harbor Doctor', jobTitle: 'Physician and owner', daysEmployed: 3200 },
      { name: 'Harbor Manager', jobTitle: 'Office manager', daysEmployed: 1900 },
      { name: 'Harbor Nurse', jobTitle: 'Nurse', daysEmployed: 1100 },
      { name: 'Harbor Receptionist', jobTitle: 'Front desk', daysEmployed: 500 },
    ],
  },
  sunrise: {
    systems: ['Dental records', 'Office e-mail'],
    people: [
      { name: 'Sunrise Doctor', jobTitle: 'Dentist and owner', daysEmployed: 2800, daysSinceTraining: 400 },
      { name: 'Sunrise Manager', jobTitle: 'Office manager', daysEmployed: 1500, daysSinceTraining: 90 },
      { name: 'Sunrise Hygienist', jobTitle: 'Dental hygienist', daysEmployed: 900, daysSinceTraining: 400 },
      { name: 'Sunrise Front Desk', jobTitle: 'Front desk', daysEmployed: 300, daysSinceTraining: 90 },
      { name: 'Sunrise Assistant', jobTitle: 'Dental assistant', daysEmployed: 2, isNew: true },
    ],
  },
};

const daysAgo = (days: number): string => addDays(officeDay(), -days);

/** What each request through a person's link begins with. */
async function linkOf(
  manager: DemoCaller,
  practiceId: string,
  { id, name }: Pick<Person, 'id' | 'name'>,
): Promise<object> {
  const { url } = await manager.call<{ url: string }>('POST', `/api/workforce/${practiceId}/${id}/link`);
  return { secret: new URL(url).hash.slice(1), language: 'en', typedName: name };
}

async function recordClass(manager: DemoCaller, practiceId: string, personIds: string[], days: number): Promise<void> {
  const takenOn = daysAgo(days);
  const text = `It stands for the sheet that everyone signed at the class of ${formatCalendarDay(takenOn)}.`;
  const proof = [await manager.scan(practiceId, 'Sign-in sheet', text, `Training/${takenOn}`)];
  const course = { course: 'HIPAA for the whole office (demo)', lessons: ALL_LESSONS, givenBy: 'Example Training' };
  await manager.call('POST', `/api/workforce/${practiceId}/training`, { ...course, takenOn, personIds, proof });
}

/** Adds a practice's staff. Sunrise has a newcomer, and two people who are behind. */
export async function seedRoster({ signIn }: Demo, practiceId: string): Promise<void> {
  const manager = await signIn(`${practiceId}-manager`);
  const { systems = [], people = [] } = ROSTERS[practiceId] ?? {};
  const systemIds = await systemIdsOf(manager, practiceId, systems);
  const classes = new Map<number, string[]>();
  for (const { name, jobTitle, daysEmployed, daysSinceTraining: days, isNew } of people) {
    const email = `${name.toLowerCase().replace(' ', '-').replace(' ', '')}@example.com`;
    const fields = { name, jobTitle, email, startedOn: daysAgo(daysEmployed), systemIds };
    const person = await manager.call<Person>('POST', `/api/workforce/${practiceId}`, fields);
    if (days) classes.set(days, [...(classes.get(days) ?? []), person.id]);
    if (isNew) continue;
    const link = await linkOf(manager, practiceId, person);
    const { version } = await manager.call<{ version: string }>('POST', '/api/personal/agreement', link);
    await manager.call('POST', '/api/personal/agreement/sign', { ...link, version });
  }
  for (const [days, personIds] of classes) await recordClass(manager, practiceId, personIds, days);
}

export async function holdHarborClass({ signIn }: Demo): Promise<void> {
  const manager = await signIn('harbor-manager');
  const roster = await manager.call<Person[]>('GET', '/api/workforce/harbor');
  const personIds = roster.filter(({ leftOn }) => !leftOn).map(({ id }) => id);
  await recordClass(manager, 'harbor', personIds, 0);
}

export async function signHarborPolicies({ signIn }: Demo): Promise<void> {
  const manager = await signIn('harbor-manager');
  for (const person of await manager.call<Standing[]>('GET', '/api/workforce/harbor/standing')) {
    const policies = person.obligations.flatMap(({ kind, slug, edition, state }) =>
      kind === 'policy' && state !== 'done' ? { slug, edition } : [],
    );
    if (policies.length === 0) continue;
    await manager.call('POST', '/api/personal/policies/sign', {
      ...(await linkOf(manager, 'harbor', person)),
      policies,
    });
  }
}

import { systemIdsOf } from '../../infra/local/demo-inventories';
import { officeDay } from '../../shared/site/calendar';
import { answersTo, secretOf } from '../features/workforce/personal-client';
import { range } from './seeded';

const ROSTER = '/api/workforce/harbor';
const TEMPORARY = 'Temporary help';

const linkOf = async (manager, { id }) => ({
  secret: secretOf(await manager.call('POST', `${ROSTER}/${id}/link`)),
  language: 'en',
});

/** Each signs the confidentiality agreement, and the first gets an account too. */
export async function hireTemporaryStaff({ signIn, size, number }) {
  const [manager, owner] = [await signIn('harbor-manager'), await signIn('harbor-doctor')];
  const systemIds = await systemIdsOf(manager, 'harbor', ['Health record system']);
  for (const index of range(size.temporaryStaff)) {
    const [name, email] = [`Demo Temp ${number}-${index + 1}`, `harbor-temp-${number}-${index + 1}@example.com`];
    const fields = { name, email, jobTitle: TEMPORARY, startedOn: officeDay(), systemIds };
    const link = await linkOf(manager, await manager.call('POST', ROSTER, fields));
    const { version } = await manager.call('POST', '/api/personal/agreement', link);
    await manager.call('POST', '/api/personal/agreement/sign', { ...link, typedName: name, version });
    const invitation = { email, givenName: 'Demo', familyName: `Temp ${number}`, role: 'contributor' };
    if (index === 0) await owner.call('POST', '/api/users/invitations/harbor', invitation);
  }
}

export async function takeLessons({ signIn, size }) {
  const manager = await signIn('harbor-manager');
  for (const person of await manager.call('GET', `${ROSTER}/standing`)) {
    const link = await linkOf(manager, person);
    for (const { slug } of person.obligations.filter(({ kind }) => kind === 'lesson').slice(0, size.lessons)) {
      const { version } = await manager.call('POST', '/api/personal/lesson', { ...link, slug });
      await manager.call('POST', '/api/personal/lesson/answers', { ...link, slug, version, answers: answersTo(slug) });
    }
  }
}

/** They leave with every step of the checklist ticked, which ends the account too. */
export async function letTemporaryStaffGo({ signIn }) {
  const owner = await signIn('harbor-doctor');
  const roster = await owner.call('GET', ROSTER);
  for (const person of roster.filter(({ jobTitle, leftOn }) => jobTitle === TEMPORARY && !leftOn)) {
    const path = `${ROSTER}/${person.id}`;
    await owner.call('PUT', path, { ...person, leftOn: officeDay() });
    const [{ steps }] = await owner.call('GET', `${path}/leavings`);
    for (const { id } of steps.filter(({ done }) => !done))
      await owner.call('PUT', `${path}/leavings/${id}`, { isDone: true });
  }
}

export async function remindStaff({ signIn }) {
  await (await signIn('harbor-manager')).call('POST', `${ROSTER}/remind`, {});
}

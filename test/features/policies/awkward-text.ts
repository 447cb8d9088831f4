import { interviewQuestions } from '../../../shared/policies/interview';

export async function fill({ send, text, admin, member, clientGroup, uploaded }) {
  const path = `/api/policies/${clientGroup}`;
  const typed = interviewQuestions.filter(([, { kind }]) => kind === 'text' || kind === 'list');
  const answers = Object.fromEntries(typed.map(([name]) => [name, text()]));
  await send(member, 'PUT /api/policies/{clientGroup}/interview', { clientGroup }, answers);
  await member.ok('POST', `${path}/generate`);
  const change = (id, step, body) =>
    send(member, `PUT /api/policies/{clientGroup}/{id}${step}`, { clientGroup, id }, { version: 1, ...body });
  await change('training', '', { markdown: text() });
  await change('sanctions', '/file', { file: uploaded });
  const asked = { citations: ['164.530(b)'], question: text(), answer: text() };
  await send(member, 'POST /api/policies/{clientGroup}/passage', { clientGroup }, asked);

  // The wording is saved and not sent, so no other practice gets it.
  const slug = 'confidential-contact-form';
  const { version } = await admin.ok('GET', `/api/policylibrary/${slug}`);
  await send(admin, 'PUT /api/policylibrary/{slug}', { slug }, { version, body: text() });
  await send(admin, 'POST /api/policylibrary/{slug}/preview', { slug }, { clientGroup, body: text() });
  return [
    [member, `${path}/interview`],
    [admin, `/api/policylibrary/${slug}`],
  ];
}

const MANUAL = '/api/policies/harbor';
const AGREEMENT = 'business-associate-agreement';
/** Every member of staff signs these, so a new edition is work for them all. */
const REVISED = ['sanctions', 'training', 'complaints'];

const versionsOf = (policies) => policies.map(({ id, version }) => ({ id, version }));

/** As many policies as the size allows, and always the agreement that vendors sign. */
function inUse(manual, size) {
  const first = manual.toSorted((a, b) => REVISED.indexOf(b.slug) - REVISED.indexOf(a.slug));
  return first.filter(({ slug }, index) => index < size.policies || slug === AGREEMENT);
}

/** Approves whatever the records have turned into a draft. */
export async function approveManual({ signIn, size }) {
  const owner = await signIn('harbor-doctor');
  const drafts = inUse(await owner.call('POST', `${MANUAL}/generate`), size).filter(
    ({ status }) => status !== 'approved',
  );
  if (drafts.length > 0) await owner.call('POST', `${MANUAL}/approve`, { policies: versionsOf(drafts) });
}

export async function reviewManual(year) {
  await approveManual(year);
  const owner = await year.signIn('harbor-doctor');
  const policies = versionsOf(inUse(await owner.call('GET', MANUAL), year.size));
  await owner.call('POST', `${MANUAL}/review`, { policies });
}

/** Puts new editions in force, which the staff have yet to sign. */
export async function revisePolicies(year) {
  const { signIn, size, number } = year;
  const owner = await signIn('harbor-doctor');
  for (const { id } of inUse(await owner.call('POST', `${MANUAL}/generate`), size).slice(0, size.editions)) {
    const { version, markdown } = await owner.call('GET', `${MANUAL}/${id}`);
    const revised = `${markdown.replace(/\s*Demo revision \d+\.\s*$/, '')}\n\nDemo revision ${number}.`;
    await owner.call('PUT', `${MANUAL}/${id}`, { version, markdown: revised });
  }
  await approveManual(year);
}

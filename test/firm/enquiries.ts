import { range } from './seeded';

function enquire(caller, label) {
  const enquiry = { kind: 'consultation', name: `Demo Caller ${label}`, email: `caller-${label}@example.com` };
  return caller.call('POST', '/api/enquiries', enquiry);
}

/** Handles a year's enquiries, and any that were left open. */
export async function answerEnquiries({ signIn, size, number }) {
  const admin = await signIn('admin');
  for (const index of range(size.enquiries)) await enquire(admin, `${number}-${index + 1}`);
  const { enquiries } = await admin.call('GET', '/api/enquiries?view=open&pageSize=100');
  for (const { id } of enquiries) await admin.call('PUT', `/api/enquiries/${id}/handled`, { handled: true });
}

export async function takeEnquiry({ signIn, number }) {
  const admin = await signIn('admin');
  await admin.call('POST', '/api/analytics', { event: 'page_view', path: '/' });
  await enquire(admin, number);
}

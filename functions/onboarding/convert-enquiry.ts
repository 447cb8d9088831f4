import { type AddedPractice, emailText, personNameText, practiceNameText } from '../../shared/onboarding/schemas';
import { claimConversion, finishConversion, readEnquiry, releaseConversion } from '../enquiries/public';
import { type UserRecord, USERS } from '../lib/access/directory';
import type { AuditEntry } from '../lib/audit/audit';
import { ApiError } from '../lib/errors';
import { derivedId } from '../lib/ids';
import type { UsersContext } from '../users/public';
import { applySetup, isRefusal } from './apply-setup';
import { createPractice, type PracticeClaim, requireUnusedName } from './create-practice';
import { PracticeNames } from './practice-names';
import type { Actor, Setup } from './setup';

/** Anyone can send an enquiry in any practice's name, so one never leads to a practice that exists. */
function newClaim(names: PracticeNames, text: string): PracticeClaim {
  const name = practiceNameText.safeParse(text).data;
  if (!name) throw new ApiError(400, 'name_required', 'This enquiry names no practice. Give it a name.');
  requireUnusedName(names, name);
  return { practiceId: names.newId(name), name };
}

function setupOf(contact: { name: string; email: string; phone: string }): Setup {
  const email = emailText.safeParse(contact.email).data;
  const name = personNameText.safeParse(contact.name).data ?? '';
  return {
    facts: { phone: contact.phone || undefined },
    people: email ? [{ email, name, role: 'owner' }] : [],
    consultants: [],
  };
}

export async function convertEnquiry(
  context: UsersContext,
  { id, name }: { id: string; name?: string },
  { actor, audit }: { actor: Actor; audit: AuditEntry },
): Promise<AddedPractice> {
  const { table } = context;
  // The enquiry is read last: if another admin is converting it, their claim is seen along with their practice.
  const [names, users] = await Promise.all([PracticeNames.read(table), table.list<UserRecord>(USERS)]);
  const enquiry = await readEnquiry(table, id);
  const wanted = enquiry.conversion ?? newClaim(names, name ?? enquiry.practice);

  await audit.begin({ practice: wanted.practiceId, targets: [id] });
  const claim = await claimConversion(table, id, wanted);
  audit.about({ practice: claim.practiceId });
  const group = await createPractice(context, claim, derivedId('enquiry', id)).catch(async (error: unknown) => {
    if (isRefusal(error)) await releaseConversion(table, id);
    throw error;
  });
  const setup = setupOf(enquiry);
  const problems = await applySetup(context, setup, { group, actor, users });
  if (setup.people.length === 0) problems.push('The enquiry’s address is too long for an account.');
  await finishConversion(table, id, actor.stamp.username);
  return { clientGroup: claim.practiceId, name: claim.name, warnings: problems };
}

import type { LinkOrigin } from '../../../shared/access/signature';
import type { AuditAction } from '../../../shared/features';
import type { Obligation } from '../../../shared/workforce/obligations';
import { withAudit } from '../../lib/audit/audit';
import { ApiError } from '../../lib/errors';
import { type LinkCall, linkOpener } from '../../lib/links/links';
import type { Platform } from '../../lib/platform';
import { sign } from '../../lib/signatures/signatures';
import { sharingReads } from '../../lib/store/shared-reads';
import type { Table } from '../../lib/store/table';
import type { SignedThing } from '../../../shared/workforce/routes';
import { PERSONAL_PAGE } from '../../../shared/site/pages';
import { readInterview } from '../../policies/public';
import { readProfile } from '../../practices/public';
import { subjectOf } from '../completions';
import { findLinkHolder } from '../personal-links';
import { type PersonStanding, type PracticeRequirements, readRequirements, readStanding } from '../standing';
import type { Names } from './course';

/** One request through a personal link. The link alone says whose it is, and at which practice. */
export interface Visit {
  platform: Platform;
  table: Table;
  practice: string;
  person: PersonStanding;
  requirements: PracticeRequirements;
  names: Names;
  origin: LinkOrigin;
  sourceAddress: string;
}

export function visitOpener(platform: Platform): (call: LinkCall) => Promise<Visit> {
  const { table } = platform;
  const openLink = linkOpener(platform, PERSONAL_PAGE, (link) => findLinkHolder(table, link));
  return async (call) => {
    const { link, holder } = await openLink(call);
    const { practice, origin } = link;
    const shared = sharingReads(table);
    const [requirements, { displayName, privacyOfficer, securityOfficer }, { deputy }] = await Promise.all([
      readRequirements(shared, practice),
      readProfile(shared, practice),
      readInterview(shared, practice),
    ]);
    const names = { practiceName: displayName, privacyOfficer, securityOfficer, deputy };
    const person = await readStanding(table, practice, holder, requirements);
    return { platform, table, practice, person, requirements, names, origin, sourceAddress: call.sourceAddress };
  };
}

export async function afterChange(visit: Visit): Promise<Visit> {
  const { table, practice, person, requirements } = visit;
  return { ...visit, person: await readStanding(table, practice, person, requirements) };
}

export function notAsked(): ApiError {
  return new ApiError(404, 'not_asked', 'This is not among the things that you are asked to read.');
}

/** A link opens only what is for its holder's job. */
export function requireObligation({ person }: Visit, kind: Obligation['kind'], slug: string): Obligation {
  const obligation = person.obligations.find((each) => each.kind === kind && each.slug === slug);
  if (!obligation) throw notAsked();
  return obligation;
}

export function audited<Result>(visit: Visit, action: AuditAction, change: () => Promise<Result>): Promise<Result> {
  return withAudit(visit.platform, action, { practice: visit.practice, targets: [visit.person.id] }, change, 'link');
}

/** Follow this with `recordCompletions`. */
export async function signThing(
  { table, practice, person, origin, sourceAddress }: Visit,
  details: SignedThing,
  { statement, ...document }: { name: string; sha256: string; statement: string },
): Promise<void> {
  const caller = { holderId: person.id, name: person.name, origin };
  const subject = subjectOf(person.id, details);
  await sign(table, { practice, subject, document, statement, caller, sourceAddress, details });
}

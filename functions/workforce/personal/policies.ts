import pMap from 'p-map';
import { mapSpans, type RichSpan } from '../../../shared/text/rich-text/blocks';
import { parseRichText } from '../../../shared/text/rich-text/parse';
import type { PolicyToRead } from '../../../shared/workforce/personal/schemas';
import { STATEMENTS } from '../../../shared/workforce/personal/statements';
import type { Language } from '../../../shared/workforce/roster';
import type { SignedThing } from '../../../shared/workforce/routes';
import { ApiError } from '../../lib/errors';
import { readSignature } from '../../lib/signatures/signatures';
import { approvalSubject, readText } from '../../policies/public';
import { recordCompletions } from '../completions';
import { audited, notAsked, requireObligation, signThing, type Visit } from './visit';

type InForce = Visit['requirements']['policies'][number];

interface PolicySigning {
  policies: { slug: string; edition: number }[];
  language: Language;
  typedName: string;
}

/** Refuses a policy that is not for this person's job. */
function requireInForce(visit: Visit, slug: string): InForce {
  requireObligation(visit, 'policy', slug);
  const policy = visit.requirements.policies.find((each) => each.slug === slug);
  if (!policy) throw notAsked();
  return policy;
}

/** The portal's pages need an account. Italics still set another policy's title apart from its sentence. */
function withoutPortalLink(span: RichSpan): RichSpan {
  return !span.href || span.href.startsWith('https://') ? span : { ...span, href: undefined, italic: true };
}

export async function readPolicy(visit: Visit, slug: string): Promise<PolicyToRead> {
  const policy = requireInForce(visit, slug);
  if (policy.file) return { ...policy, blocks: null };
  const blocks = parseRichText(await readText(visit.table, visit.practice, policy.textId));
  return {
    ...policy,
    blocks: mapSpans(blocks, withoutPortalLink),
  };
}

export async function signPolicies(visit: Visit, { policies, language, typedName }: PolicySigning): Promise<void> {
  const { table, practice, person, requirements } = visit;
  const findEdition = (slug: string): InForce => requireInForce(visit, slug);
  const replaced = policies.filter(({ slug, edition }) => findEdition(slug).edition !== edition);
  if (replaced.length > 0)
    throw new ApiError(
      409,
      'edition_replaced',
      'A policy has a new edition since you opened it. Nothing was signed. Read the new edition first.',
      Object.fromEntries(replaced.map(({ slug }) => [slug, String(findEdition(slug).edition)])),
    );
  const unsigned = [...new Set(policies.map(({ slug }) => slug))]
    .filter((slug) => requireObligation(visit, 'policy', slug).state !== 'done')
    .map(findEdition);
  if (unsigned.length === 0) return;

  async function signPolicy(policy: InForce): Promise<SignedThing> {
    const { slug, title, edition, file } = policy;
    // The owner's approval has hashed these very bytes, so a file need not be opened.
    const { documentName: name, sha256 } = await readSignature(table, practice, approvalSubject(slug, policy));
    const thing: SignedThing = { kind: 'policy', slug, title, edition, on: requirements.today, language, typedName };
    await signThing(visit, thing, { name, sha256, statement: STATEMENTS[file ? 'ownFilePolicy' : 'policy'][language] });
    return thing;
  }
  await audited(visit, 'workforce.sign-policies', async () =>
    recordCompletions(table, practice, person.id, await pMap(unsigned, signPolicy, { concurrency: 8 })),
  );
}

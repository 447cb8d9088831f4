import pMap from 'p-map';
import { stampNow } from '../../shared/access/stamps';
import { FACTS } from '../../shared/policies/facts';
import { type Approval, APPROVAL_STATEMENT, REVIEW_STATEMENT } from '../../shared/policies/routes';
import { addYear, formatCalendarDay } from '../../shared/site/calendar';
import { readVersion } from '../documents/public';
import { ApiError, invalidField } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { sign } from '../lib/signatures/signatures';
import { approvalSubject, withEdition } from './editions';
import { generateManual } from './generate';
import {
  type Manual,
  modifyManual,
  policyId,
  policyNotFound,
  requireManual,
  requirePolicy,
  statusOf,
  type StoredEdition,
  type StoredPolicy,
  todayOf,
} from './manual';
import { reviewSubject } from './reviews';
import { type PoliciesContext, readSources } from './sources';
import { readText } from './texts';

type Call = PracticeContext & { sourceAddress: string };
type Chosen = { id: string; version: number }[];

interface Decision {
  /** Whether a policy still needs the decision. Throws if it cannot be made. Runs for all before any is signed. */
  isNeeded: (policy: StoredPolicy, version: number, today: string) => boolean;
  apply: (policy: StoredPolicy, today: string) => Promise<StoredPolicy>;
}

function requireSeen({ title, version }: StoredPolicy, seen: number): void {
  if (version !== seen)
    throw new ApiError(409, 'edited_meanwhile', `“${title}” has changed since you opened it. Read it again first.`);
}

/** Makes the owner's decision on all the chosen policies in one write. The manual first catches up with the records. */
async function decide(context: PoliciesContext, call: Call, chosen: Chosen, decision: Decision): Promise<Manual> {
  const { table } = context;
  const practice = call.practice.id;
  const [before, sources] = await Promise.all([requireManual(table, practice), readSources(context, practice)]);
  const versions = new Map(chosen.map(({ id, version }) => [requirePolicy(before, id).slug, version]));
  await call.audit.begin({ targets: [...versions.keys()].map((slug) => policyId(practice, slug)) });
  await generateManual(table, practice, sources);
  return modifyManual(table, practice, async (manual) => {
    if (!manual) throw policyNotFound();
    const today = todayOf(manual);
    const open = [...versions].flatMap(([slug, version]) => {
      const policy = requirePolicy(manual, slug);
      return decision.isNeeded(policy, version, today) ? policy : [];
    });
    if (open.length === 0) return manual;
    const decided = (policy: StoredPolicy): Promise<StoredPolicy> | StoredPolicy =>
      open.includes(policy) ? decision.apply(policy, today) : policy;
    return { ...manual, policies: await pMap(manual.policies, decided, { concurrency: 8 }) };
  });
}

/** Signs the bytes of the present text, or of the practice's own file. */
async function signPolicy(
  context: PoliciesContext,
  { practice, caller, sourceAddress }: Call,
  { title, present }: StoredPolicy,
  { subject, number, statement }: { subject: string; number: number; statement: string },
): Promise<StoredEdition['approved']> {
  const bytes = present.file
    ? await readVersion(context, practice.id, present.file)
    : Buffer.from(await readText(context.table, practice.id, present.textId));
  const document = { name: `${title}, edition ${number}`, bytes };
  return (await sign(context.table, { practice: practice.id, subject, document, statement, caller, sourceAddress })).by;
}

async function addEdition(
  context: PoliciesContext,
  call: Call,
  policy: StoredPolicy,
  {
    statement,
    today,
    ...fields
  }: Omit<StoredEdition, 'approved' | 'textId' | 'baseId'> & { statement: string; today: string },
): Promise<StoredPolicy> {
  const subject = approvalSubject(policy.slug, { ...fields, approved: stampNow(call.caller) });
  const approved = await signPolicy(context, call, policy, { subject, number: fields.number, statement });
  const edition = { ...policy.present, ...fields, approved };
  const editions = await withEdition(context.table, { practice: call.practice.id, today }, policy, edition);
  return { ...policy, ...editions, version: edition.version, draft: undefined, reviewed: undefined };
}

function requireApprovable({ title, draft }: StoredPolicy): void {
  if (draft?.proposedId) throw new ApiError(409, 'has_conflicts', `Settle the conflicts in “${title}” first.`);
  const missing = draft?.missingFacts.map((name) => FACTS[name].label) ?? [];
  if (missing.length > 0) throw new ApiError(409, 'missing_facts', `“${title}” still lacks: ${missing.join('; ')}.`);
}

export function approve(context: PoliciesContext, call: Call, chosen: Chosen, approval: Approval): Promise<Manual> {
  return decide(context, call, chosen, {
    isNeeded: (policy, version, today) => {
      requireSeen(policy, version);
      if (statusOf(policy) === 'retired') throw new ApiError(409, 'retired', `“${policy.title}” is retired.`);
      if (!policy.draft) return false;
      requireApprovable(policy);
      const day = approval.effectiveOn ?? today;
      if (day < today || day > addYear(today))
        throw invalidField(
          'effectiveOn',
          'The effective date must be from today to a year ahead. An approval cannot be backdated.',
        );
      return true;
    },
    apply: (policy, today) => {
      const latest = policy.editions.at(-1);
      const number = (latest?.number ?? 0) + 1;
      const effectiveOn = approval.effectiveOn ?? today;
      const isMaterial = approval.isMaterial || !latest || latest.isRetirement === true;
      const lastMaterial = isMaterial ? number : (latest?.lastMaterial ?? number);
      const lastMaterialOn =
        !isMaterial && latest && latest.lastMaterialOn < effectiveOn ? latest.lastMaterialOn : effectiveOn;
      const statement = `${APPROVAL_STATEMENT} It takes effect on ${formatCalendarDay(effectiveOn)}.`;
      const { version } = policy;
      return addEdition(context, call, policy, {
        number,
        version,
        effectiveOn,
        isMaterial,
        lastMaterial,
        lastMaterialOn,
        statement,
        today,
      });
    },
  });
}

export function retire(context: PoliciesContext, call: Call, chosen: Chosen): Promise<Manual> {
  return decide(context, call, chosen, {
    isNeeded: (policy, version) => {
      if (statusOf(policy) === 'retired') return false;
      requireSeen(policy, version);
      return true;
    },
    apply: (policy, today) => {
      const latest = policy.editions.at(-1);
      const { textId, baseId, file } = latest ?? policy.present;
      return addEdition(
        context,
        call,
        { ...policy, present: { textId, baseId, file } },
        {
          number: latest?.number ?? 0,
          version: policy.version + 1,
          effectiveOn: today,
          isMaterial: false,
          lastMaterial: latest?.lastMaterial ?? 0,
          lastMaterialOn: today,
          isRetirement: true,
          statement: `I retire this policy on ${formatCalendarDay(today)}.`,
          today,
        },
      );
    },
  });
}

export function recordReview(context: PoliciesContext, call: Call, chosen: Chosen): Promise<Manual> {
  return decide(context, call, chosen, {
    isNeeded: (policy, version) => {
      requireSeen(policy, version);
      if (statusOf(policy) === 'approved') return true;
      throw new ApiError(
        409,
        'not_approved',
        `“${policy.title}” has a draft, or is retired. Approving a draft counts as its review.`,
      );
    },
    apply: async (policy, today) => {
      const subject = reviewSubject(policy, today);
      const statement = REVIEW_STATEMENT;
      const number = policy.editions.at(-1)?.number ?? 0;
      return { ...policy, reviewed: await signPolicy(context, call, policy, { subject, number, statement }) };
    },
  });
}

import type { Signature } from '../../../shared/access/signature';
import type { ExportQuery } from '../../../shared/policies/routes';
import type { Edition } from '../../../shared/policies/schemas';
import { ApiError } from '../../lib/errors';
import { findSignatures } from '../../lib/signatures/signatures';
import type { Table } from '../../lib/store/table';
import { approvalSubject, readEditions, requireEdition, toEdition } from '../editions';
import {
  editionOn,
  type Manual,
  requirePolicy,
  statusOf,
  type StoredEdition,
  type StoredPolicy,
  todayOf,
} from '../manual';
import { readTexts } from '../texts';

export interface SignedEdition extends Edition {
  signature: Signature;
}

export interface PrintedPolicy {
  policy: StoredPolicy;
  /** Absent if the text is a file of the practice's. */
  markdown?: string;
  /** Absent for a draft. */
  edition?: SignedEdition;
}

export interface ExportContents {
  printed: PrintedPolicy[];
  /** For an export of one approved policy: its editions and retirements, newest first. */
  history: SignedEdition[];
}

type Choice = StoredEdition | 'draft' | undefined;

/** The text of a policy to export. None if it is retired, or if approved text is wanted and it has only a draft. */
function chooseText(policy: StoredPolicy, text: ExportQuery['text'], today: string): Choice {
  const { draft, editions } = policy;
  if (text === 'present' && draft) return 'draft';
  const latest = editions.at(-1);
  if (!latest || latest.isRetirement) return undefined;
  if (text === 'present') return latest;
  return editionOn(editions, today) ?? editions.find(({ effectiveOn }) => effectiveOn > today);
}

interface Chosen {
  policy: StoredPolicy;
  choice: NonNullable<Choice>;
}

/** Reads the signatures of these editions at once, and gives a function that adds each to its edition. */
async function readSigned(
  table: Table,
  practice: string,
  chosen: Chosen[],
): Promise<(policy: StoredPolicy, edition: StoredEdition) => SignedEdition> {
  const subjects = chosen.flatMap(({ policy, choice }) =>
    choice === 'draft' ? [] : approvalSubject(policy.slug, choice),
  );
  const signed = await findSignatures(table, practice, subjects);
  return ({ slug, editions }, edition) => {
    const { signature } = signed.find(({ subject }) => subject === approvalSubject(slug, edition)) ?? {};
    if (!signature) throw new Error('An edition’s signature is not stored.');
    return { ...toEdition(edition, editions), signature };
  };
}

async function readPrinted(table: Table, practice: string, chosen: Chosen[]): Promise<PrintedPolicy[]> {
  const wordings = chosen.map(({ policy, choice }) => (choice === 'draft' ? policy.present : choice));
  const textIds = wordings.map(({ textId }) => textId);
  const [texts, withSignature] = await Promise.all([
    readTexts(table, practice, textIds),
    readSigned(table, practice, chosen),
  ]);
  return chosen.map(({ policy, choice }, index) => ({
    policy,
    markdown: wordings[index]?.file ? undefined : texts[index],
    edition: choice === 'draft' ? undefined : withSignature(policy, choice),
  }));
}

export async function readWholeManual(table: Table, manual: Manual, { text }: ExportQuery): Promise<ExportContents> {
  const today = todayOf(manual);
  const chosen = manual.policies.flatMap((policy) => {
    const choice = chooseText(policy, text, today);
    return choice ? { policy, choice } : [];
  });
  if (chosen.length === 0) throw nothingApproved();
  return { printed: await readPrinted(table, manual.practice, chosen), history: [] };
}

export function nothingApproved(): ApiError {
  return new ApiError(409, 'nothing_approved', 'This practice has no approved policy to print.');
}

function notPrintable(policy: StoredPolicy): ApiError {
  return statusOf(policy) === 'retired'
    ? new ApiError(409, 'retired', `“${policy.title}” is retired. Any editions that it had can still be printed.`)
    : new ApiError(409, 'nothing_approved', `“${policy.title}” is not approved. Its draft can be printed.`);
}

export async function readOnePolicy(
  table: Table,
  manual: Manual,
  id: string,
  query: ExportQuery,
): Promise<ExportContents> {
  const { practice } = manual;
  const stored = requirePolicy(manual, id);
  const policy = { ...stored, editions: await readEditions(table, practice, stored) };
  const choice = query.edition
    ? requireEdition(policy.editions, query.edition)
    : chooseText(stored, query.text, todayOf(manual));
  if (!choice) throw notPrintable(policy);
  const recorded = choice === 'draft' || query.layout === 'handout' ? [] : policy.editions.toReversed();
  const [printed, withSignature] = await Promise.all([
    readPrinted(table, practice, [{ policy, choice }]),
    readSigned(
      table,
      practice,
      recorded.map((edition) => ({ policy, choice: edition })),
    ),
  ]);
  return { printed, history: recorded.map((edition) => withSignature(policy, edition)) };
}

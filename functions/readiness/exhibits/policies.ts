import pMap from 'p-map';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { pluralize } from '../../../shared/text/format';
import type { Block } from '../../lib/typeset/blocks';
import { bold, cell, muted, paragraph, table } from '../../lib/typeset/builders';
import { readSignature } from '../../lib/signatures/signatures';
import { typesetRichText } from '../../lib/typeset/rich-text';
import { approvalSubject, type PolicyAsOf, readText } from '../../policies/public';
import type { Records } from '../records';
import { fileExhibits, type FoundExhibit, nameOf, newestOf } from './exhibit';

type Printed = Pick<PolicyAsOf, 'slug' | 'title' | 'reviewedOn'> & NonNullable<PolicyAsOf['inForce']>;

const ABOUT =
  'An owner of the practice signed each approval in the portal, which allows no effective date before the day of signing. An approved edition never changes. Its SHA-256 is that of the stored text, and not of this printout.';

function approvalText({ dayOf }: Records, { approved }: Printed): string {
  return `${nameOf(approved)}, ${formatCalendarDay(dayOf(approved.at))}`;
}

async function policyBlocks(records: Records, policy: Printed, hasTitle: boolean): Promise<Block[]> {
  const { table: store, practiceId } = records;
  const [markdown, { sha256 }] = await Promise.all([
    policy.file
      ? 'This is the practice’s own document, which is a separate file.'
      : readText(store, practiceId, policy.textId),
    readSignature(store, practiceId, approvalSubject(policy.slug, policy)),
  ]);
  // Loaded late, like the typesetter, since only a printout needs the Markdown parser.
  const { parseRichText } = await import('../../../shared/text/rich-text/parse');
  const edition = bold(`Edition ${policy.number}, effective ${formatCalendarDay(policy.effectiveOn)}. `, 'brand');
  return [
    ...(hasTitle ? [paragraph('chapter', policy.title)] : []),
    { ...paragraph('cell', edition, `Approved by ${approvalText(records, policy)}.`), keepWithNext: true },
    { ...paragraph('small', `SHA-256 ${sha256}`), keepWithNext: true },
    ...typesetRichText(parseRichText(markdown), { portalLink: () => ({ italic: true }) }).map((block, index) =>
      index === 0 && block.kind === 'paragraph' ? { ...block, before: 10 } : block,
    ),
  ];
}

async function compose(records: Records, printed: Printed[]): Promise<Block[]> {
  const isSet = printed.length > 1;
  const texts = await pMap(printed, (policy) => policyBlocks(records, policy, isSet), { concurrency: 8 });
  const rows = printed.map((each) => [
    cell(bold(each.title)),
    cell(String(each.number)),
    cell(formatCalendarDay(each.effectiveOn)),
    cell(
      approvalText(records, each),
      each.reviewedOn &&
        each.reviewedOn > records.dayOf(each.approved.at) &&
        muted(`Reviewed ${formatCalendarDay(each.reviewedOn)}`),
    ),
  ]);
  return [
    ...(isSet ? [table({ Policy: 220, Edition: 45, Effective: 75, 'Approved by': 160 }, rows, 'compact')] : []),
    ...texts.flat(),
  ];
}

function exhibitsOf(
  records: Records,
  id: string,
  title: string,
  printed: Printed[],
  timing: FoundExhibit['timing'],
): FoundExhibit[] {
  if (printed.length === 0) return [];
  const enteredOf = ({ approved }: Printed): string => records.dayOf(approved.at);
  const ownFiles = printed.flatMap((each) =>
    fileExhibits(records, each.file ? [each.file] : [], {
      id: `policy.${each.slug}.${each.number}`,
      title: `${each.title}, edition ${each.number}: the practice’s own document`,
      date: each.effectiveOn,
      enteredOn: enteredOf(each),
    }),
  );
  const document: FoundExhibit = {
    ...{ id, title, timing, compose: () => compose(records, printed) },
    about:
      timing === 'then' ? ABOUT : `These editions were not in force on ${formatCalendarDay(records.day)}. ${ABOUT}`,
    asOf: timing === 'then' ? records.day : records.today,
    date: newestOf(printed.map(({ effectiveOn }) => effectiveOn)) ?? records.day,
    enteredOn: newestOf(printed.map((each) => (printed.length > 1 && each.reviewedOn) || enteredOf(each))),
  };
  return [document, ...ownFiles.map((each) => ({ ...each, timing }))];
}

/** One document with the editions in force on the day, and another with the newest of those that came later. */
export function policySetExhibits(
  records: Records,
  key: string,
  title: string,
  policies: PolicyAsOf[],
): FoundExhibit[] {
  const then = policies.flatMap((each) => (each.inForce ? { ...each, ...each.inForce } : []));
  const later = policies.flatMap(({ slug, title: name, later: edition }) =>
    edition ? { slug, title: name, ...edition } : [],
  );
  return [
    ...exhibitsOf(records, `policies.${key}`, title, then, 'then'),
    ...exhibitsOf(
      records,
      `policies.${key}.since`,
      `${title}: later ${pluralize(policies.length, 'edition')}`,
      later,
      'later',
    ),
  ];
}

export function policyExhibits(records: Records, slug: string): FoundExhibit[] {
  const policy = records.policies.find((each) => each.slug === slug);
  if (!policy) return [];
  return policySetExhibits(records, slug, policy.part === 'papers' ? policy.title : `Policy: ${policy.title}`, [
    policy,
  ]);
}

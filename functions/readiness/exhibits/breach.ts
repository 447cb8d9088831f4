import { YES_NO_LABELS } from '../../../shared/api/registers/definition';
import { type Breach, describeFacts, FINDINGS } from '../../../shared/incidents/public';
import type { Block, Cell } from '../../lib/typeset/blocks';
import { bold, cell, labeled, muted, paragraph, table } from '../../lib/typeset/builders';
import type { Case } from '../cases';
import type { Records } from '../records';
import { dayText, factsTable, type FoundExhibit, nameOf } from './exhibit';
import { caseDocument } from './incident';

type Entry = Breach['entries'][number];

const NO_ANSWER = new Set(['', 'Not known yet', YES_NO_LABELS.unknown]);

const LAW_NAMES = { federal: 'HIPAA', florida: 'Florida’s law' };

/** Replaces the form's wording of this choice, which makes sense only below the other choices. */
const NO_EXCEPTION = 'None of the three in 45 CFR 164.402 applies';

function decisionBlocks(
  law: keyof typeof LAW_NAMES,
  { status, decision, hasLapsed }: Breach['federal'],
  under = LAW_NAMES[law],
): Block[] {
  if (status === 'not-applicable') return [];
  const heading = paragraph('heading', `The decision under ${under}`);
  const finding = decision?.findings[law];
  if (!decision || !finding)
    return [heading, paragraph('body', 'None is signed, so the practice treats it as a breach.')];
  return [
    heading,
    factsTable([
      ['Finding', FINDINGS[finding]],
      hasLapsed && [
        'No longer counts',
        'The facts have changed since it was signed, so the practice treats it as a breach.',
      ],
      ['Reasons', decision.reasons],
      ['Signed by', `${nameOf(decision.by)}, ${dayText(decision.enteredOn)}`],
      ['SHA-256 of what was signed', decision.signature.sha256],
    ]),
  ];
}

/** One signature that finds the same under both laws is shown once. */
function decisionsOf({ federal, florida }: Breach): Block[] {
  const { id, findings } = federal.decision ?? {};
  const isSame = id && id === florida.decision?.id && findings?.federal === findings?.florida;
  return isSame && federal.hasLapsed === florida.hasLapsed && florida.status !== 'not-applicable'
    ? decisionBlocks('federal', federal, 'HIPAA and Florida’s law')
    : [...decisionBlocks('federal', federal), ...decisionBlocks('florida', florida)];
}

function answersOf(facts: Breach['facts']): [string, string][] {
  const [[exception] = []] = describeFacts(facts, ['exception']);
  return describeFacts(facts)
    .filter(([, text]) => !NO_ANSWER.has(text))
    .map(([label, text]) => [label, label === exception && facts.exception === 'none' ? NO_EXCEPTION : text]);
}

/** Lists the facts that were answered for the first time, and the old value of each that was changed. */
function changesCell(changes: Partial<Breach['facts']>, earlier: Entry[]): Cell {
  const before = new Map(earlier.flatMap((each) => (each.kind === 'facts' ? describeFacts(each.changes) : [])));
  const facts = describeFacts(changes);
  const first = facts.flatMap(([label]) => (before.has(label) ? [] : label));
  return cell(
    first.length > 0 && labeled('Answered', `${first.join('; ')}.`),
    ...facts
      .filter(([label]) => before.has(label))
      .map(([label, text]) => labeled(label, `changed from “${before.get(label)}” to “${text}”.`)),
  );
}

function historyRow(entry: Entry, index: number, entries: Entry[]): Cell[][] {
  const entered = cell(dayText(entry.enteredOn), muted(nameOf(entry.by)));
  if (entry.kind === 'facts') return [[entered, changesCell(entry.changes, entries.slice(0, index))]];
  if (entry.kind !== 'decision') return [];
  const findings = new Set(Object.values(entry.findings).map((finding) => FINDINGS[finding]));
  return [[entered, cell(bold(`Signed: ${[...findings].join('; ')}.`))]];
}

export function assessmentExhibit(_records: Records, found: Case): FoundExhibit | undefined {
  const { facts, federal, entries } = found.breach;
  const own = entries.filter(({ kind }) => kind === 'facts' || kind === 'decision');
  const last = own.at(-1);
  if (!last) return undefined;
  return caseDocument(found, federal.decision?.enteredOn ?? last.enteredOn, {
    id: 'assessment',
    title: 'breach risk assessment',
    about:
      'The practice’s answers and the signed decision. Under 45 CFR 164.402, a use or disclosure that the Privacy Rule does not permit is presumed a breach.',
    entered: [last.enteredOn],
    compose: () => [
      ...decisionsOf(found.breach),
      paragraph('heading', 'The answers'),
      factsTable(answersOf(facts)),
      paragraph('heading', 'When each was entered'),
      table({ Entered: 1, Entry: 2.4 }, own.flatMap(historyRow)),
    ],
  });
}

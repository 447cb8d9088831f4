import * as z from 'zod';
import { signature } from '../../access/signature';
import { stamp } from '../../access/stamp';
import { attachment } from '../../api/attachments';
import { keysOf } from '../../api/keys-of';
import { breachFacts, day, headcount, residents } from './facts';
import { FINDINGS, METHODS } from './words';

export const breachCase = z.object({
  discoveredOn: day('The day of discovery'),
  determinedOn: day('The first reason to believe').nullish().describe('Starts Florida’s clock. By default, discovery'),
  residents,
  medium: z.enum(['electronic', 'paper', 'oral'], 'The medium must be electronic, paper or oral.'),
  encrypted: z.boolean().default(false),
  keyCompromised: z.boolean().default(true).describe('Unless it is given as false, encryption does not count'),
  exception: z.enum(['good-faith', 'inadvertent', 'not-retained']).nullish(),
  lowProbability: z.boolean().default(false),
  badAddresses: headcount('The number without a good address').default(0),
  individualsToldOn: day('The day of the first letters').nullish(),
  delay: z
    .object({ form: z.enum(['written', 'oral']), askedOn: day('The request'), until: day('The end of the delay') })
    .nullish()
    .describe('Asked for by law enforcement'),
  associate: z
    .object({
      discoveredOn: day('The vendor’s discovery').nullish(),
      toldOn: day('The vendor’s notice').nullish(),
      isAgent: z.boolean().default(true),
    })
    .nullish()
    .describe('The business associate at which it happened'),
  isForAnother: z.boolean().optional().describe('The practice is itself a business associate for these records'),
  floridaExtensionOn: day('The day when good cause was sent').nullish(),
  floridaFinding: z.enum(['no-breach', 'no-harm']).nullish(),
});
export type BreachCase = z.output<typeof breachCase>;

const dutyName = z.enum([
  'individuals',
  'substitute-notice',
  'media',
  'hhs',
  'hhs-annual',
  'associate',
  'covered-entity',
  'fl-individuals',
  'fl-attorney-general',
  'fl-credit-agencies',
  'fl-no-harm',
  'fl-associate',
  'fl-covered-entity',
  'state-law',
]);
export type DutyName = z.infer<typeof dutyName>;

export const plainDuty = z.object({
  duty: dutyName,
  state: z.string().optional(),
  form: z.enum(['alternative', 'public']).optional(),
  dueOn: z.string().nullable().describe('The last possible day. Null where no date is fixed or known'),
  citation: z.string(),
});

export const explainedDuty = plainDuty.extend({
  key: z.string().describe('Unique within an incident, such as `media:GA`'),
  law: z.enum(['federal', 'florida', 'other']),
  title: z.string(),
  reason: z.string(),
  source: z.string().describe('How well the rule is confirmed'),
  heldUntil: z.string().optional().describe('Law enforcement asked that it not go out before this day'),
});
export type ExplainedDuty = z.infer<typeof explainedDuty>;

const deadline = explainedDuty.extend({
  onlyIf: z.string().optional().describe('Present while it hangs on a number that is not known'),
  people: z.int().optional().describe('How many must be told, of a duty that counts them, once that is known'),
  peopleTold: z.int().optional().describe('Present for a duty that counts them'),
  noticeIds: z.array(z.string()),
  doneOn: z.string().optional(),
  keepUntil: z.string().optional().describe('Of a public notice and its toll-free number'),
});
export type Deadline = z.infer<typeof deadline>;

export const finding = z.enum(keysOf(FINDINGS));
export const method = z.enum(keysOf(METHODS), 'Choose how it went out.');

const entered = { id: z.string(), by: stamp, enteredOn: z.string().describe('The practice’s day of `by.at`') };

const decisionEntry = z.object({
  ...entered,
  kind: z.literal('decision'),
  findings: z.object({ federal: finding.optional(), florida: finding.optional() }),
  reasons: z.string(),
  incidentBasis: z.string().describe('A fingerprint of what the incident’s own record said'),
  text: z.string().describe('What was signed. `signature.sha256` is of its UTF-8 bytes'),
  signature,
});
export type DecisionEntry = z.infer<typeof decisionEntry>;

const noticeEntry = z.object({
  ...entered,
  kind: z.literal('notice'),
  covers: z.array(z.object({ key: z.string(), title: z.string(), people: z.int().optional() })),
  sentOn: z.string(),
  method,
  note: z.string(),
  files: z.array(attachment),
});
export type NoticeEntry = z.infer<typeof noticeEntry>;

const breachEntry = z.discriminatedUnion('kind', [
  z.object({ ...entered, kind: z.literal('facts'), changes: breachFacts.partial() }),
  decisionEntry,
  noticeEntry,
  z.object({ ...entered, kind: z.literal('proof'), noticeId: z.string(), files: z.array(attachment) }),
  z.object({ ...entered, kind: z.literal('undone'), noticeId: z.string(), reason: z.string() }),
]);
export type BreachEntry = z.infer<typeof breachEntry>;

const standing = z.object({
  status: z.enum(['presumed', 'breach', 'no-breach', 'not-applicable']),
  clockStartsOn: z.string(),
  decision: decisionEntry.optional().describe('The latest that was signed under this law'),
  hasLapsed: z.boolean().describe('That decision found no breach, on facts that have changed since'),
});
export type Standing = z.infer<typeof standing>;

export const breach = z.object({
  incidentId: z.string(),
  today: z.string().describe('The practice’s day as of which it was read'),
  basis: z.string().describe('A fingerprint of all that a decision rests on. Signing sends it back'),
  facts: breachFacts,
  federal: standing,
  florida: standing,
  deadlines: z.array(deadline).describe('The soonest first'),
  notices: z.array(noticeEntry).describe('Those that were not undone, each with any proof that was added later'),
  entries: z.array(breachEntry).describe('All that was recorded, the oldest first. Nothing is ever removed'),
});
export type Breach = z.infer<typeof breach>;

import * as z from 'zod';
import { assigneeChange } from '../access/assignee';
import { fileResponse, type Routes } from '../api/contract';
import { listPart } from '../api/list-parts';
import { fileChoices } from '../documents/public';
import { isBlank, typedLine, typedText } from '../text/typed-text';
import { dutyLimits } from './limits';
import { duty, interval, periodHistory } from './schemas';

const BASE_DESCRIPTION = 'The fields as you last saw them. If someone else has changed one too, the answer is 409';
const DAY_OF_MONTH = 'The day of the month must be from 1 to 31.';

function day(label: string): z.ZodISODate {
  const message = `${label} must be a date from 2000 to 2099, like 2027-03-31.`;
  return z.iso.date(message).startsWith('20', message);
}

const title = typedLine('The name', dutyLimits.titleCharacters).refine(
  (text) => !isBlank(text),
  'A duty needs a name.',
);
const instructions = typedText('The steps', dutyLimits.textCharacters);
const reason = typedText('The reason', dutyLimits.reasonCharacters).refine((text) => !isBlank(text), 'Give a reason.');
const baseVersion = z.int().optional().describe('How many `schedules` you saw. Any other number gets 409');
const periodId = z.string().regex(/^\d{4}-\d\d-\d\d_\d{1,3}$/, 'That is not the id of a period.');

const timing = z.object({
  interval,
  startsOn: day('The first due date').optional().describe('From today, which is the default, to a year ahead'),
  dayOfMonth: z
    .int(DAY_OF_MONTH)
    .min(1, DAY_OF_MONTH)
    .max(31, DAY_OF_MONTH)
    .optional()
    .describe('By default that of `startsOn`'),
});
export type Timing = z.output<typeof timing>;

const newDuty = timing.extend({ title, instructions: instructions.default('') });
export type NewDuty = z.output<typeof newDuty>;

const wording = z.object({ title, instructions }).partial();
const wordingChange = wording.extend({
  base: z.object({ title: z.string(), instructions: z.string() }).partial().optional().describe(BASE_DESCRIPTION),
});
export type WordingChange = z.output<typeof wordingChange>;

const scheduleChange = timing.extend({ baseVersion });
export type ScheduleChange = z.output<typeof scheduleChange>;

const stop = z.object({ reason, baseVersion });
export type Stop = z.output<typeof stop>;

const completion = z.object({
  periodId,
  doneOn: day('The day when it was done'),
  note: typedText('The note', dutyLimits.textCharacters).default(''),
  files: fileChoices.default([]),
});
export type Completion = z.output<typeof completion>;

const undo = z.object({ periodId, completionId: z.string().max(64), reason });
export type Undo = z.output<typeof undo>;

const move = z.object({
  periodId,
  dueDate: day('The due date'),
  base: z.object({ dueDate: z.string() }).partial().optional().describe(BASE_DESCRIPTION),
});
export type Move = z.output<typeof move>;

const year = z.string().regex(/^20\d\d$/, 'The year must be from 2000 to 2099.');

const reader = { permission: 'duties.read', practice: 'path', allowsOwn: true } as const;
const doer = { permission: 'duties.do', practice: 'path', allowsOwn: true, response: duty } as const;
const planner = { permission: 'duties.plan', practice: 'path', response: duty } as const;

export const dutyRoutes = {
  'GET /api/duties/{clientGroup}': {
    summary: "List a practice's recurring duties, the soonest due first. A contributor gets those given to them",
    ...reader,
    response: z.array(duty),
  },
  'GET /api/duties/{clientGroup}/periods': {
    summary: 'The periods that are due in one year, by default this one, with what was recorded about each',
    ...reader,
    query: listPart.extend({ year: year.optional() }),
    response: z.array(periodHistory),
  },
  'GET /api/duties/{clientGroup}/calendar': {
    summary: 'What is due now and in the next twelve months, as an ICS file of all-day events',
    ...reader,
    response: fileResponse,
  },
  'POST /api/duties/{clientGroup}': {
    summary: "Add a duty of the practice's own",
    ...planner,
    changes: 'duties.create',
    body: newDuty,
    status: 201,
  },
  'PUT /api/duties/{clientGroup}/{id}': {
    summary: 'Change the name or the steps of a duty that the practice added',
    ...planner,
    changes: 'duties.update',
    body: wordingChange,
  },
  'PUT /api/duties/{clientGroup}/{id}/schedule': {
    summary: 'Give a duty a new schedule from today on, or start a stopped one again. Past periods stay',
    ...planner,
    changes: 'duties.schedule',
    body: scheduleChange,
  },
  'POST /api/duties/{clientGroup}/{id}/stop': {
    summary: 'Stop a duty from today on. Past periods stay',
    ...planner,
    changes: 'duties.stop',
    body: stop,
  },
  'PUT /api/duties/{clientGroup}/{id}/assignee': {
    summary: "Give a duty to one of the practice's people, who is mailed, or take it back",
    ...planner,
    permission: 'work.give',
    changes: 'duties.give',
    body: assigneeChange,
  },
  'POST /api/duties/{clientGroup}/{id}/move': {
    summary: 'Move the due date of one period that is neither done nor missed',
    ...planner,
    changes: 'duties.move',
    body: move,
  },
  'POST /api/duties/{clientGroup}/{id}/complete': {
    summary: 'Record one period as done. Its files are kept for good',
    ...doer,
    changes: 'duties.complete',
    body: completion,
  },
  'POST /api/duties/{clientGroup}/{id}/undo': {
    summary: 'Mark a completion as a mistake, which opens its period again. Both stay on record',
    ...doer,
    changes: 'duties.undo',
    body: undo,
  },
  'POST /api/duties/{clientGroup}/{id}/download': {
    summary: 'Get a five-minute address for a file that is proof of a period',
    ...reader,
    discloses: 'duties.download',
    body: z.object({ periodId, versionId: z.string().max(64) }),
    response: z.object({ url: z.url() }),
  },
} as const satisfies Routes;

import * as z from 'zod';
import { assigneeChoice } from '../access/assignee';
import { stamp } from '../access/stamp';
import type { Routes } from '../api/contract';
import { limits } from '../api/limits';
import { listPart, nextPage, pageQuery } from '../api/list-parts';
import { attachment, fileChoices } from '../documents/public';
import { givenWork } from '../tasks/public';
import { calendarDay, isBlank, typedLine, typedText } from '../text/typed-text';

const wanted = z.object({
  name: typedLine("A document's name", limits.nameCharacters).min(1, 'Each document needs a name.'),
  details: typedText('The details', limits.requestTextCharacters).default(''),
});
export type WantedDocument = z.output<typeof wanted>;

const documents = z
  .array(wanted)
  .min(1, 'Name at least one document.')
  .max(limits.documentsPerRequest, `At most ${limits.documentsPerRequest} documents can be asked for at once.`);

const sentFile = attachment.extend({
  review: z
    .enum(['sent-back', 'sent-again'])
    .optional()
    .describe('A file that was sent back is no part of the answer until the practice sends it again'),
});
export type SentFile = z.infer<typeof sentFile>;

const versionIds = z.array(z.string().max(64)).max(limits.attachments);

const documentRequest = z.object({
  id: z.string(),
  clientGroup: z.string(),
  version: z.number(),
  name: z.string(),
  details: z.string(),
  dueDate: z.string().nullable().describe('yyyy-MM-dd. It is overdue once that day has ended at the practice'),
  status: z.enum(['open', 'submitted', 'returned', 'accepted']),
  files: z.array(sentFile).describe('Once it is accepted, exactly those that were accepted'),
  deletedFiles: z.array(attachment).optional().describe('Deleted since they were sent. Restoring one puts it back'),
  note: z.string().describe("The practice's, for instance that it has no such document"),
  isNoteSentBack: z.boolean().optional().describe('The note is no part of the answer until it is sent again'),
  ...givenWork.shape,
  requested: stamp,
  submitted: stamp.optional(),
  reviewed: stamp.extend({ comment: z.string() }).optional(),
});
export type DocumentRequest = z.infer<typeof documentRequest>;

const requestPage = z.object({ requests: z.array(documentRequest), next: nextPage });
export type RequestPage = z.infer<typeof requestPage>;

const BASE_DESCRIPTION = 'The field as you last saw it. If someone else has changed it too, the answer is 409';

const response = z
  .object({
    add: fileChoices.default([]),
    remove: versionIds.default([]).describe('Version ids'),
    note: typedText('The note', limits.requestTextCharacters).optional(),
    base: z.object({ note: z.string().optional() }).optional().describe(BASE_DESCRIPTION),
  })
  .refine(({ add, remove, note }) => add.length + remove.length > 0 || note !== undefined, 'Give a file or a note.');
export type RequestResponse = z.output<typeof response>;

const review = z
  .object({
    decision: z.enum(['accepted', 'returned']),
    comment: typedText('The comment', limits.requestTextCharacters).default(''),
    versionIds: versionIds.optional().describe('The files that the decision is about. By default, all of the answer'),
    includesNote: z
      .boolean()
      .optional()
      .describe('Whether the decision is about the note. By default, if it is part of the answer'),
    baseVersion: z.int().optional().describe('The version that was looked at. A stale one gets 409'),
  })
  .refine(({ decision, comment }) => decision === 'accepted' || !isBlank(comment), {
    path: ['comment'],
    message: 'Say in a comment what is missing.',
  });
export type Review = z.output<typeof review>;

const checklistContent = z.object({
  name: typedLine('The name', limits.nameCharacters).min(1, 'A checklist needs a name.'),
  documents,
});
export type ChecklistContent = z.output<typeof checklistContent>;

const checklist = z.object({
  id: z.string(),
  version: z.number(),
  name: z.string(),
  documents: z.array(z.object({ name: z.string(), details: z.string() })),
});
export type Checklist = z.infer<typeof checklist>;

const dueDate = calendarDay('The due date');
const dueDateChange = z.object({
  dueDate,
  base: z.object({ dueDate }).partial().optional().describe(BASE_DESCRIPTION),
});
export type DueDateChange = z.output<typeof dueDateChange>;

const assigneeChange = z.object({
  assignee: assigneeChoice,
  base: z.object({ assignee: assigneeChoice }).partial().optional().describe(BASE_DESCRIPTION),
});
export type AssigneeChange = z.output<typeof assigneeChange>;

const newRequests = z.object({ documents, dueDate: dueDate.default(null), assignee: assigneeChoice.default(null) });
export type NewRequests = z.output<typeof newRequests>;

const deleted = z.object({ id: z.string() });

const reader = { permission: 'requests.read', practice: 'path', allowsOwn: true } as const;
const reviewer = { permission: 'requests.manage', practice: 'path' } as const;

export const requestRoutes = {
  'GET /api/requests/{clientGroup?}': {
    summary: "List a practice's document requests, the soonest due first. A contributor gets those given to them",
    ...reader,
    query: listPart,
    response: z.array(documentRequest),
  },
  'GET /api/requests/{clientGroup}/page': {
    summary:
      'The open requests and the 25 last accepted, the soonest due first. Later pages have those accepted earlier',
    ...reader,
    query: pageQuery,
    response: requestPage,
  },
  'POST /api/requests/{clientGroup}': {
    summary: 'Ask a practice for documents. Each becomes a request of its own',
    ...reviewer,
    changes: 'requests.create',
    body: newRequests,
    status: 201,
    response: z.array(documentRequest),
  },
  'PUT /api/requests/{clientGroup}/{id}': {
    summary: "Change a request's due date",
    ...reviewer,
    changes: 'requests.update',
    body: dueDateChange,
    response: documentRequest,
  },
  'PUT /api/requests/{clientGroup}/{id}/assignee': {
    summary: "Give a request to one of the practice's people, who is mailed, or take it back",
    permission: 'work.give',
    practice: 'path',
    changes: 'requests.give',
    body: assigneeChange,
    response: documentRequest,
  },
  'DELETE /api/requests/{clientGroup}/{id}': {
    summary: "Cancel a request that is not accepted. Its files stay among the practice's",
    ...reviewer,
    changes: 'requests.cancel',
    response: deleted,
  },
  'POST /api/requests/{clientGroup}/{id}/respond': {
    summary: "Answer a request with the practice's files or a note, which hands it to the consultant",
    permission: 'requests.answer',
    practice: 'path',
    allowsOwn: true,
    changes: 'requests.respond',
    body: response,
    response: documentRequest,
  },
  'POST /api/requests/{clientGroup}/{id}/review': {
    summary: 'Accept what was sent, which keeps those versions for good, or send it back with a comment',
    ...reviewer,
    changes: 'requests.review',
    body: review,
    response: documentRequest,
  },
  'POST /api/requests/{clientGroup}/{id}/download': {
    summary: 'Get a five-minute address for a version that was sent for a request',
    ...reader,
    discloses: 'requests.download',
    body: z.object({ versionId: z.string().max(64) }),
    response: z.object({ url: z.url() }),
  },

  'GET /api/checklists': {
    summary: 'List the checklists of documents',
    permission: 'library.read',
    query: listPart,
    response: z.array(checklist),
  },
  'POST /api/checklists': {
    summary: 'Create a checklist',
    permission: 'library.edit',
    changes: 'checklists.create',
    body: checklistContent,
    status: 201,
    response: checklist,
  },
  'PUT /api/checklists/{id}': {
    summary: 'Replace a checklist. With `baseVersion`, an edit made over a newer one gets 409',
    permission: 'library.edit',
    changes: 'checklists.update',
    body: checklistContent.extend({ baseVersion: z.int().optional() }),
    response: checklist,
  },
  'DELETE /api/checklists/{id}': {
    summary: 'Delete a checklist. Requests made from it stay',
    permission: 'library.edit',
    changes: 'checklists.delete',
    response: deleted,
  },
} as const satisfies Routes;

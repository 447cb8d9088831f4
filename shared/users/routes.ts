import * as z from 'zod';
import { allPermissions, roles } from '../access/roles';
import type { Routes } from '../api/contract';
import { keysOf } from '../api/keys-of';
import { limits } from '../api/limits';
import { listPart } from '../api/list-parts';
import { calendarDay } from '../text/typed-text';
import { consultantRoutes } from './consultant-routes';
import { GROUP_NAME_REQUIRED, groupNameProblem } from './group-names';
import { lifecycleRoutes } from './lifecycle-routes';
import { peopleRoutes } from './people-routes';

const group = z.object({
  groupName: z.string(),
  description: z.string(),
  precedence: z.number().nullable(),
});
export type Group = z.infer<typeof group>;

const listedGroup = group.extend({ archivedAt: z.string().optional().describe('Of a practice that is archived') });

const newGroup = z.object({
  groupName: z
    .string({ error: (issue) => (issue.input === undefined ? GROUP_NAME_REQUIRED : undefined) })
    .trim()
    .superRefine((name, context) => {
      const message = groupNameProblem(name);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  description: z.string().trim().max(500).default(''),
  precedence: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .default(1),
});
export type NewGroup = z.infer<typeof newGroup>;

const roleAtPractice = z.object({
  clientGroup: z.string(),
  role: z.enum(keysOf(roles)),
  until: z.string().optional(),
  timeZone: z.string().optional().describe('The one in which `until` ends, if the practice has its own'),
});
export type RoleAtPractice = z.infer<typeof roleAtPractice>;

const user = z.object({
  sub: z.string().describe('Names the user in any path that takes a username'),
  username: z.string(),
  email: z.string(),
  name: z.string(),
  company: z.string(),
  enabled: z.boolean(),
  invited: z.boolean().describe('Has not used their invitation yet'),
  emailVerified: z.boolean(),
  emailRepeated: z.boolean().describe('Another account has the same address'),
  roles: z.array(roleAtPractice).describe('Those that no group gives, also if their last day has passed'),
  isConsultant: z.boolean(),
  wasRemoved: z.boolean().describe('Has no role because it was taken away, and so is no new sign-up'),
});
export type User = z.infer<typeof user>;

export const userSummary = user.extend({
  groups: z.array(z.string()),
  userStatus: z.object({ value: z.string() }),
  userCreateDate: z.iso.datetime(),
  userLastModifiedDate: z.iso.datetime(),
  attributes: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type UserSummary = z.infer<typeof userSummary>;

const userWithGroups = z.object({ user, groups: z.array(z.string()) });
export type UserWithGroups = z.infer<typeof userWithGroups>;

const membership = z.object({ sub: z.string(), username: z.string(), groups: z.array(z.string()) });

const removal = membership.extend({
  removed: z.array(z.string()).describe('The groups that the user really held, and lost'),
  removedRoles: z.array(roleAtPractice).describe('The roles that went with them'),
  wasConsultant: z.boolean().describe("Whether the consultant's role went too"),
});
export type GroupRemoval = z.infer<typeof removal>;

const practices = z.array(
  z.object({
    clientGroup: z.string(),
    description: z.string(),
    archived: z.boolean(),
    timeZone: z.string().optional().describe("Due dates end by it, or without it by the firm's"),
  }),
);

const account = z.object({
  sub: z.string(),
  username: z.string(),
  email: z.string(),
  groups: z.array(z.string()).describe('The groups that count for this token'),
  permissions: z.array(z.enum(allPermissions)).describe('What the caller may do, at their practices or in general'),
  memberships: z
    .array(roleAtPractice)
    .describe("The caller's highest role at each practice. An admin has none by being one"),
  isConsultant: z.boolean(),
  isPending: z.boolean().describe('Nobody has approved the account yet'),
  accessEndedOn: z.string().optional().describe('The last day of someone who had access, and has none now'),
  practices: practices.describe('Those that the caller belongs to, and not those that they look after for the firm'),
  tokenOutdated: z.boolean().describe('A refreshed token would hold more groups'),
  totpMissing: z.boolean().describe('Data is refused until an authenticator app is enrolled'),
});
export type Account = z.infer<typeof account>;

const baa = z
  .object({
    signedOn: calendarDay('The day of signing').pipe(z.string('The day of signing is required.')),
    endsOn: calendarDay('The last day').default(null),
  })
  .refine(({ signedOn, endsOn }) => !endsOn || endsOn >= signedOn, {
    path: ['endsOn'],
    message: 'A BAA cannot end before it was signed.',
  });

const practiceChange = z.object({
  archived: z.boolean().optional(),
  baa: baa.nullable().optional(),
  base: z
    .object({ signedOn: calendarDay('The day of signing'), endsOn: calendarDay('The last day') })
    .optional()
    .describe(
      "The BAA's dates as you last saw them. Only those that you changed are saved; one that someone else changed too gets 409",
    ),
});
export type PracticeChange = z.output<typeof practiceChange>;

export const userRoutes = {
  ...lifecycleRoutes,
  ...peopleRoutes,
  ...consultantRoutes,
  'GET /api/users/practices': {
    summary: 'List the practices that the caller works with',
    permission: 'dashboard.read',
    practice: 'list',
    response: practices,
  },
  'PUT /api/users/practices/{clientGroup}': {
    summary: "Record a practice's BAA with the firm, or archive it or bring it back. What is left out stays",
    permission: 'practice.manage',
    practice: 'path',
    evenIfArchived: true,
    changes: 'users.update-practice',
    body: practiceChange,
    response: z.object({
      archived: z.boolean(),
      baa: z.object({ signedOn: z.string(), endsOn: z.string().nullable() }).nullable(),
    }),
  },
  'GET /api/users/me': { summary: "The caller's own access", permission: 'signed-in', response: account },
  'POST /api/users/me/profile-saved': {
    summary: "Record a profile change made through Cognito, and show it on the admins' lists",
    permission: 'signed-in',
    changes: 'users.update-profile',
    response: z.object({ username: z.string() }),
  },
  'GET /api/users/users': {
    summary: 'List all users',
    permission: 'users.manage',
    query: listPart,
    response: z.array(userSummary),
  },
  'GET /api/users/users/without-groups': {
    summary: 'List all users who have no group or role, also rejected and former ones',
    permission: 'users.manage',
    query: listPart,
    response: z.array(userSummary),
  },
  'GET /api/users/sign-ups': {
    summary: 'List the users who await approval',
    permission: 'users.manage',
    response: z.array(userSummary),
  },
  'GET /api/users/users-with-groups': {
    summary: 'One page of users with their groups',
    permission: 'users.manage',
    query: z.object({
      page: z.coerce.number().int().min(1).default(1),
      pageSize: z.coerce.number().int().min(1).max(limits.usersPageSize).default(3),
      searchQuery: z.string().trim().max(200).default(''),
    }),
    response: z.object({ users: z.array(userWithGroups), totalCount: z.number() }),
  },
  'GET /api/users/groups': { summary: 'List all groups', permission: 'users.manage', response: z.array(listedGroup) },
  'POST /api/users/groups': {
    summary: 'Create a group. A client_ group also gets its bucket',
    permission: 'users.manage',
    changes: 'users.create-group',
    body: newGroup,
    status: 201,
    response: group,
  },
  'GET /api/users/groups/{groupName}/users': {
    summary: "List a group's members",
    permission: 'users.manage',
    response: z.array(userSummary),
  },
  'POST /api/users/users/{username}/groups/{groupName}': {
    summary: 'Add a user to a group',
    permission: 'users.manage',
    changes: 'users.add-to-group',
    response: membership,
  },
  'DELETE /api/users/users/{username}/groups/{groupName}': {
    summary: 'Remove a user from a group, with effect on their next request',
    permission: 'users.manage',
    changes: 'users.remove-from-group',
    response: removal,
  },
  'DELETE /api/users/users/{username}/groups': {
    summary: 'Remove a user from all groups and roles, with effect on their next request',
    permission: 'users.manage',
    changes: 'users.remove-from-all-groups',
    response: removal,
  },
  'POST /api/users/sync': {
    summary: 'Take in changes made in the Cognito console now',
    permission: 'users.manage',
    changes: 'users.sync',
    response: z.object({
      users: z.number(),
      groups: z.number(),
      queued: z.boolean().describe('The directory is too large for a request, so the sync starts within a minute'),
    }),
  },
} as const satisfies Routes;

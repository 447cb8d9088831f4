/** Permissions that apply at a practice. A route that needs one says where its practice comes from. */
const practicePermissions = [
  'documents.read',
  'documents.upload',
  'documents.deliver',
  // See restricted files.
  'documents.restricted',
  // Restrict a file, or lift that.
  'documents.restrict',
  'profile.read',
  'profile.edit',
  'scope.read',
  'scope.edit',
  'assessments.read',
  'assessments.answer',
  'assessments.plan',
  'assessments.review',
  'risks.accept',
  // Sign a final report in the practice's name.
  'reports.countersign',
  'policies.read',
  'policies.edit',
  // Approve, review and retire policies in the practice's name.
  'policies.approve',
  'workforce.read',
  'workforce.edit',
  'sanctions.manage',
  'duties.read',
  'duties.do',
  'duties.plan',
  // Report a concern, without seeing the log.
  'incidents.report',
  'incidents.read',
  'incidents.write',
  // Sign that an incident is, or is not, a breach.
  'incidents.decide',
  // See corrective actions, and mark them as done.
  'corrections.do',
  'requests.read',
  'requests.answer',
  'requests.manage',
  'readiness.read',
  // Draft a response to a regulator, save its package, and record that it was sent.
  'responses.manage',
  'tasks.read',
  // Give a question, a task or a request to a person.
  'work.give',
  'dashboard.read',
  'audit.read',
  'people.read',
  'people.manage',
  // Archive the practice, and record its BAA with the firm.
  'practice.manage',
  // Get the practice's mail.
  'practice.follow',
  // Confirm and acknowledge deliveries in the practice's name.
  'practice.represent',
] as const;

/** Permissions that concern no one practice. */
const generalPermissions = [
  'ai.use',
  'library.read',
  'library.edit',
  'users.manage',
  'practices.create',
  'enquiries.manage',
  'analytics.read',
] as const;

export type PracticePermission = (typeof practicePermissions)[number];
export type GeneralPermission = (typeof generalPermissions)[number];
export type Permission = PracticePermission | GeneralPermission;

export const allPermissions: readonly Permission[] = [...practicePermissions, ...generalPermissions];

export interface Role {
  label: string;
  description: string;
  side: 'firm' | 'practice';
  group?: string;
  /**
   * Where the role applies: at `all` practices, at those whose `groups` the person is in, or at those that their
   * `memberships` in the table name. A role with a `group` and memberships needs the practice's group as well.
   */
  practices: 'all' | 'groups' | 'memberships';
  permissions: readonly Permission[];
  /** Held only for the work that was given to the person, and for their own uploads. */
  ownPermissions?: readonly Permission[];
  /** Withheld from everyone in this role, whatever other role they have. */
  denied?: readonly Permission[];
}

const everydayWork = [
  'documents.read',
  'documents.upload',
  'assessments.read',
  'assessments.answer',
  'assessments.plan',
  'requests.read',
  'requests.answer',
  'duties.read',
  'duties.do',
  'corrections.do',
  'tasks.read',
] as const;

const runningAPractice = [
  ...everydayWork,
  'profile.read',
  'profile.edit',
  'scope.read',
  'scope.edit',
  'policies.read',
  'policies.edit',
  'workforce.read',
  'workforce.edit',
  'duties.plan',
  'incidents.report',
  'incidents.read',
  'incidents.write',
  'work.give',
  'people.read',
  'readiness.read',
  'responses.manage',
  'ai.use',
] as const;

const deciding = [
  'documents.restricted',
  'documents.restrict',
  'risks.accept',
  'people.manage',
  'sanctions.manage',
  'incidents.decide',
] as const;

const actingForPractice = ['practice.represent', 'reports.countersign', 'policies.approve'] as const;

/** Who may do what, the most powerful first. Code asks `can`, and never for a role. */
export const roles = {
  admin: {
    label: 'Admin',
    description: 'Manages users and every practice',
    side: 'firm',
    group: 'admin',
    practices: 'all',
    permissions: allPermissions.filter((permission) => permission !== 'practice.follow'),
    denied: actingForPractice,
  },
  consultant: {
    label: 'Consultant',
    description: 'Does the firm’s work at the practices assigned to them',
    side: 'firm',
    practices: 'memberships',
    permissions: [
      ...runningAPractice,
      ...deciding,
      'documents.deliver',
      'assessments.review',
      'requests.manage',
      'dashboard.read',
      'audit.read',
      'library.read',
    ],
    denied: actingForPractice,
  },
  owner: {
    label: 'Owner',
    description:
      'Does all that a manager does, approves policies, accepts risks, countersigns reports, sees restricted files and manages people',
    side: 'practice',
    group: 'hipaa',
    practices: 'memberships',
    permissions: [...runningAPractice, ...deciding, 'practice.follow', ...actingForPractice],
  },
  manager: {
    label: 'Manager',
    description: 'Works on the practice’s files, facts, answers, plan and requests',
    side: 'practice',
    group: 'hipaa',
    practices: 'groups',
    permissions: [...runningAPractice, 'practice.follow', 'practice.represent'],
  },
  contributor: {
    label: 'Contributor',
    description: 'Sees only the questions, tasks and requests given to them, and their own uploads',
    side: 'practice',
    practices: 'memberships',
    permissions: [],
    ownPermissions: [...everydayWork, 'incidents.report'],
  },
} satisfies Record<string, Role>;

export type RoleName = keyof typeof roles;

export const practiceRoles = ['owner', 'manager', 'contributor'] as const satisfies RoleName[];
export type PracticeRole = (typeof practiceRoles)[number];

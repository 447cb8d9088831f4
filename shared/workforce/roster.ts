import * as z from 'zod';
import type { FieldProblem, RecordOf, Register, Values } from '../api/registers/definition';
import { earlierPeriodsOf, employmentOn, findPeriodProblems, withRehire } from './employment';

export const ROSTER_PATH = '/api/workforce/{clientGroup}';

const line = { kind: 'text', maxLength: 120 } as const;

/** What someone reads and learns besides what all staff do. */
export const RESPONSIBILITIES = {
  manager: 'Owner, manager or HIPAA officer',
  it: 'Looks after the computers',
  both: 'Manages, and looks after the computers',
  staff: 'General staff',
};

export const LANGUAGES = { en: 'English', es: 'Español' };
export type Language = keyof typeof LANGUAGES;

/** The choice for someone who can reach no system, as opposed to an empty field. */
export const NO_SYSTEMS = { id: 'none', name: 'No systems' };

const emailAddress = z.email();

function findProblems(values: Values): FieldProblem[] {
  const isValid = !values.email || emailAddress.safeParse(values.email).success;
  const message = 'E-mail must be one address, like ana@example.com, or empty.';
  const systemIds = (values.systemIds ?? []) as string[];
  const isBoth = systemIds.length > 1 && systemIds.includes(NO_SYSTEMS.id);
  return [
    ...(isValid ? [] : [{ field: 'email', message }]),
    ...(isBoth ? [{ field: 'systemIds', message: `Choose their systems or “${NO_SYSTEMS.name}”, but not both.` }] : []),
    ...findPeriodProblems(values),
  ];
}

export const roster = {
  name: 'staff',
  title: 'Roster',
  noun: 'person',
  fields: {
    name: { ...line, label: 'Name' },
    email: { ...line, label: 'E-mail', maxLength: 254 },
    jobTitle: { ...line, label: 'Job' },
    startedOn: { kind: 'day', label: 'Started on', summaryLabel: 'Started', firstYear: 1950 },
    leftOn: { kind: 'day', label: 'Left on', summaryLabel: 'Left', firstYear: 1950 },
    responsibility: { kind: 'choice', label: 'Responsibility', options: RESPONSIBILITIES },
    language: { kind: 'choice', label: 'Language', options: LANGUAGES },
    systemIds: {
      kind: 'records',
      to: 'systems',
      max: 100,
      noneId: NO_SYSTEMS.id,
      label: 'Systems',
      formLabel: 'Systems that they can reach',
    },
    accountIds: { kind: 'records', to: 'accounts', max: 1, label: 'Portal account', summaryLabel: 'Portal account:' },
    payrollId: { ...line, maxLength: 40, label: 'Employee number', summaryLabel: 'No.' },
    earlierPeriods: {
      ...line,
      maxLength: 500,
      label: 'Earlier periods',
      summaryLabel: 'Earlier:',
      appliesTo: (values: Values): boolean => earlierPeriodsOf(values).length > 0,
    },
  },
  identity: ['name', 'email'],
  allowsNamesakes: true,
  firstFields: ['name', 'email', 'jobTitle', 'startedOn', 'leftOn'],
  isRetired: (values: Values, day: string): boolean => employmentOn(values, day) === 'left',
  followChange: withRehire,
  findProblems,
  importColumns: {
    firstName: 'First name',
    middleName: 'Middle name',
    lastName: 'Last name',
    suffix: 'Suffix',
    otherEmail: 'Personal e-mail',
    status: 'Status',
    rehiredOn: 'Hired again on',
  },
} as const satisfies Register;

export type Person = RecordOf<typeof roster>;

/** As chosen, or else as the job's title suggests. */
export function responsibilityOf({
  responsibility,
  jobTitle,
}: Pick<Person, 'responsibility' | 'jobTitle'>): keyof typeof RESPONSIBILITIES {
  if (responsibility) return responsibility as keyof typeof RESPONSIBILITIES;
  const manages = /\b(owner|manager|administrator|director|partner|officer|supervisor)\b/i.test(jobTitle);
  if (/\bIT\b|[Ii]nformation [Tt]echnology/.test(jobTitle)) return manages ? 'both' : 'it';
  return manages ? 'manager' : 'staff';
}

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const MEGABYTE = 1024 ** 2;
export const GIGABYTE = 1024 ** 3;

/** Lambda takes 6 MB, and a body reaches it in base64. */
const REQUEST_BYTES = 4 * MEGABYTE;

export const limits = {
  requestBytes: REQUEST_BYTES,
  /** Lambda gives 6 MB, headers included. */
  responseBytes: 5.95 * MEGABYTE,
  /** The most that one S3 PUT carries. */
  fileBytes: 5 * GIGABYTE,
  fileNameCharacters: 255,
  fileNamesPerDelete: 5000,
  uploadsAtOnce: 4,
  uploadsPerCall: 50,
  jsonBodyBytes: MEGABYTE,
  usersPageSize: 100,
  questionCharacters: 2000,
  summaryCharacters: 200_000,
  recordingBytes: 2 * GIGABYTE,
  recordingHours: 4,
  noteCharacters: 20_000,
  reasonCharacters: 2000,
  assessmentQuestions: 1000,
  ownFindings: 100,
  attachments: 20,
  documentsPerRequest: 50,
  /** An assessment's title, a task's owner, and the name of a checklist or a requested document. */
  nameCharacters: 120,
  /** A request's details, the practice's note and the reviewer's comment. */
  requestTextCharacters: 500,
  /** These leave room below the response limit for saves that happen at the same moment. */
  bankBytes: 5.5 * MEGABYTE,
  templatesBytes: 5 * MEGABYTE,
  /** Together these keep a practice's scope within one answer, and its exports within `spreadsheetBytes`. */
  scopeEntries: 1000,
  scopeLineCharacters: 120,
  scopeNoteCharacters: 500,
  policyCharacters: 40_000,
  policyLines: 1000,
  /** Approving reads the file, to sign its hash. */
  policyFileBytes: 20 * MEGABYTE,
  rosterPeople: 1000,
  linkMailsPerDay: 3,
  sanctions: 500,
  /** Six years of a monthly course for each of 50 people, one to a record, with those who come and go. */
  trainingRecords: 5000,
  peoplePerTraining: 200,
  /** For each store of registers. Every write reads the trash, and history forbids emptying it. */
  trashedRecords: 2000,
  personalLinkDays: 30,
  spreadsheetBytes: REQUEST_BYTES,
  unpackedBytes: 50 * MEGABYTE,
  /** Also the most questions that the bank holds, so that its export can be imported again. */
  spreadsheetRows: 10_000,
  clipBytes: REQUEST_BYTES,
  linkSeconds: 300,
  trashDays: 30,
  auditYears: 6,
  idleMinutes: 15,
} as const;

/** Counts every year as a leap year, so that no record expires early. */
export function auditDays(years: number): number {
  return years * 366;
}

/** Each can be replaced by a setting of the same name. */
export const defaultRates = {
  ENQUIRIES_PER_HOUR: 10,
  INVITATIONS_PER_DAY: 50,
  AGREEMENT_MAILS_PER_DAY: 50,
  AGREEMENT_MAILS_TO_ADDRESS_PER_DAY: 3,
  BAD_LINKS_PER_HOUR: 20,
  LINK_REQUESTS_PER_HOUR: 1000,
  CONCERNS_PER_DAY: 20,
  STAFF_MAILS_PER_DAY: 1500,
  /** For all practices together. Around the turn of a second, twice as many can go, and SES commonly starts at 14. */
  STAFF_MAILS_PER_SECOND: 5,
  QUESTIONS_PER_HOUR: 60,
  QUESTIONS_PER_DAY: 500,
  SUMMARIES_PER_DAY: 200,
  RECORDINGS_PER_DAY: 20,
  MODEL_CALLS_PER_DAY: 2000,
};

/** What Harbor, the firm's largest practice, adds in one year. Six years make 3,000 files and 50,000 audit records. */
export const FULL = {
  files: 500,
  requests: 50,
  auditRecords: 7500,
  questions: Infinity,
  policies: Infinity,
  editions: 4,
  temporaryStaff: 2,
  lessons: Infinity,
  smallIncidents: 3,
  enquiries: 30,
};

/** A little of everything, which plays in seconds. */
export const SMALL = {
  files: 4,
  requests: 3,
  auditRecords: 20,
  questions: 3,
  policies: 2,
  editions: 1,
  temporaryStaff: 1,
  lessons: 1,
  smallIncidents: 1,
  enquiries: 3,
};

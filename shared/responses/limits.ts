export const responseLimits = {
  responses: 100,
  /** Includes discarded responses, which stay in the list's partition. */
  started: 500,
  items: 60,
  numberCharacters: 12,
  /** Exhibits and attached files in all of a response's items. The cover letter has the same limit. */
  exhibits: 1000,
  requestCharacters: 2000,
  narrativeCharacters: 10_000,
  /** A response's items are stored together, and DynamoDB holds 400 KB in one. */
  itemsBytes: 300_000,
  /** Lines in the cover letter. The index and the list of what is missing have no limit. */
  missingLines: 100,
  lineCharacters: 500,
  packages: 20,
  sendings: 20,
  proofPerSending: 3,
} as const;

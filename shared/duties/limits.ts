export const dutyLimits = {
  /** Includes stopped duties, since their history is kept. */
  ownDuties: 40,
  scheduleChanges: 100,
  /** Completions, corrections and moves of one duty: over 25 years of a weekly one. */
  entries: 1500,
  titleCharacters: 120,
  textCharacters: 2000,
  reasonCharacters: 300,
} as const;

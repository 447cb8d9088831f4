export const incidentLimits = {
  /** Incidents are never deleted, so this limit is for a practice's whole life. */
  incidents: 2000,
  titleCharacters: 200,
  textCharacters: 4000,
  lineCharacters: 120,
  /** Systems, vendors or people that one incident names. */
  named: 200,
  /** Notes on one incident. */
  notes: 200,
  noteCharacters: 2000,
  actions: 2000,
  actionCharacters: 300,
} as const;

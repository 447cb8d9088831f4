import { PROFILE_LABELS } from '../practices/public';

const { displayName: _name, ...profileLabels } = PROFILE_LABELS;

/** What a spreadsheet can say about a practice itself. */
export const FACT_LABELS = {
  ...profileLabels,
  states: 'State',
  baaSigned: 'BAA signed',
  baaEnds: 'BAA ends',
  lastRiskAnalysis: 'Last risk analysis',
};
export type Fact = keyof typeof FACT_LABELS;

export const COLUMN_LABELS = {
  practice: 'Practice',
  ownerName: 'Owner name',
  ownerEmail: 'Owner email',
  managerName: 'Manager name',
  managerEmail: 'Manager email',
  contributorName: 'Contributor name',
  contributorEmail: 'Contributor email',
  personName: 'Person',
  firstName: 'First name',
  lastName: 'Last name',
  personEmail: 'Email',
  role: 'Role',
  until: 'Access ends',
  consultant: 'Consultant',
  ...FACT_LABELS,
  city: 'City',
  zip: 'ZIP',
};
export type Column = keyof typeof COLUMN_LABELS;

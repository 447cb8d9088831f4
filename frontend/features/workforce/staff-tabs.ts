import type { ComponentType } from 'react';
import type { Permission } from '../../../shared/access/roles';
import { RosterTab } from './roster/roster-tab';
import { SanctionsTab } from './sanctions/sanctions-tab';
import type { StaffProps } from './staff-props';
import { OtherTrainingTab } from './training/other-training-tab';
import { TrainingTab } from './training/training-tab';

interface StaffTab {
  /** The value of `tab` in the address. */
  name: string;
  label: string;
  /** A permission that the tab needs besides the page's. */
  permission?: Permission;
  Content: ComponentType<StaffProps>;
}

/** The first is shown when the address names none. */
export const staffTabs: [StaffTab, ...StaffTab[]] = [
  { name: 'roster', label: 'Roster', Content: RosterTab },
  { name: 'training', label: 'Training', Content: TrainingTab },
  { name: 'other-training', label: 'Other training', Content: OtherTrainingTab },
  { name: 'sanctions', label: 'Sanctions', permission: 'sanctions.manage', Content: SanctionsTab },
];

export { ARCHIVED_MESSAGE, ArchivedNotice } from './archived-notice';
export { AssigneeField } from './assignee-field';
export { NoPractice, OwnPractices } from './own-practices';
export { forEachPractice, PracticeChecklist } from './practice-checklist';
export { PracticeSwitcher } from './practice-switcher';
export { ProfileEditor } from './profile-editor';
export { ProfileFields } from './profile-fields';
export { PROFILE_CLASH_LABELS } from './profile-form';
export {
  activePracticeOptionsQuery,
  peopleQuery,
  type PracticeOption,
  practiceOptionsQuery,
  practicesQuery,
  profileQuery,
  toSelectOption,
} from './queries';
export { TraitFields } from './trait-fields';
export { useAddressAt } from './use-address-at';
export { practiceAddress, useChosenPractice, usePracticeInAddress } from './use-chosen-practice';
export { useIsArchived } from './use-is-archived';

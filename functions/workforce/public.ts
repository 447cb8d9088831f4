// These modules must not import `assessments`, which imports them.
export { readRoster, rosterStore } from './roster';
export { readStaffState, type StaffState } from './staff-state';
export { nameStaffTargets } from './target-names';
export { readStaffAsOf, type StaffAsOf } from './as-of';
export { listSignedTexts } from './certificates/signed-texts';
export { listSigned } from './completions';
export { readSanctionsAsOf } from './sanctions';
export { findLinkHolder } from './personal-links';

// `assessments` imports this file, so export only what depends on `manual.ts` alone. The rest would be a cycle.
export { type PolicyAsOf, readPoliciesAsOf } from './as-of';
export { approvalSubject } from './editions';
export { policiesInForce } from './in-force';
export { readInterview } from './interview';
export { readManual, reviewDueOf } from './manual';
export { type ManualState, type PolicyState, readManualState } from './manual-state';
export { readText } from './texts';

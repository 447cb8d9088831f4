export { type CorrectiveAction, type GivenAction, isOpenAction } from './actions';
export { describeFacts } from './breach/describe-facts';
export { countPeople } from './breach/facts';
export type { Breach } from './breach/schemas';
export { FINDINGS, METHODS } from './breach/words';
export { type Incident, INCIDENT_KINDS, incidentReference } from './register';
export { incidentLimits } from './limits';
export type { Copy } from './papers/schemas';
export { paperName } from './papers/words';

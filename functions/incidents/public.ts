export { readActions } from './actions';
export { readActionsAsOf, readEdits, readLogAsOf } from './as-of';
export { readBreach, readBreachesAsOf } from './breach/store';
export { readIncidents, requireIncident } from './store';
export { readNotes } from './notes';
export { copiesAtSending } from './papers/at-sending';
export { copyResponse } from './papers/respond';
export { readPapers } from './papers/store';

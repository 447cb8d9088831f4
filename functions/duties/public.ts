// These modules must not import `assessments`, which imports them.
export { type DutyAsOf, readDutiesAsOf } from './as-of';
export { nameDuty } from './items';
export { type DutySummary, readDutySummaries } from './summaries';

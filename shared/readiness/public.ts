export { exhibitDates } from './dates';
export type { ReadinessQuestion } from './routes';
export { type Exhibit, exhibitId, type ItemId, itemIds, type ReadinessItem, type Status } from './schemas';
export { statusLabels } from './status-labels';

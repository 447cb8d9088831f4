import type { incidents } from '../../../shared/incidents/feature';
import type { Screens } from '../../components/feature';

export const screens: Screens<typeof incidents> = {
  '/corrective-actions': () => import('./actions/own-actions-screen'),
  '/incidents': () => import('./incidents-screen'),
  '/report-concern': () => import('./log/concern-screen'),
};

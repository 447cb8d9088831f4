import type { Incident } from '../../../shared/incidents/register';

export interface SectionProps {
  practiceId: string;
  incident: Incident;
}

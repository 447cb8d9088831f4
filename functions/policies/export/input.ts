import type { Template } from '../../../shared/policies/library';
import type { Manual } from '../manual';
import type { ExportContents } from './contents';

export interface ExportInput extends ExportContents {
  layout: 'manual' | 'policy' | 'handout';
  practiceName: string;
  manual: Manual;
  /** The templates, which supply the citations. */
  templates: Template[];
  today: string;
  createdAt: Date;
}

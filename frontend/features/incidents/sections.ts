import type { ComponentType } from 'react';
import { ActionsSection } from './actions/actions-section';
import { BreachSection } from './breach/breach-section';
import { DeadlinesSection } from './breach/deadlines-section';
import { FactsSection } from './log/facts-section';
import { InventorySection } from './log/inventory-section';
import { OutcomeSection } from './log/outcome-section';
import { PapersSection } from './papers/papers-section';
import type { SectionProps } from './section';

/** The main column of an incident's page, from the top. Each is a `Card`, or nothing. */
export const sections: ComponentType<SectionProps>[] = [
  FactsSection,
  InventorySection,
  BreachSection,
  DeadlinesSection,
  PapersSection,

  ActionsSection,
  OutcomeSection,
];

import type { ComponentType } from 'react';
import type { FactName } from '../../../../shared/incidents/breach/describe-facts';
import type { BreachFacts } from '../../../../shared/incidents/breach/facts';
import { FACTORS, groundOf, isSecured, mayReachFlorida } from '../../../../shared/incidents/breach/grounds';
import type { Incident } from '../../../../shared/incidents/register';
import { DelayFields, FloridaClockFields, FloridaFields, VendorFields } from './clock-steps';
import type { StepProps } from './fact-fields';
import { PeopleFields } from './people-step';
import { DataKindFields, ExceptionFields, ExposureFields, FactorFields, ProtectionFields } from './test-steps';

export interface Step {
  title: string;
  /** Why the step is asked. */
  lead: string;
  Fields: ComponentType<StepProps>;
  facts: FactName[];
  /** Whether the step is still needed, given the answers so far. By default it is. */
  isAsked?: (facts: BreachFacts, incident: Incident) => boolean;
}

const isExposed = ({ exposure }: BreachFacts): boolean => exposure === 'yes' || exposure === 'unknown';

const people = {
  title: 'How many people?',
  lead: 'The numbers decide who else must be told. If you are not sure, enter the highest that they could be.',
  Fields: PeopleFields,
  facts: ['residents', 'badAddresses', 'floridaBadAddresses'],
} satisfies Step;

export const peopleStep: Step = { ...people, isAsked: isExposed };

export const vendorStep: Step = {
  title: 'Did it happen at a vendor?',
  lead: 'A vendor that handles patient information for you must tell you of a breach. When it knew can start your own clock.',
  Fields: VendorFields,
  facts: ['associateDiscoveredOn', 'associateToldOn', 'isAssociateAgent', 'isForAnother'],
  isAsked: (facts, { kind, vendorIds }) => isExposed(facts) && (kind === 'vendor' || vendorIds.length > 0),
};

export const delayStep: Step = {
  title: 'Did the police ask you to wait?',
  lead: 'Filing a police report pauses nothing. Only a request from law enforcement holds notices back.',
  Fields: DelayFields,
  facts: ['delay', 'delayOfficial', 'delayAskedOn', 'delayUntil'],
};

export const floridaClockStep: Step = {
  title: 'Florida’s clock',
  lead: 'Florida’s 30 days run from the first reason to believe that there was a breach, even while you investigate.',
  Fields: FloridaClockFields,
  facts: ['floridaStartOn', 'floridaStartReason', 'floridaExtensionOn'],
};

const steps: Step[] = [
  {
    title: 'Was patient information involved?',
    lead: 'That is anything that ties a person to their care or their bill. “Not known yet” is always a fine answer: you can come back to it.',
    Fields: ExposureFields,
    facts: ['exposure', 'medium'],
  },
  {
    title: 'What did it hold?',
    lead: 'If patients must be told, their letter has to name these.',
    Fields: DataKindFields,
    facts: ['dataKinds'],
    isAsked: isExposed,
  },
  peopleStep,
  {
    title: 'Could anyone read it?',
    lead: 'Information that nobody can read is “secured”, and needs no notice.',
    Fields: ProtectionFields,
    facts: ['protection', 'isKeySafe'],
    isAsked: (facts) => isExposed(facts) && facts.medium !== 'oral',
  },
  {
    title: 'Was it an honest slip?',
    lead: 'HIPAA makes an exception for three kinds of harmless mistake.',
    Fields: ExceptionFields,
    facts: ['exception', 'wentFurther'],
    isAsked: (facts) => isExposed(facts) && !isSecured(facts),
  },
  {
    title: 'How likely is it that it was compromised?',
    lead: 'HIPAA has you weigh four things. A sentence or two on each is enough. If you will tell the patients anyway, you can leave them empty.',
    Fields: FactorFields,
    facts: [...FACTORS, 'isLowProbability'],
    isAsked: (facts) => [undefined, 'low-probability'].includes(groundOf('federal', facts)),
  },
  {
    title: 'Florida’s own test',
    lead: 'Florida has a separate law for electronic information. HIPAA’s exceptions do not decide it.',
    Fields: FloridaFields,
    facts: ['floridaFinding', 'floridaConsulted'],
    isAsked: (facts) => mayReachFlorida(facts) && !isSecured(facts),
  },
  // Florida's law also covers people who are no patients.
  { ...people, isAsked: (facts) => !isExposed(facts) && ['applies', 'no-harm'].includes(facts.floridaFinding) },
  vendorStep,
];

export function askedSteps(facts: BreachFacts, incident: Incident): Step[] {
  return steps.filter(({ isAsked }) => isAsked?.(facts, incident) ?? true);
}

export type { SafeguardState } from './facts';
export type { Audience } from './library';
export { passageAnswer, type PassageAnswer, type PassageQuery, policyPassage, type PolicyPassage } from './passage';

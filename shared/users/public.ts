export { canEnd } from './role-choice';
export type { Account, Group, PracticeChange } from './routes';

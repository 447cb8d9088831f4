import { agreements } from './agreements/feature';
import { analytics } from './analytics/feature';
import { assessments } from './assessments/feature';
import { audit } from './audit/feature';
import { chat } from './chat/feature';
import { dashboard } from './dashboard/feature';
import { documents } from './documents/feature';
import { duties } from './duties/feature';
import { enquiries } from './enquiries/feature';
import { incidents } from './incidents/feature';
import type { BackendFeature } from './lib/feature';
import type { Grants } from './lib/grants';
import { mail } from './mail/feature';
import { migrator } from './migrations/feature';
import { policies } from './policies/feature';
import { practices } from './practices/feature';
import { home } from './home/feature';
import { search } from './search/feature';
import { onboarding } from './onboarding/feature';
import { questions } from './questions/feature';
import { readiness } from './readiness/feature';
import { requests } from './requests/feature';
import { responses } from './responses/feature';
import { scope } from './scope/feature';
import { summarize } from './summarize/feature';
import { system } from './system/feature';
import { tasks } from './tasks/feature';
import { transcribe } from './transcribe/feature';
import { workforce } from './workforce/feature';
import { users } from './users/feature';

/** To Do shows tasks that are due on the same day in this order. */
export const features: BackendFeature[] = [
  system,
  incidents,
  responses,
  documents,
  requests,
  assessments,
  policies,
  workforce,
  duties,
  scope,
  agreements,
  questions,
  dashboard,
  tasks,
  users,
  practices,
  home,
  readiness,
  search,
  onboarding,
  mail,
  audit,
  enquiries,
  analytics,
  chat,
  summarize,
  transcribe,
  migrator,
];

export const taskSources = features.flatMap(({ tasks }) => tasks ?? []);

export const noticeKinds = Object.fromEntries(features.flatMap(({ notices = {} }) => Object.entries(notices)));

export const migrations = features.flatMap((feature) => feature.migrations ?? []);

/** A service's folder below `functions/`, and all its grants. */
export function describeService(name: string): Required<Grants> & { folder: string; ignoresAccounts: boolean } {
  const own = features.find(({ services }) => name in services)?.services[name];
  if (!own) throw new Error(`No feature declares the service ${name}.`);
  const sources = taskSources.filter(
    ({ figures }) => own.readsTasks === 'lists' || (own.readsTasks && figures !== 'none'),
  );
  const all: Grants[] = [own, ...sources.map(({ grants }) => grants), ...(own.runsMigrations ? migrations : [])];
  return {
    folder: own.folder ?? name,
    ignoresAccounts: own.ignoresAccounts ?? false,
    writes: all.flatMap(({ writes = [] }) => writes),
    reads: all.flatMap(({ reads = [] }) => reads),
    uses: all.flatMap(({ uses = [] }) => uses),
  };
}

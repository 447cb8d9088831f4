import { agreementRoutes } from './agreements/routes';
import { signingRoutes } from './agreements/signing-routes';
import { vendorRoutes } from './agreements/vendor-routes';
import { analyticsRoutes } from './analytics/routes';
import type { Routes } from './api/contract';
import { assessmentRoutes } from './assessments/routes';
import { auditRoutes } from './audit/routes';
import { chatRoutes } from './chat/routes';
import { dashboardRoutes } from './dashboard/routes';
import { documentRoutes } from './documents/routes';
import { dutyRoutes } from './duties/routes';
import { enquiryRoutes } from './enquiries/routes';
import { incidentRoutes } from './incidents/routes';
import { mailRoutes } from './mail/routes';
import { libraryRoutes } from './policies/library-routes';
import { policyRoutes } from './policies/routes';
import { practiceRoutes } from './practices/routes';
import { homeRoutes } from './home/routes';
import { searchRoutes } from './search/routes';
import { onboardingRoutes } from './onboarding/routes';
import { questionRoutes } from './questions/routes';
import { templateRoutes } from './questions/template-routes';
import { readinessRoutes } from './readiness/routes';
import { requestRoutes } from './requests/routes';
import { responseRoutes } from './responses/routes';
import { scopeRoutes } from './scope/routes';
import { summarizeRoutes } from './summarize/routes';
import { systemRoutes } from './system/routes';
import { taskRoutes } from './tasks/routes';
import { transcribeRoutes } from './transcribe/routes';
import { userRoutes } from './users/routes';
import { personalRoutes } from './workforce/personal/routes';
import { workforceRoutes } from './workforce/routes';

export interface ServiceDefinition {
  /** The paths that go to this service, each with everything below it. */
  basePaths: readonly string[];
  routes: Routes;
  everyMinutes?: number;
}

/** One Lambda each. This list drives the CDK routes and schedules, the local server and OpenAPI. */
export const services = {
  system: { basePaths: ['/api'], routes: systemRoutes },
  documents: { basePaths: ['/api/documents'], routes: documentRoutes },
  users: { basePaths: ['/api/users'], routes: userRoutes, everyMinutes: 1 },
  enquiries: { basePaths: ['/api/enquiries'], routes: enquiryRoutes },
  analytics: { basePaths: ['/api/analytics'], routes: analyticsRoutes },
  audit: { basePaths: ['/api/audit'], routes: auditRoutes, everyMinutes: 30 },
  scope: { basePaths: ['/api/scope'], routes: scopeRoutes },
  agreements: {
    basePaths: ['/api/agreements', '/api/vendors'],
    routes: { ...agreementRoutes, ...vendorRoutes },
    everyMinutes: 1,
  },
  signing: { basePaths: ['/api/signing'], routes: signingRoutes },
  chat: { basePaths: ['/api/chat'], routes: chatRoutes },
  summarize: { basePaths: ['/api/summarize-text'], routes: summarizeRoutes },
  transcribe: { basePaths: ['/api/transcribe'], routes: transcribeRoutes, everyMinutes: 5 },
  questions: {
    basePaths: ['/api/assessmentquestions', '/api/assessmenttemplates'],
    routes: { ...questionRoutes, ...templateRoutes },
  },
  assessments: { basePaths: ['/api/assessments'], routes: assessmentRoutes, everyMinutes: 1 },
  policies: {
    basePaths: ['/api/policies', '/api/policylibrary'],
    routes: { ...policyRoutes, ...libraryRoutes },
    everyMinutes: 1,
  },
  personal: { basePaths: ['/api/personal'], routes: personalRoutes },
  workforce: { basePaths: ['/api/workforce'], routes: workforceRoutes, everyMinutes: 5 },
  requests: { basePaths: ['/api/requests', '/api/checklists'], routes: requestRoutes },
  duties: { basePaths: ['/api/duties'], routes: dutyRoutes, everyMinutes: 15 },
  // A link's concern comes here, so that the function behind personal links has no access to the log.
  incidents: { basePaths: ['/api/incidents', '/api/vendor-breaches', '/api/personal/concern'], routes: incidentRoutes },
  responses: { basePaths: ['/api/responses'], routes: responseRoutes },
  dashboard: { basePaths: ['/api/clients', '/api/dashboard'], routes: dashboardRoutes },
  tasks: { basePaths: ['/api/todo'], routes: taskRoutes, everyMinutes: 30 },
  practices: { basePaths: ['/api/practices'], routes: practiceRoutes },
  home: { basePaths: ['/api/home'], routes: homeRoutes },
  readiness: { basePaths: ['/api/readiness'], routes: readinessRoutes, everyMinutes: 1 },
  search: { basePaths: ['/api/search'], routes: searchRoutes },
  onboarding: {
    basePaths: ['/api/onboarding', '/api/users/practices/import'],
    routes: onboardingRoutes,
    everyMinutes: 1,
  },
  mail: { basePaths: ['/api/mail'], routes: mailRoutes, everyMinutes: 1 },
  migrations: { basePaths: [], routes: {}, everyMinutes: 15 },
  worker: { basePaths: [], routes: {}, everyMinutes: 15 },
} as const satisfies Record<string, ServiceDefinition>;

export type ServiceName = keyof typeof services;

export const serviceList = Object.entries(services) as [ServiceName, ServiceDefinition][];

type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (whole: infer Whole) => void
  ? Whole
  : never;

export type ApiRoutes = Intersection<(typeof services)[ServiceName]['routes']>;

export const answerLabels = {
  yes: 'Yes',
  partly: 'Partly',
  no: 'No',
  na: 'Not applicable',
  unknown: "Don't know",
} as const;
export type Choice = keyof typeof answerLabels;

export const statusLabels = {
  assigned: 'Assigned',
  in_progress: 'In progress',
  submitted: 'Submitted',
  finalizing: 'Finalizing',
  final: 'Final',
} as const;
export type AssessmentStatus = keyof typeof statusLabels;

/** In the order of the register. */
export const riskLabels = { high: 'High', medium: 'Medium', low: 'Low', unrated: 'Unrated' } as const;
export type RiskLevel = keyof typeof riskLabels;

export const safeguardLabels = { in_place: 'In place', missing: 'Not in place', unknown: 'Not known' } as const;
export type SafeguardState = keyof typeof safeguardLabels;

export const planLabels = { open: 'Open', in_progress: 'In progress', done: 'Done', accepted: 'Accepted' } as const;
export type PlanStatus = keyof typeof planLabels;

export const decisionLabels = {
  implemented: 'Implemented',
  equivalent: 'Equivalent measure',
  not_reasonable: 'Not reasonable',
} as const;
export type DecisionChoice = keyof typeof decisionLabels;
export const NO_DECISION = 'None recorded';

export function planStatusText(finding: { status: PlanStatus; awaitsVerification: boolean }): string {
  return finding.awaitsVerification ? 'Awaiting verification' : planLabels[finding.status];
}

export function scoreText(score: number | null): string {
  return score === null ? 'No score' : `${score}%`;
}

export function isWithPractice({ status }: { status: AssessmentStatus }): boolean {
  return status === 'assigned' || status === 'in_progress';
}

export const riskColumnLabels = {
  threat: 'Threat',
  details: 'Details',
  asset: 'Asset',
  level: 'Level',
  likelihood: 'Likelihood',
  impact: 'Impact',
  action: 'Action',
  owner: 'Owner',
  dueDate: 'Due date',
  status: 'Status',
  closedOn: 'Date closed',
  notes: 'Notes',
} as const;
export type RiskColumn = keyof typeof riskColumnLabels;

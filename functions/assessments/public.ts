export { type AnalysesAsOf, type AnalysisOnRecord, type LastAnalysis, readAnalysesAsOf } from './as-of';
export { recordEarlierAssessment } from './earlier/record';
export { readRiskAnalysis, type RiskAnalysisState } from './risk-analysis-state';
export { hurricaneStates, readSafeguards } from './safeguards';
export { readContentRevisions } from './read-overviews';
export { readSafeguardsState } from './safeguards-state';

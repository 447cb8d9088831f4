export { MarkedText } from './marked-text';
export { Summarizer } from './summarizer';
export { SummaryBlock } from './summary-block';

import type { ReactElement } from 'react';
import type { Summary } from '../../../shared/summarize/routes';
import { ResultBlock } from '../../components/result-block';

const METHOD_NOTES = {
  model: 'Written by an AI model. Check it against the original.',
  extractive:
    'Extractive summary: sentences picked from the text, without an AI model. It can miss something, so skim the rest.',
};

export function SummaryBlock({ summary, summaryMethod }: Summary): ReactElement {
  return <ResultBlock title="Summary" text={summary} note={METHOD_NOTES[summaryMethod]} isTall />;
}

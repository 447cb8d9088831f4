import { type ReactElement, useState } from 'react';
import { limits } from '../../../shared/api/limits';
import { formatCount } from '../../../shared/text/format';
import { Button } from '../../components/button';
import { TextAreaField } from '../../components/field';
import { Card, CardBody } from '../../components/layout';
import { Notice } from '../../components/notice';
import { useAction } from '../../components/use-action';
import { serverMessage } from '../../lib/request';
import { api } from '../../session/api';
import { useUnsavedWork } from '../../session/use-unsaved-work';
import { MarkedText } from './marked-text';
import { SummaryBlock } from './summary-block';

export function Summarizer(): ReactElement {
  const [text, setText] = useState('');
  const [isBlank, setIsBlank] = useState(false);
  const summary = useAction({
    mutationFn: (sent: string) => api('POST /api/summarize-text', { body: { text: sent } }),
  });
  useUnsavedWork(text.trim() !== '' && !(summary.isSuccess && summary.variables === text));

  function submit(): void {
    setIsBlank(text.trim() === '');
    if (text.trim() === '') summary.reset();
    else summary.mutate(text);
  }

  return (
    <Card
      title="Text summarizer"
      description={`Paste up to ${formatCount(limits.summaryCharacters, 'character')}. Neither the text nor its summary is stored.`}
    >
      <CardBody className="space-y-4">
        <TextAreaField
          label="Text to summarize"
          rows={6}
          cols={60}
          value={text}
          error={isBlank ? 'Please enter some text to summarize.' : undefined}
          onChange={setText}
        />
        <Button variant="primary" busy={summary.isPending} onClick={submit}>
          {summary.isPending ? 'Summarizing…' : 'Summarize'}
        </Button>
        {summary.error && (
          <Notice tone="bad" title={serverMessage(summary.error) ?? 'Unknown error during summarization.'} />
        )}
        {summary.data && <SummaryBlock {...summary.data} />}
        {summary.data?.marks?.[0] && (
          <MarkedText title="Whole text" text={summary.variables.trim()} marks={summary.data.marks} />
        )}
      </CardBody>
    </Card>
  );
}

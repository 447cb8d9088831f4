import { useMutation, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { RECORDING_FORMATS } from '../../../shared/transcribe/recordings';
import type { TranscriptionJob } from '../../../shared/transcribe/routes';
import { Button } from '../../components/button';
import { FileField, SelectField } from '../../components/field';
import { Card, CardBody } from '../../components/layout';
import { Notice } from '../../components/notice';
import { formatDateTime } from '../../lib/format';
import { queryClient } from '../../lib/query-client';
import { failureTitle, RequestError, serverMessage } from '../../lib/request';
import { useStore } from '../../lib/store';
import { api, apiQuery } from '../../session/api';
import { MarkedText, SummaryBlock } from '../summarize/public';
import { startTranscription, STATUS_QUERY, transcriptionStore, UNKNOWN_ERROR } from './transcription';

const POLL_MS = 1500;

function JobResult({ job }: { job: TranscriptionJob }): ReactElement {
  const discard = useMutation({
    mutationFn: () => api('DELETE /api/transcribe/jobs/{id}', { params: { id: job.id } }),
    onSuccess: () => {
      transcriptionStore.set({});
      return queryClient.resetQueries({ queryKey: ['transcriptions'] });
    },
  });
  return (
    <div className="space-y-4 border-t border-line pt-4">
      {job.state === 'uploading' && (
        <Notice tone="warn" title={`${job.fileName} has not arrived.`}>
          If its upload was interrupted, choose the file again.
        </Notice>
      )}
      {job.state === 'transcribing' && (
        <Notice tone="info" title={`Working on ${job.fileName}`}>
          You can leave this page and come back.
        </Notice>
      )}
      {job.state === 'failed' && (
        <Notice tone="bad" title={job.error ?? UNKNOWN_ERROR}>
          {job.fileName}
        </Notice>
      )}
      {job.transcript && (
        <MarkedText
          title="Transcript"
          text={job.transcript}
          marks={job.marks}
          note={`Made by speech recognition from ${job.fileName}. Check names and numbers.`}
        />
      )}
      {job.summary && job.summaryMethod && <SummaryBlock summary={job.summary} summaryMethod={job.summaryMethod} />}
      <Button variant="caution" icon={Trash2} busy={discard.isPending} onClick={() => discard.mutate()}>
        {job.state === 'transcribing' ? 'Discard it' : 'Delete now'}
      </Button>
      {discard.error && (
        <Notice tone="bad" title={failureTitle(discard.error, 'It was not deleted.')}>
          {serverMessage(discard.error)}
        </Notice>
      )}
    </div>
  );
}

export function Transcriber(): ReactElement {
  const [file, setFile] = useState<File>();
  const state = useStore(transcriptionStore);
  // If this query fails, the form stays enabled: the API checks the status again before it takes a recording.
  const status = useQuery(apiQuery(STATUS_QUERY, 'GET /api/transcribe/status', {}));
  const isOff = status.data?.isOn === false;
  const recent = useQuery(apiQuery(['transcriptions', state?.jobId], 'GET /api/transcribe/jobs', {}));
  // After a reload, the screen picks up the latest job.
  const id = state ? state.jobId : recent.data?.[0]?.id;
  const jobQuery = useQuery({
    ...apiQuery(['transcription', id], 'GET /api/transcribe/jobs/{id}', { params: { id: id ?? '' } }),
    enabled: id !== undefined,
    refetchInterval: ({ state: { data, error } }) => {
      const isFinished =
        data?.state === 'done' || data?.state === 'failed' || (error instanceof RequestError && error.status === 404);
      return isFinished ? false : POLL_MS;
    },
  });
  const job = jobQuery.data;
  const isWorking = Boolean(state?.upload) || jobQuery.isLoading || (job?.state === 'transcribing' && !jobQuery.error);
  const failure = jobQuery.error ?? recent.error;
  const error = state?.error ?? (failure && (serverMessage(failure) ?? UNKNOWN_ERROR));

  return (
    <Card
      title="Audio and video transcription"
      description="English, up to 4 hours and 2 GB. Only you can read the result. The recording is deleted when the work ends, and the text within a day."
    >
      <CardBody className="space-y-4">
        {isOff && (
          <Notice
            tone="warn"
            title="Transcription is off."
            action={
              <Button busy={status.isFetching} onClick={() => void status.refetch()}>
                Check again
              </Button>
            }
          >
            {status.data?.reason}
          </Notice>
        )}
        <FileField
          label="Recording"
          accept={RECORDING_FORMATS.map((format) => `.${format}`).join(',')}
          disabled={isOff || Boolean(state?.upload)}
          onChange={(chosen) => {
            setFile(chosen);
            transcriptionStore.set({});
          }}
        />
        <div className="flex gap-2">
          <Button variant="primary" disabled={isOff} busy={isWorking} onClick={() => startTranscription(file)}>
            {isWorking ? 'Transcribing…' : 'Upload and transcribe'}
          </Button>
          {state?.upload && <Button onClick={state.upload.cancel}>Cancel</Button>}
        </div>
        {state?.upload && <progress aria-label="Uploading the recording" value={state.upload.progress} />}
        {error && <Notice tone="bad" title={error} />}
        {job && <JobResult key={job.id} job={job} />}
        {!state?.upload && recent.data?.some((each) => each.id !== id) && (
          <SelectField
            label="Recent transcriptions"
            value={id ?? ''}
            onChange={(value) => transcriptionStore.set({ jobId: value || undefined })}
            placeholder="Choose…"
            options={recent.data.map((each) => [each.id, `${each.fileName}, ${formatDateTime(each.createdAt)}`])}
          />
        )}
      </CardBody>
    </Card>
  );
}

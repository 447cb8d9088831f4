import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { ImportReport } from '../../shared/imports';
import { limits, MEGABYTE } from '../../shared/limits';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { CheckboxField, TextField } from '../components/field';
import { CardBody } from '../components/layout';
import { Notice } from '../components/notice';
import { Failure, Loaded } from '../components/states';
import { count, messageOf } from '../lib/format';
import { ImportChoices } from './import-choices';
import { ImportPreview, refusedRows } from './import-preview';
import type { Choices, Importer } from './importer';

interface ImportProps<Report extends ImportReport> {
  importer: Importer<Report>;
  onClose: () => void;
}

async function send<Report extends ImportReport>(
  importer: Importer<Report>,
  file: File,
  { sheet, columns, defaults }: Choices,
  mode: { dryRun?: string; skipProblems?: string },
): Promise<Report> {
  // A larger body would meet the gateway's own limit, which explains nothing.
  if (file.size > limits.spreadsheetBytes)
    throw new Error(`A spreadsheet can be at most ${limits.spreadsheetBytes / MEGABYTE} MB.`);
  return importer.send(file, { ...defaults, ...mode, sheet, columns: columns && JSON.stringify(columns) });
}

function Outcome({ report }: { report: ImportReport }): ReactElement {
  const { applied, added, changed, unchanged } = report;
  const title = applied
    ? `Imported: ${added} added, ${changed} changed, ${unchanged} unchanged.`
    : 'Nothing was imported.';
  const rows = refusedRows(report);
  return (
    <Notice tone={applied ? 'good' : 'bad'} title={title}>
      {rows.length > 0 && (
        <p className="line-clamp-3">{`${count(rows.length, 'row')} left out: ${rows.join(', ')}.`}</p>
      )}
    </Notice>
  );
}

function FileImport<Report extends ImportReport>({
  importer,
  file,
  onClose,
}: ImportProps<Report> & { file: File }): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const [skip, setSkip] = useState(false);
  const [id] = useState(() => crypto.randomUUID());
  const preview = useQuery({
    queryKey: ['import', id, choices],
    queryFn: () => send(importer, file, choices, { dryRun: 'true' }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const run = useMutation({
    mutationFn: () => send(importer, file, choices, { skipProblems: String(skip) }),
    onSettled: importer.reload,
  });

  if (run.data) {
    return (
      <CardBody className="space-y-4">
        <Outcome report={run.data} />
        <Button onClick={onClose}>Done</Button>
      </CardBody>
    );
  }
  if (preview.error && choices.sheet) {
    return <Failure title="That sheet could not be read." error={preview.error} retry={() => setChoices({})} />;
  }
  return (
    <Loaded query={preview} failure="This file could not be read.">
      {(report) => {
        const writes = report.added + report.changed;
        const refused = refusedRows(report).length;
        return (
          <>
            <CardBody>
              <ImportChoices importer={importer} report={report} choices={choices} onChange={setChoices} />
            </CardBody>
            <ImportPreview importer={importer} report={report} />
            <div className="sticky bottom-0 mt-auto flex flex-wrap items-center justify-end gap-3 border-t border-line bg-white px-4 py-3 sm:px-6">
              {run.error && (
                <Notice tone="bad" title="The import did not finish." className="w-full">
                  {messageOf(run.error)} Some rows may be in. Importing again completes it and doubles nothing.
                </Notice>
              )}
              {refused > 0 && writes > 0 && (
                <CheckboxField
                  className="mr-auto"
                  label={`Skip the ${count(refused, 'refused row')}`}
                  checked={skip}
                  onChange={(event) => setSkip(event.target.checked)}
                />
              )}
              <Button
                variant="primary"
                disabled={writes === 0 || (refused > 0 && !skip) || preview.isFetching}
                busy={run.isPending}
                onClick={() => run.mutate()}
              >
                {`Import ${count(writes, importer.noun)}`}
              </Button>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

export function ImportDialog<Report extends ImportReport>({ importer, onClose }: ImportProps<Report>): ReactElement {
  const [chosen, setChosen] = useState<{ file: File; key: string }>();
  return (
    <Dialog title={`Import ${importer.noun}s`} size="large" onClose={onClose}>
      <CardBody className="pt-1">
        <TextField
          label="CSV or XLSX file"
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          hint={`One ${importer.noun} on each row, under a row of headers. You will see a preview before anything changes.`}
          onClick={(event) => {
            // Lets the same file be chosen again after it was corrected.
            event.currentTarget.value = '';
          }}
          onChange={({ target }) => setChosen(target.files?.[0] && { file: target.files[0], key: crypto.randomUUID() })}
        />
      </CardBody>
      {chosen && <FileImport key={chosen.key} importer={importer} file={chosen.file} onClose={onClose} />}
    </Dialog>
  );
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CardBody } from '../layout';
import { Notice } from '../notice';
import { Loaded, LoadError } from '../states';
import { ImportChoices } from './import-choices';
import { ImportPreview } from './import-preview';
import type { Choices, FileReport, Importer } from './importer';
import { OldFileNotice } from './old-file-notice';
import { previewFile } from './send-file';

interface FileReviewProps<Report extends FileReport> {
  importer: Importer<Report>;
  file: File;
  isImporting: boolean;
  notes?: (report: Report) => ReactNode;
  /** While `isStale`, the report still reflects the previous choices. */
  footer: (review: { report: Report; choices: Choices; isStale: boolean }) => ReactNode;
}

/** What importing a file would do, with the choices that change that. Give each chosen file a new `key`. */
export function FileReview<Report extends FileReport>({
  importer,
  file,
  isImporting,
  notes,
  footer,
}: FileReviewProps<Report>): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const [id] = useState(() => crypto.randomUUID());
  const preview = useQuery({
    queryKey: ['import', id, choices],
    queryFn: () => previewFile(importer, file, choices),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  if (preview.error && choices.sheet)
    return <LoadError title="That sheet could not be read." error={preview.error} retry={() => setChoices({})} />;
  return (
    <Loaded query={preview} failure="This file could not be read.">
      {(report) => (
        <>
          <CardBody>
            <fieldset disabled={isImporting} className="min-w-0 space-y-4">
              {report.warnings?.[0] && (
                <Notice tone="warn" title="Check this before you import">
                  {report.warnings.map((warning) => (
                    <p key={warning} className="wrap-anywhere">
                      {warning}
                    </p>
                  ))}
                </Notice>
              )}
              <ImportChoices importer={importer} report={report} choices={choices} onChange={setChoices} />
              <OldFileNotice
                outdated={report.outdated}
                overwrite={choices.overwrite ?? false}
                onChange={(overwrite) => setChoices({ ...choices, overwrite })}
              />
              {notes?.(report)}
            </fieldset>
          </CardBody>
          <ImportPreview importer={importer} report={report} />
          {footer({ report, choices, isStale: preview.isFetching })}
        </>
      )}
    </Loaded>
  );
}

import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { Award, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { certificateName, lessons } from '../../../../shared/workforce/lessons';
import type { Overview } from '../../../../shared/workforce/personal/schemas';
import { Button } from '../../../components/button';
import { request } from '../../../lib/request';
import { saveBlob } from '../../../lib/save-file';
import { useLanguage } from './language';
import type { ViewProps } from './link';

interface CertificateProps {
  secret: string;
  certificate: Overview['certificates'][number];
}

function useDownload({
  secret,
  certificate: { slug, title, on },
}: CertificateProps): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: async () => {
      const pdf = await request('POST /api/personal/certificate', { body: { secret, slug, on } });
      saveBlob(certificateName({ title, on }), pdf);
    },
  });
}

function Failure(): ReactElement {
  return (
    <p role="alert" className="mt-1 text-sm text-bad">
      {useLanguage().words.failed}
    </p>
  );
}

export function CertificateButton(props: CertificateProps): ReactElement {
  const download = useDownload(props);
  return (
    <div className="mt-4">
      <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()} className="min-h-11">
        {useLanguage().words.certificate}
      </Button>
      {download.isError && <Failure />}
    </div>
  );
}

function CertificateRow(props: CertificateProps): ReactElement {
  const { language, words, formatDay } = useLanguage();
  const { slug, on, title: titleThen } = props.certificate;
  const title = lessons.find((each) => each.slug === slug)?.title[language] ?? titleThen;
  const download = useDownload(props);
  return (
    <li className="flex items-center gap-3.5 py-3 pr-2 pl-4">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-warn-wash text-warn">
        <Award />
      </span>
      <div className="min-w-0 flex-1">
        <p className="leading-snug font-medium">{title}</p>
        <p className="text-sm text-muted">{formatDay(on)}</p>
        {download.isError && <Failure />}
      </div>
      <Button
        variant="quiet"
        icon={Download}
        busy={download.isPending}
        aria-label={`${words.certificate}: ${title}, ${formatDay(on)}, PDF`}
        onClick={() => download.mutate()}
        className="min-h-11 shrink-0"
      >
        PDF
      </Button>
    </li>
  );
}

/** The last certificate of each lesson, and on request the earlier ones. */
export function CertificateRows({ secret, overview }: ViewProps): ReactElement {
  const { words } = useLanguage();
  const all = useMutation({
    mutationFn: () => request('POST /api/personal/open', { body: { secret, withEarlier: true } }),
  });
  const { certificates, hasEarlierCertificates } = all.data ?? overview;
  return (
    <>
      {certificates.map((certificate) => (
        <CertificateRow key={certificate.slug + certificate.on} {...{ secret, certificate }} />
      ))}
      {hasEarlierCertificates && (
        <li className="p-2 text-center">
          <Button variant="quiet" busy={all.isPending} onClick={() => all.mutate()} className="min-h-11">
            {words.earlierCertificates}
          </Button>
          {all.isError && <Failure />}
        </li>
      )}
    </>
  );
}

import { MutationCache, QueryCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { Language } from '../../../../shared/workforce/roster';
import { AgreementView } from './agreement-view';
import { ConcernView } from './concern-view';
import { PageFrame } from './page-frame';
import { HomeView } from './home-view';
import { LanguageContext, useLanguage } from './language';
import { LessonView } from './lesson-view';
import { hasCode, overviewQuery, type ViewProps } from './link';
import { Heading, Pending } from './parts';
import { PoliciesView } from './policies-view';
import { PolicyView } from './policy-view';
import { useTabState } from './use-tab-state';

function BadLink(): ReactElement {
  const { words } = useLanguage();
  return (
    <div className="py-14 text-center">
      <span className="mb-5 inline-grid size-14 place-items-center rounded-full bg-brand-wash text-2xl text-brand">
        <Link2Off />
      </span>
      <Heading>{words.badLink}</Heading>
      <p className="mx-auto mt-3 max-w-sm text-muted">{words.badLinkHelp}</p>
    </div>
  );
}

function CurrentView(props: ViewProps): ReactElement {
  const [search] = useSearchParams();
  const [view, slug] = [search.get('view'), search.get('slug')];
  const { obligations } = props.overview;
  const owed = obligations.find((each) => each.kind === view && each.slug === slug);
  const agreement = obligations.find(({ kind }) => kind === 'confidentiality');
  if (owed?.kind === 'lesson') return <LessonView key={slug} {...props} obligation={owed} />;
  if (owed?.kind === 'policy') return <PolicyView key={slug} {...props} obligation={owed} />;
  if (view === 'agreement' && agreement) return <AgreementView {...props} obligation={agreement} />;
  if (view === 'policies' && obligations.some(({ kind }) => kind === 'policy')) return <PoliciesView {...props} />;
  if (view === 'concern') return <ConcernView {...props} />;
  return <HomeView {...props} />;
}

function PersonalPage({ secret, isRefused }: { secret: string; isRefused: boolean }): ReactElement {
  const query = useQuery({ ...overviewQuery(secret), enabled: !isRefused });
  const overview = query.data;
  const [chosen, choose] = useTabState<Language>(`language/${overview?.id}`);
  const language = chosen ?? overview?.language ?? (navigator.language.startsWith('es') ? 'es' : 'en');
  return (
    <LanguageContext value={language}>
      <PageFrame practiceName={isRefused ? undefined : overview?.practiceName} onLanguage={choose}>
        {isRefused && <BadLink />}
        {!isRefused && (overview ? <CurrentView {...{ secret, overview }} /> : <Pending query={query} />)}
      </PageFrame>
    </LanguageContext>
  );
}

function OneLink({ secret }: { secret: string }): ReactElement {
  const [isRefused, setRefused] = useState(secret === '');
  const [client] = useState(() => {
    // After many bad links from one IP address, the server answers `rate_limited` instead.
    const onError = (error: Error): void => {
      if (hasCode(error, 'link_invalid', 'rate_limited')) setRefused(true);
    };
    return new QueryClient({
      queryCache: new QueryCache({ onError }),
      mutationCache: new MutationCache({ onError }),
      // A text never changes while it is being read. The server refuses to sign one that is out of date.
      defaultOptions: { queries: { retry: false, staleTime: Infinity } },
    });
  });
  return (
    <QueryClientProvider client={client}>
      <PersonalPage {...{ secret, isRefused }} />
    </QueryClientProvider>
  );
}

/** The page of a personal link. Opening another person's link in the same tab resets all its state. */
export function PersonalApp(): ReactElement {
  // A mail program may take the punctuation after a link for a part of it.
  const secret = /^#([\w-]{1,100})/.exec(useLocation().hash)?.[1] ?? '';
  return <OneLink key={secret} secret={secret} />;
}

import { queryOptions, useQuery, useQueryClient, type UseQueryOptions } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Obligation } from '../../../../shared/workforce/obligations';
import type { PolicyToRead } from '../../../../shared/workforce/personal/schemas';
import { Notice } from '../../../components/notice';
import { RichBlocks } from '../../../components/rich-text/rich-blocks';
import { request } from '../../../lib/request';
import { useLanguage } from './language';
import { OVERVIEW_KEY, type ViewProps } from './link';
import { ActionBar, Heading, Pending, TopLine, ViewLink } from './parts';
import { usePolicyReading } from './use-policy-reading';

function policyQuery(
  secret: string,
  slug = '',
  edition = 0,
): UseQueryOptions<PolicyToRead, Error, PolicyToRead, string[]> {
  return queryOptions({
    queryKey: ['policy', slug, String(edition)],
    queryFn: () => request('POST /api/personal/policy', { body: { secret, slug } }),
  });
}

export function PolicyView({ secret, overview, obligation }: ViewProps & { obligation: Obligation }): ReactElement {
  const { words, formatDay } = useLanguage();
  const client = useQueryClient();
  const { slug, edition, doneOn } = obligation;
  const { unsigned, unread, noteOpened } = usePolicyReading(overview);
  const at = unsigned.findIndex((each) => each.slug === slug);
  const others = unread.filter((each) => each.slug !== slug);
  const next = doneOn ? undefined : (others.find((each) => unsigned.indexOf(each) > at) ?? others[0]);

  const query = useQuery(policyQuery(secret, slug, edition));
  // Prefetches the next policy, so that it shows at once.
  useQuery({ ...policyQuery(secret, next?.slug, next?.edition), enabled: next !== undefined });
  const policy = query.data;
  useEffect(() => policy && noteOpened(slug, policy), [slug, policy, noteOpened]);
  const isListBehind = policy !== undefined && policy.edition !== edition;
  useEffect(() => {
    if (isListBehind) void client.invalidateQueries({ queryKey: OVERVIEW_KEY });
  }, [isListBehind, client]);

  const progress = { label: words.policyOf(at + 1, unsigned.length), value: at + 1, max: unsigned.length };
  return (
    <>
      <TopLine up={{ to: { view: 'policies' }, label: words.policies }} progress={doneOn ? undefined : progress} />
      {doneOn && <Notice tone="good" title={words.doneOn(formatDay(doneOn))} />}
      {!policy && <Pending query={query} />}
      {policy && (
        <article key={policy.edition} className={`card p-5 sm:p-8 ${doneOn ? 'mb-8' : ''}`}>
          <Heading lang={policy.language}>{policy.title}</Heading>
          <p className="mt-2 mb-6 text-sm text-muted">{words.edition(policy.edition, formatDay(policy.effectiveOn))}</p>
          {policy.blocks ? (
            <RichBlocks lang={policy.language} blocks={policy.blocks} />
          ) : (
            <Notice tone="info" title={words.ownFile}>
              {words.ownFileHelp}
            </Notice>
          )}
        </article>
      )}
      {policy && !doneOn && (
        <ActionBar>
          <ViewLink
            to={next ? { view: 'policy', slug: next.slug } : { view: 'policies' }}
            replace
            className="button button-primary button-large"
          >
            {next ? words.next : words.goSign}
            <ArrowRight />
          </ViewLink>
        </ActionBar>
      )}
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { ChevronRight, SearchX } from 'lucide-react';
import { Fragment, type ReactElement, useDeferredValue } from 'react';
import { Link } from 'react-router-dom';
import { keysOf } from '../../../../shared/api/keys-of';
import { PARTS } from '../../../../shared/policies/library';
import type { Policy } from '../../../../shared/policies/schemas';
import { formatCount } from '../../../../shared/text/format';
import { hasWords, searchWords } from '../../../../shared/text/search';
import { SearchField, SelectOptions } from '../../../components/field';
import { Card } from '../../../components/layout';
import { usePortalAddress } from '../../../components/rich-text/use-portal-address';
import { Empty, Loading, QueryError } from '../../../components/states';
import { useUrlState } from '../../../lib/use-url-state';
import { PolicyBadges } from '../policy-badges';
import { textsQuery } from '../queries';
import { policiesAt, type StageName, STAGES } from '../stages';
import { type Snippet, snippetOf, toPassages } from './search-texts';

function PolicyRow({ policy, today, snippet }: { policy: Policy; today: string; snippet: Snippet }): ReactElement {
  const addressOf = usePortalAddress();
  return (
    <li className="border-t border-line">
      <Link
        to={addressOf(`/policies/${policy.slug}`)}
        className="group flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-canvas sm:px-6"
      >
        <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-4 gap-y-1 wrap-anywhere">
          <span lang={policy.language} className="font-medium group-hover:text-brand">
            {policy.title}
          </span>
          <PolicyBadges {...{ policy, today }} />
          {snippet.length > 0 && (
            <span lang={policy.language} className="w-full text-sm text-muted">
              {snippet.map(({ text, isMatch }, index) => (
                <Fragment key={index}>
                  {isMatch ? <mark className="rounded-sm bg-sun/40 font-semibold text-ink">{text}</mark> : text}{' '}
                </Fragment>
              ))}
            </span>
          )}
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}

interface ContentsProps {
  practiceId: string;
  policies: Policy[];
  today: string;
}

export function Contents({ practiceId, policies, today }: ContentsProps): ReactElement {
  const [{ show, search }, change, bind] = useUrlState<{ show: StageName | ''; search: string }>(
    { show: '', search: '' },
    { choices: { show: keysOf(STAGES) }, hidden: ['search'] },
  );
  const words = searchWords(useDeferredValue(search));
  const isSearching = words.length > 0;
  const texts = useQuery({ ...textsQuery(practiceId, 'search'), select: toPassages, enabled: isSearching });
  const passagesOf = ({ id }: Policy): string[] => (isSearching && texts.data?.get(id)) || [];
  const shown = (show ? policiesAt(show, policies, today) : policies).filter((policy) =>
    hasWords([policy.title, ...policy.citations, ...passagesOf(policy)].join('\n'), words),
  );
  const stages = keysOf(STAGES).flatMap((stage) => {
    const amount = policiesAt(stage, policies, today).length;
    return amount > 0 || stage === show ? [[stage, `${STAGES[stage].label} (${amount})`]] : [];
  });
  const isWaiting = isSearching && texts.isPending;

  return (
    <div className="space-y-5">
      <div className="flex flex-wrap items-center gap-2">
        <SearchField label="Search the manual" className="grow basis-64" {...bind('search')} />
        <select
          aria-label="Show"
          className="input sm:w-56"
          value={show}
          onChange={({ target }) => change({ show: target.value as StageName })}
        >
          <SelectOptions options={stages} placeholder={`All policies (${policies.length})`} />
        </select>
        <p role="status" className="sr-only">
          {isSearching && !isWaiting && `${formatCount(shown.length, 'policy')} found`}
        </p>
      </div>
      {isSearching && <QueryError title="The texts could not be searched." query={texts} />}
      {isWaiting && <Loading label="Searching the texts..." />}
      {shown.length === 0 && !isWaiting && !texts.error && (
        <div className="card">
          <Empty icon={SearchX} title="No policy matches" />
        </div>
      )}
      {keysOf(PARTS).map((part) => {
        const inPart = shown.filter((policy) => policy.part === part);
        if (inPart.length === 0) return undefined;
        return (
          <Card key={part} title={PARTS[part]}>
            <ul>
              {inPart.map((policy) => (
                <PolicyRow key={policy.id} {...{ policy, today }} snippet={snippetOf(passagesOf(policy), words)} />
              ))}
            </ul>
          </Card>
        );
      })}
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Handshake, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { VendorOverview } from '../../../shared/agreements/schemas';
import { AGREEMENT_STATES, isInForce } from '../../../shared/agreements/state';
import { formatCount, formatNumber } from '../../../shared/text/format';
import { matchesSearch } from '../../../shared/text/search';
import { LinkButton } from '../../components/button';
import { SearchField } from '../../components/field';
import { Card, CardBody } from '../../components/layout';
import { Notice } from '../../components/notice';
import { Empty, Loaded } from '../../components/states';
import { useUrlState } from '../../lib/use-url-state';
import { apiQuery } from '../../session/api';
import { useCan } from '../../session/use-can';
import { ArchivedNotice, useAddressAt, useIsArchived } from '../practices/public';
import { fetchOverview } from './queries';
import { VendorRow } from './vendor-row';

/** A list longer than this gets a search field. */
const SHORT_LIST_LENGTH = 10;
const URGENCY = Object.keys(AGREEMENT_STATES);

function countText(vendors: VendorOverview[]): string {
  const covered = vendors.filter(({ state }) => isInForce(state));
  const copies = covered.filter(({ hasCopy }) => hasCopy).length;
  const count = `A current agreement is recorded for ${formatNumber(covered.length)} of ${formatCount(vendors.length, 'vendor')}`;
  return covered.length > 0 ? `${count}, with a copy on file for ${formatNumber(copies)}.` : `${count}.`;
}

export function PracticeAgreements({ practiceId }: { practiceId: string }): ReactElement {
  const canEdit = useCan('scope.edit', practiceId);
  const isReadOnly = useIsArchived(practiceId) || !canEdit;
  const addressAt = useAddressAt(practiceId);
  const [{ search }, , bind] = useUrlState({ search: '' }, { hidden: ['search'] });
  const query = useQuery({
    queryKey: ['agreements', practiceId],
    queryFn: ({ signal }) => fetchOverview(practiceId, signal),
  });
  const readinessQuery = useQuery(
    apiQuery(['agreements', practiceId, 'readiness'], 'GET /api/agreements/{clientGroup}/readiness', {
      params: { clientGroup: practiceId },
    }),
  );
  const readiness = readinessQuery.data;
  const both = {
    data: query.data && readiness && { vendors: query.data, readiness },
    error: query.error ?? readinessQuery.error,
    isFetching: query.isFetching || readinessQuery.isFetching,
    refetch: () => Promise.all([query.refetch(), readinessQuery.refetch()]),
  };
  const editList = (
    <LinkButton variant="quiet" to={addressAt('/scope#vendors')}>
      Vendors’ list
    </LinkButton>
  );
  const openPolicies = <LinkButton to={addressAt('/policies')}>Open Policies</LinkButton>;
  return (
    <>
      <ArchivedNotice practiceId={practiceId} />
      {readiness?.obstacle && !isReadOnly && (
        <Notice tone="info" title="You can attach signed agreements, but not send one yet." action={openPolicies}>
          {readiness.obstacle}
        </Notice>
      )}
      <Loaded query={both} failure="The agreements could not be loaded.">
        {({ vendors, readiness }) => {
          const present = vendors.filter(({ isFormer }) => !isFormer);
          const former = vendors.filter(({ isFormer }) => isFormer);
          const shown = present
            .filter(({ name }) => matchesSearch(name, search))
            .sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state));
          const row = (vendor: VendorOverview): ReactElement => (
            <VendorRow key={vendor.id} {...{ practiceId, vendor, readiness, isReadOnly }} />
          );
          return (
            <>
              <Card
                title="Business associates"
                description={present.length > 0 && countText(present)}
                actions={editList}
              >
                {(present.length > SHORT_LIST_LENGTH || search) && (
                  <CardBody>
                    <SearchField label="Search vendors" className="sm:max-w-sm" {...bind('search')} />
                  </CardBody>
                )}
                {present.length === 0 && (
                  <Empty icon={Handshake} title="No business associates are listed">
                    Add them to the vendors’ list first: your records software, billing service, IT support and e-mail
                    provider.
                  </Empty>
                )}
                {present.length > 0 && shown.length === 0 && <Empty icon={SearchX} title="No items found" />}
                {shown.length > 0 && <ul aria-label="Business associates">{shown.map(row)}</ul>}
              </Card>
              {former.length > 0 && (
                <Card
                  title="Former business associates"
                  description="They were deleted from the list, or no longer count as business associates. Their agreements stay on record."
                >
                  <ul aria-label="Former business associates">{former.map(row)}</ul>
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

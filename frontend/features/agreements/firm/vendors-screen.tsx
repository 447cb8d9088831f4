import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Combine, Handshake, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FirmVendor } from '../../../../shared/agreements/vendor-routes';
import { limits } from '../../../../shared/api/limits';
import { formatCount } from '../../../../shared/text/format';
import { ActionButton } from '../../../components/action-button';
import { Button } from '../../../components/button';
import { SearchField } from '../../../components/field';
import { Card, Screen } from '../../../components/layout';
import { PAGE_SIZES, Pager } from '../../../components/pager';
import { Empty, Loaded } from '../../../components/states';
import { useUrlState } from '../../../lib/use-url-state';
import { fetchComplete } from '../../../session/fetch-complete';
import { VendorBreaches } from '../../incidents/public';
import { FirmVendorRow } from './firm-vendor-row';
import { joinVendors, toggleVendor } from './matching';
import { Proposal } from './proposal';

function JoinBar({ chosen, onDone }: { chosen: FirmVendor[]; onDone: () => void }): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-2 border-t border-line bg-brand-wash px-4 py-3 text-sm sm:px-6">
      <p className="min-w-0 flex-1 basis-56 wrap-anywhere">
        Ticked: <span className="font-medium">{chosen.map(({ name }) => name).join('; ')}</span>
      </p>
      <Button onClick={onDone}>Clear</Button>
      <ActionButton
        variant="primary"
        icon={Combine}
        disabled={chosen.length < 2}
        failure="They were not joined."
        run={() => joinVendors(chosen, { overridesRefusal: true }).then(onDone)}
      >
        Join as one vendor
      </ActionButton>
    </div>
  );
}

export default function VendorsScreen(): ReactElement {
  const [filter, change] = useUrlState({ search: '', page: 1, pageSize: 25 }, { choices: { pageSize: PAGE_SIZES } });
  const [chosen, setChosen] = useState<FirmVendor[]>([]);
  const query = useQuery({
    queryKey: ['vendors', filter],
    queryFn: ({ signal }) => fetchComplete('GET /api/vendors', { query: filter, signal }),
    placeholderData: keepPreviousData,
  });
  const search = (
    <SearchField
      label="Search vendors"
      className="w-full sm:w-72"
      maxLength={limits.scopeLineCharacters}
      value={filter.search}
      onChange={(text) => change({ search: text, page: 1 })}
    />
  );
  return (
    <Screen
      title="Vendors"
      description="The vendors of all your practices, and where each agreement stands. Practices see nothing of this page, and their own lists never change."
      actions={search}
    >
      {/* A search's results would be a long way below the breaches. */}
      {!filter.search && <VendorBreaches />}
      <Loaded query={query} failure="The vendors could not be loaded.">
        {({ vendors, totalCount, proposals, proposalCount }) => (
          <>
            {proposalCount > 0 && (
              <Card
                title="Are these the same vendor?"
                description={`${formatCount(proposalCount, 'likely match')}${proposalCount > proposals.length ? ', the largest first' : ''}. Nothing is joined until you confirm it.`}
              >
                <ul aria-label="Likely matches">
                  {proposals.map((proposal) => (
                    <Proposal key={proposal.map(({ id }) => id).join()} vendors={proposal} />
                  ))}
                </ul>
              </Card>
            )}
            <Card
              title="All vendors"
              description="To join two whose names are not alike, tick both. Open one to record a breach there."
            >
              {chosen.length > 0 && <JoinBar chosen={chosen} onDone={() => setChosen([])} />}
              {totalCount === 0 && filter.search && <Empty icon={SearchX} title="No items found" />}
              {totalCount === 0 && !filter.search && (
                <Empty icon={Handshake} title="No practice has listed a vendor yet" />
              )}
              {totalCount > 0 && (
                <>
                  <ul aria-label="All vendors">
                    {vendors.map((vendor) => (
                      <FirmVendorRow
                        key={vendor.id}
                        vendor={vendor}
                        isChosen={chosen.some(({ id }) => id === vendor.id)}
                        onToggle={() => setChosen(toggleVendor(chosen, vendor))}
                      />
                    ))}
                  </ul>
                  <Pager noun="vendor" {...filter} totalCount={totalCount} onChange={change} />
                </>
              )}
            </Card>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

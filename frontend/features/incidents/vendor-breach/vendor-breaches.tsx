import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../components/button';
import { Card, CardBody } from '../../../components/layout';
import { QueryError } from '../../../components/states';
import { fetchComplete } from '../../../session/fetch-complete';
import { BreachRow } from './breach-row';

/** Shows nothing until a breach is recorded. */
export function VendorBreaches(): ReactElement | undefined {
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['vendor-breaches', page],
    queryFn: ({ signal }) => fetchComplete('GET /api/vendor-breaches', { query: { page }, signal }),
    placeholderData: keepPreviousData,
  });
  const { breaches = [], hasOlder = false } = query.data ?? {};
  if (breaches.length === 0 && page === 1 && !query.error) return undefined;
  return (
    <Card title="Breaches at vendors" description="Each practice decides, and gives notice, on its own incident.">
      <QueryError title="The breaches could not be loaded." query={query} />
      {breaches.length === 0 && !query.error && <CardBody className="text-sm">There is no older one.</CardBody>}
      <ul aria-label="Breaches at vendors">
        {breaches.map((breach) => (
          <BreachRow key={breach.id} breach={breach} />
        ))}
      </ul>
      {(page > 1 || hasOlder) && (
        <div className="flex justify-end gap-2 border-t border-line px-4 py-3 sm:px-6">
          <Button disabled={page === 1} onClick={() => setPage(page - 1)}>
            Newer
          </Button>
          <Button disabled={!hasOlder} onClick={() => setPage(page + 1)}>
            Older
          </Button>
        </div>
      )}
    </Card>
  );
}

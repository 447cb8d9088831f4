import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { RecordLink } from '../../../../shared/assessments/basis';
import { useCan } from '../../../session/use-can';
import { useAddressAt } from '../../practices/public';

const MOST_UNFOLDED = 3;

/** The exact records behind a reading. Someone who sees only their own work cannot open them, so gets their names. */
export function EvidenceLinks({
  practiceId,
  evidence = [],
}: {
  practiceId: string;
  evidence: RecordLink[] | undefined;
}): ReactElement | undefined {
  const addressOf = useAddressAt(practiceId);
  const canOpen = useCan('assessments.read', practiceId);
  if (evidence.length === 0) return undefined;
  const list = (
    <ul aria-label="Records" className="mt-1">
      {evidence.map(({ label, address }) => (
        <li key={address} className="py-0.5">
          {canOpen ? (
            <Link to={addressOf(address)} className="link">
              {label}
            </Link>
          ) : (
            label
          )}
        </li>
      ))}
    </ul>
  );
  if (evidence.length <= MOST_UNFOLDED) return list;
  return (
    <details className="mt-1">
      <summary className="py-0.5 font-medium">{`The ${evidence.length} records`}</summary>
      {list}
    </details>
  );
}

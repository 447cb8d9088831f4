import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { visiblePractices, worksForFirm } from '../../../shared/access/permissions';
import { portalPages } from '../../../shared/features';
import {
  practiceAddress,
  practicesQuery,
  useChosenPractice,
  usePracticeInAddress,
} from '../../features/practices/public';
import type { SessionUser } from '../../session/session';

function Name({ children }: { children: string }): ReactElement {
  return (
    <p title={children} className="truncate font-semibold">
      {children}
    </p>
  );
}

/** The firm's pages take their practice from the `client` query parameter. */
function FirmWorkplace({ user }: { user: SessionUser }): ReactElement {
  const practiceId = useSearchParams()[0].get('client');
  const { data } = useQuery({ ...practicesQuery, enabled: Boolean(practiceId) && !user.account?.totpMissing });
  const practice = data?.find(({ clientGroup }) => clientGroup === practiceId);
  if (practice) return <Name>{practice.description || practice.clientGroup}</Name>;
  return <Name>{visiblePractices(user, 'dashboard.read') === 'all' ? 'All practices' : 'Your practices'}</Name>;
}

function OwnWorkplace({ user, path }: { user: SessionUser; path: string }): ReactElement | undefined {
  const navigate = useNavigate();
  const { practices, practice } = useChosenPractice(user);
  usePracticeInAddress(user, portalPages[path]?.permission !== undefined);
  if (practices.length <= (practice ? 1 : 0)) return practice && <Name>{practice.label}</Name>;
  return (
    <select
      aria-label="Practice"
      className="input max-w-72 font-semibold"
      value={practice?.practiceId ?? ''}
      // Navigating asks about unsaved changes, and drops the previous practice's ids and filters.
      onChange={({ target }) => void navigate(practiceAddress(path, target.value))}
    >
      {!practice && <option value="">Choose a practice…</option>}
      {practices.map(({ practiceId, label }) => (
        <option key={practiceId} value={practiceId}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Names the practice that the user is working in, and lets someone who has several switch. */
export function Workplace({ user, path }: { user: SessionUser; path: string }): ReactElement {
  const { permission, menu } = portalPages[path] ?? {};
  // Scope and Policies serve the firm as well as a practice, and the firm picks its practice on the screen.
  const isFirmPage =
    permission === 'dashboard.read' || menu?.heading !== undefined || ['/scope', '/policies'].includes(path);
  const isAtFirm = worksForFirm(user) && (isFirmPage || !user.account?.practices.length);
  return isAtFirm ? <FirmWorkplace user={user} /> : <OwnWorkplace user={user} path={path} />;
}

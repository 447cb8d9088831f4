import { type ReactElement, Suspense, useEffect } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { portalPages } from '../../shared/features';
import { ErrorBoundary } from '../components/error-boundary';
import { lazyWithRetry } from '../components/lazy-with-retry';
import { Loading } from '../components/states';
import { trackPageView } from '../features/analytics/public';
import { useStore } from '../lib/store';
import { session } from '../session/session';
import { markPageReady } from './hydration/page-ready';
import { LeaveDialog } from './leave-dialog';
import { Shell } from './shell/shell';

const Portal = lazyWithRetry(() => import('./portal'));
const SessionDialogs = lazyWithRetry(() => import('./session-dialogs'));

function PortalRoute({ path }: { path: string }): ReactElement {
  // The Back button can lead here from a public page that was never hydrated.
  useEffect(markPageReady, []);
  return (
    <ErrorBoundary resetKey={path}>
      <Suspense fallback={<Loading />}>
        <Portal path={path} />
      </Suspense>
    </ErrorBoundary>
  );
}

function SignedInDialogs(): ReactElement | undefined {
  return (
    useStore(session).user && (
      <Suspense>
        <SessionDialogs />
      </Suspense>
    )
  );
}

export function App(): ReactElement {
  const { pathname } = useLocation();
  useEffect(() => trackPageView(pathname), [pathname]);
  return (
    <>
      <Routes>
        {Object.entries(portalPages).map(([path, { params = '' }]) => (
          <Route key={path} path={path + params} element={<PortalRoute path={path} />} />
        ))}
        <Route path="*" element={<Shell />} />
      </Routes>
      <SignedInDialogs />
      <LeaveDialog />
    </>
  );
}

import { type ReactElement, useEffect, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { portalPages } from '../../shared/features';
import { SIGN_IN_RETURN_PATH } from '../../shared/site/runtime-config';
import { LoadError, Loading } from '../components/states';
import { UnsentNotice } from '../features/assessments/public';
import { BinderSources } from '../features/binder/public';
import { useChosenPractice } from '../features/practices/public';
import { pagePath } from '../lib/document-title';
import { useStore } from '../lib/store';
import { refreshAccount } from '../session/api';
import { landingOf, permissionsAt } from '../session/landing';
import { redirectAfterSignIn, type SessionUser } from '../session/session';
import { binderSources, screens } from './features';

/** Checks the user's permissions again first, since they may have been approved a moment ago. */
function RedirectIfStillDenied({ title }: { title?: string }): ReactElement {
  const [checked, setChecked] = useState(false);
  useEffect(() => {
    void refreshAccount().then(() => setChecked(true));
  }, []);
  return checked ? <Navigate to="/signedin" state={{ deniedPage: title }} replace /> : <Loading />;
}

function RedirectToDestination({ to }: { to: string }): ReactElement {
  useEffect(() => redirectAfterSignIn.set(undefined), []);
  // Someone who chose a page from the menu while this code was loading stays on it.
  const hasNavigated = pagePath(location.pathname) !== pagePath(SIGN_IN_RETURN_PATH);
  return hasNavigated ? <Loading /> : <Navigate to={to} replace />;
}

/** A token does not name a consultant's or a contributor's roles, so nothing is decided before `/me` has answered. */
function AwaitingAccount({ error, load }: { error?: Error; load: () => Promise<unknown> }): ReactElement {
  // The screen's code is fetched meanwhile. If that fails, the screen says so when it is shown.
  useEffect(() => void load().catch(() => undefined), [load]);
  return error ? (
    <LoadError title="Your account could not be loaded." error={error} retry={refreshAccount} />
  ) : (
    <Loading />
  );
}

/** Shows a portal page to those who may open it. This only decides what is shown: the server checks every call. */
export function GuardedScreen({ user, path }: { user: SessionUser; path: string }): ReactElement {
  const redirectTo = useStore(redirectAfterSignIn);
  const practiceId = useChosenPractice(user).practice?.practiceId;
  const screen = screens[path];
  if (!screen) throw new Error(`No feature has a screen for ${path}.`);
  if (!user.account) return <AwaitingAccount error={user.accountError} load={screen.load} />;

  const landing = landingOf(user, practiceId)?.to ?? SIGN_IN_RETURN_PATH;
  if (redirectTo) return <RedirectToDestination to={redirectTo === SIGN_IN_RETURN_PATH ? landing : redirectTo} />;
  const { permission, title } = portalPages[path] ?? {};
  if (permission && (user.account.totpMissing || !user.permissions.includes(permission)))
    return <RedirectIfStillDenied title={title} />;
  // The user may open this page, but only at another of their practices.
  if (permission && !permissionsAt(user, practiceId).includes(permission)) return <Navigate to={landing} replace />;
  return (
    <BinderSources value={binderSources}>
      <UnsentNotice />
      <screen.Screen user={user} />
    </BinderSources>
  );
}

import type { Principal } from '../../shared/access/permissions';
import type { Permission } from '../../shared/access/roles';
import { portalPages } from '../../shared/features';
import { SIGN_IN_RETURN_PATH } from '../../shared/site/runtime-config';
import type { Account } from '../../shared/users/public';
import { pagePath } from '../lib/document-title';
import { Store } from '../lib/store';
import { isSignInAsked } from './has-session-to-start';
import { destination, lastActivity, storedNotice, storedUsername } from './storage';

// Public pages load this file, so it must not import Amplify; `restore-session.ts` is fetched when needed.

export interface SessionUser extends Principal {
  username: string;
  email: string;
  groups: string[];
  /** From `/me`. Until that answers, they are those of the token's groups, and no screen is shown. */
  permissions: Permission[];
  /** The response of `/me`, once it has arrived. */
  account?: Account;
  accountError?: Error;
}

export type Session =
  | { status: 'unknown' | 'anonymous' | 'signing-out'; user?: undefined }
  | { status: 'signed-in'; user: SessionUser };

export type LoginPage = 'sign-in' | 'sign-up' | 'forgot-password';

export const session = new Store<Session>({ status: 'unknown' });

/** Why the visitor is not signed in, when they would expect to be. */
export const sessionNotice = new Store<string | undefined>(undefined);

/** Where the portal redirects to, just after sign-in. SIGN_IN_RETURN_PATH stands for the user's landing page. */
export const redirectAfterSignIn = new Store<string | undefined>(undefined);

/** Saves the current URL for after sign-in, if it is a portal page other than the default one. */
export function rememberDestination(): boolean {
  const path = pagePath(location.pathname);
  if (!Object.hasOwn(portalPages, path) || path === pagePath(SIGN_IN_RETURN_PATH)) return false;
  destination.set(location.pathname + location.search + location.hash);
  return true;
}

/** Whether the login page has just redirected here. */
export function isOAuthCallback(): boolean {
  return location.pathname === SIGN_IN_RETURN_PATH && /[?&](code|error)=/.test(location.search);
}

function showFailure(notice: string, error: unknown): void {
  console.error(error);
  session.set({ status: 'anonymous' });
  sessionNotice.set(notice);
}

/** Clears the page when another tab has signed out or changed user, or when Back restores it after a sign-out. */
function reloadIfStale(): void {
  const { status, user } = session.get();
  const isStale = status === 'signing-out' || (user && user.username !== storedUsername.get());
  if (!isStale) return;
  // In this status, unsaved forms do not ask before the page unloads.
  session.set({ status: 'signing-out' });
  location.reload();
}

export function startSession(): void {
  sessionNotice.set(storedNotice.get());
  storedNotice.set(undefined);
  // The stored session may turn out to have ended.
  rememberDestination();
  const isCallback = isOAuthCallback();
  if (isCallback || lastActivity.get()) {
    import('./restore-session')
      .then(({ restoreSession }) => restoreSession(isCallback))
      .catch((error) =>
        showFailure('We could not check your sign-in. Check your connection and reload the page.', error),
      );
  } else {
    session.set({ status: 'anonymous' });
  }
  if (isSignInAsked()) {
    // Otherwise Back from the login page would lead straight to it again.
    history.replaceState(history.state, '', location.pathname);
    signIn();
  }
  addEventListener('pageshow', (event) => event.persisted && reloadIfStale());
  addEventListener('storage', () => session.get().user && reloadIfStale());
}

export function signIn(page: LoginPage = 'sign-in'): void {
  // Another tab has signed in meanwhile.
  if (storedUsername.get()) return location.assign(destination.get() ?? '/signedin');
  import('./amplify')
    .then(({ openLoginPage }) => openLoginPage(page))
    .catch((error) => showFailure('The sign-in page could not be opened. Check your connection and try again.', error));
}

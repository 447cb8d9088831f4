import { lastActivity, storedNotice } from './storage';

/** The query parameter that the Sign In button submits when it is pressed before any script has run. */
export const SIGN_IN_PARAM = 'sign-in';

export function isSignInAsked(): boolean {
  return new URLSearchParams(location.search).has(SIGN_IN_PARAM);
}

/** Whether `startSession` has anything to do: a sign-in to restore or to begin, or a notice to show. */
export function hasSessionToStart(): boolean {
  return Boolean(lastActivity.get() ?? storedNotice.get()) || isSignInAsked();
}

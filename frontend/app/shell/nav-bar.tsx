import { LogOut, Menu, X } from 'lucide-react';
import { type ReactElement, Suspense } from 'react';
import { Button } from '../../components/button';
import { Form } from '../../components/form';
import { lazyWithRetry } from '../../components/lazy-with-retry';
import { Logo } from '../../components/logo';
import { useStore } from '../../lib/store';
import { SIGN_IN_PARAM } from '../../session/has-session-to-start';
import { session, type SessionUser, signIn } from '../../session/session';
import { publicMenu } from '../../site/menus';
import { ContactShortcuts } from './contact-shortcuts';
import { NavEntries } from './nav-entries';

const PortalLinks = lazyWithRetry(() => import('./portal-links'));

/** Classes that show an element on a phone only while the Menu button is expanded. */
const WHEN_OPEN = 'hidden lg:flex group-has-[[data-phone-menu][aria-expanded=true]]/bar:flex';

function SignInOrOut({ user }: { user: SessionUser | undefined }): ReactElement {
  if (!user) {
    // A form, so that the button leads somewhere before any script has run.
    return (
      <Form action="/createaccount" className="grid" onSubmit={() => signIn()}>
        <input type="hidden" name={SIGN_IN_PARAM} value="1" />
        <Button type="submit" variant="primary" className="whitespace-nowrap">
          Sign In/ Create Account
        </Button>
      </Form>
    );
  }
  return (
    <Button
      icon={LogOut}
      className="shrink-0"
      onClick={() => void import('../../session/sign-out').then(({ signOut }) => signOut())}
    >
      Sign Out
    </Button>
  );
}

export function NavBar(): ReactElement {
  const { user } = useStore(session);
  return (
    <nav aria-label="Main" className="group/bar border-b border-line bg-white print:hidden">
      <div className="page-width flex flex-wrap items-center gap-x-6">
        <div className="flex h-16 flex-1 items-center justify-between lg:h-18 lg:flex-none">
          <Logo />
          <div className="ml-auto flex lg:hidden">
            <ContactShortcuts className="icon-button size-11 text-lg" />
          </div>
          {/* `operateMenus` toggles this. Before any script runs, it leads to the same entries in the footer. */}
          <a
            href="#site-links"
            role="button"
            aria-label="Menu"
            aria-expanded={false}
            data-phone-menu
            suppressHydrationWarning
            className="group icon-button size-11 text-xl text-ink lg:hidden"
          >
            <Menu className="group-aria-expanded:hidden" />
            <X className="hidden group-aria-expanded:block" />
          </a>
        </div>
        <div
          className={`${WHEN_OPEN} min-w-0 basis-full flex-col gap-3 pb-4 lg:flex-1 lg:flex-row lg:items-center lg:justify-between lg:pb-0`}
        >
          <NavEntries entries={publicMenu} />
          <div className="flex min-w-0 flex-col gap-2 lg:flex-row lg:gap-1">
            <SignInOrOut user={user} />
          </div>
        </div>
      </div>
      {user && (
        <div className={`${WHEN_OPEN} border-t border-line`}>
          <Suspense fallback={<div className="h-13" />}>
            <PortalLinks user={user} />
          </Suspense>
        </div>
      )}
    </nav>
  );
}

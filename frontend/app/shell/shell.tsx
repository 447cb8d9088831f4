import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../components/button';
import { Notice } from '../../components/notice';
import { ContactLink } from '../../features/analytics/public';
import { useStore } from '../../lib/store';
import { sessionNotice, signIn } from '../../session/session';
import { PublicPages } from '../../site/public-pages';
import { LOAD_FAILURE_ID } from '../hydration/hydrate-on-demand';
import { PageReady } from '../hydration/page-ready';
import { PageMain, SkipLink } from '../page-main';
import { Banner } from './banner';
import { Footer } from './footer';
import { NavBar } from './nav-bar';

function SessionNotice(): ReactElement | undefined {
  const notice = useStore(sessionNotice);
  if (!notice) return undefined;
  const actions = (
    <div className="-my-1 flex items-center gap-2">
      <Button onClick={() => signIn()}>Sign in</Button>
      <IconButton icon={X} label="Dismiss" onClick={() => sessionNotice.set(undefined)} />
    </div>
  );
  return (
    <div className="page-width py-3">
      <Notice tone="warn" title={notice} action={actions} />
    </div>
  );
}

/** Shown without React, by the script that could not load it. */
function LoadFailure(): ReactElement {
  return (
    <div id={LOAD_FAILURE_ID} hidden className="page-width sticky bottom-0 z-50 py-3 print:hidden">
      <Notice
        tone="bad"
        title="That did not work, because part of this page could not be loaded."
        className="shadow-float"
      >
        Check your connection and try again. If it still fails, reload the page or call{' '}
        <ContactLink by="phone" className="link whitespace-nowrap" />.
      </Notice>
    </div>
  );
}

/** The public site, in its banner, navigation bar and footer. The portal has a frame of its own. */
export function Shell(): ReactElement {
  return (
    <div className="flex min-h-dvh flex-col">
      <header>
        <SkipLink />
        <Banner />
        <NavBar />
      </header>
      <PageMain notice={<SessionNotice />}>
        <PublicPages />
        <PageReady />
      </PageMain>
      <Footer />
      <LoadFailure />
    </div>
  );
}

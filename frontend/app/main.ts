import './zod-config';
import { trackContactLinks, trackPageView } from '../features/analytics/public';
import { hasSessionToStart } from '../session/has-session-to-start';
import { hydrateOnDemand } from './hydration/hydrate-on-demand';
import { operateMenus } from './shell/operate-menus';

// This is all the script that a reader of the public site gets, so it must not import React.

const root = document.getElementById('root') as HTMLElement;
const loadApp = (): Promise<typeof import('./start-app')> => import('./start-app');

operateMenus();
trackContactLinks();

if (root.firstElementChild) {
  trackPageView(location.pathname);
  const hydrateNow = hydrateOnDemand(root, async () => (await loadApp()).hydrateApp(root));
  if (hasSessionToStart()) hydrateNow();
} else {
  void loadApp().then(({ renderApp }) => renderApp(root));
}

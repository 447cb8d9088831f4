import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { startSession } from '../session/session';
import { loadPublicPage } from '../site/public-pages';
import { App } from './app';
import { GuardedRouter } from './guarded-router';
import { markPageReady, pageIsReady } from './hydration/page-ready';
import { stripDirectionOverrides } from './strip-direction-overrides';

const app = (
  <StrictMode>
    <GuardedRouter>
      <App />
    </GuardedRouter>
  </StrictMode>
);

export function renderApp(root: HTMLElement): void {
  stripDirectionOverrides(document.body);
  createRoot(root).render(app);
  startSession();
}

/** Takes over a prerendered page, and resolves once its controls work. */
export async function hydrateApp(root: HTMLElement): Promise<void> {
  // If the page's code failed to load during hydration, React would replace the page, with what was typed into it.
  await loadPublicPage(location.pathname);
  stripDirectionOverrides(document.body);
  hydrateRoot(root, app, {
    onCaughtError: (error) => {
      console.error(error);
      // The error notice that replaces the page has a button, which must work.
      markPageReady();
    },
  });
  startSession();
  await pageIsReady;
}

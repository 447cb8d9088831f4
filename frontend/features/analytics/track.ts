import type { AnalyticsEvent } from '../../../shared/analytics/routes';
import { pagePath } from '../../lib/document-title';

export type Click = Extract<AnalyticsEvent, { event: 'click' }>;

const FOLLOW_DELAY_MS = 200;

let lastViewed: string | undefined;

/** Fire and forget: sends no token or cookie, and ignores failures. */
function track(event: AnalyticsEvent): void {
  const request = {
    method: 'POST',
    body: JSON.stringify(event),
    keepalive: true,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
  } as const;
  // An unread response would keep its connection open.
  fetch('/api/analytics', request)
    .then((response) => response.text())
    .catch(() => undefined);
}

/** A page that React takes over later is counted once. */
export function trackPageView(pathname: string): void {
  if (pathname === lastViewed) return;
  lastViewed = pathname;
  track({ event: 'page_view', path: pagePath(pathname) });
}

/** Tracks each click on a `ContactLink`, which then opens 200 ms later whether or not the tracking worked. */
export function trackContactLinks(): void {
  document.addEventListener('click', (event) => {
    const anchor = (event.target as Element).closest<HTMLAnchorElement>('a[data-contact]');
    if (!anchor) return;
    const { contact: label, category } = anchor.dataset as { contact: Click['label']; category: Click['category'] };
    if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      setTimeout(() => location.assign(anchor.href), FOLLOW_DELAY_MS);
    }
    track({ event: 'click', path: pagePath(location.pathname), category, label, link: anchor.href });
  });
}

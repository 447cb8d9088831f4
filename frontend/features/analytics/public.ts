export { type ClickCategory, ContactLink } from './contact-link';
export { trackContactLinks, trackPageView } from './track';

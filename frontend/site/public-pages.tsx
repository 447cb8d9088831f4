import type { ComponentType, ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import type { PublicPath } from '../../shared/site/pages';
import { lazyWithRetry } from '../components/lazy-with-retry';
import { pagePath } from '../lib/document-title';
import type { ServiceCopy } from './copy/types';

type LoadPage = () => Promise<{ default: ComponentType }>;

function servicePage(loadCopy: () => Promise<{ copy: ServiceCopy }>): LoadPage {
  return async () => {
    const [{ ServiceLayout }, { copy }] = await Promise.all([import('./service-layout'), loadCopy()]);
    return { default: () => <ServiceLayout copy={copy} /> };
  };
}

const loaders: Record<PublicPath, LoadPage> = {
  '/': () => import('./home-page'),
  '/about': () => import('./about-page'),
  '/services': () => import('./services-page'),
  '/contact': () => import('./contact-page'),
  '/hipaa': () => import('./hipaa-page'),
  '/pci': servicePage(() => import('./copy/pci')),
  '/cybersecurity': servicePage(() => import('./copy/cybersecurity')),
  '/ransomware': servicePage(() => import('./copy/ransomware')),
  '/privacypolicy': servicePage(() => import('./copy/privacy-policy')),
  '/cloudsoftware': servicePage(() => import('./copy/cloud-software')),
  '/notifications': () => import('./newsletters-page'),
  '/privacy': () => import('./privacy-notice-page'),
  '/createaccount': () => import('./create-account-page'),
  '/forgotpassword': () => import('./forgot-password-page'),
};

const pages = Object.fromEntries(Object.entries(loaders).map(([path, load]) => [path, lazyWithRetry(load)]));

export async function loadPublicPage(pathname: string): Promise<void> {
  await loaders[pagePath(pathname) as PublicPath]();
}

export function PublicPages(): ReactElement {
  const Page = pages[pagePath(useLocation().pathname)];
  // Only a broken link inside the app gets here: the server answers an unknown URL with its 404 page.
  return Page ? <Page /> : <Navigate to="/" replace />;
}

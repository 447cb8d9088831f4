import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import type { Manifest } from 'vite';
import { portalPages } from '../../shared/features';
import {
  NEWSLETTERS_PATH,
  ORIGIN_PLACEHOLDER,
  pageFile,
  PORTAL_FILE,
  type PublicPage,
  publicPages,
} from '../../shared/site/pages';
import { site } from '../../shared/site/site-config';
import { documentTitle } from '../lib/document-title';
import { NewsletterManifest } from '../site/newsletter-list';
import { App } from './app';

/** A chunk and all that it imports, so that the browser fetches them together. */
function chunksOf(manifest: Manifest, key: string): string[] {
  const chunk = manifest[key];
  return chunk && !chunk.isEntry
    ? [chunk.file, ...(chunk.imports ?? []).flatMap((other) => chunksOf(manifest, other))]
    : [];
}

function Preloads({ manifest, scripts = [] }: { manifest: Manifest; scripts?: string[] }): ReactElement {
  const fonts = Object.values(manifest).filter(({ file }) => file.endsWith('.woff2'));
  return (
    <>
      {fonts.map(({ file }) => (
        <link key={file} rel="preload" href={`/${file}`} as="font" type="font/woff2" crossOrigin="" />
      ))}
      {[...new Set(scripts)].map((file) => (
        <link key={file} rel="modulepreload" href={`/${file}`} crossOrigin="" />
      ))}
    </>
  );
}

function PublicHead({ path, page }: { path: string; page: PublicPage }): ReactElement {
  return (
    <>
      <meta name="description" content={page.description} />
      <link rel="canonical" href={ORIGIN_PLACEHOLDER + path} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={site.name} />
      <meta property="og:title" content={documentTitle(path)} />
      <meta property="og:description" content={page.description} />
      <meta property="og:image" content={`${ORIGIN_PLACEHOLDER}/assets/social.png`} />
      <meta property="og:image:alt" content="A small clinic behind a shield" />
      <meta name="twitter:card" content="summary_large_image" />
      <meta property="og:url" content={ORIGIN_PLACEHOLDER + path} />
    </>
  );
}

async function renderPage(path: string, newsletterManifest: string): Promise<string> {
  const page = (
    <StaticRouter location={path}>
      <NewsletterManifest value={newsletterManifest}>
        <App />
      </NewsletterManifest>
    </StaticRouter>
  );
  const errors: unknown[] = [];
  // React would move a large page into a hidden element and reveal it with an inline script.
  const { prelude } = await prerender(page, {
    progressiveChunkSize: Infinity,
    onError: (error) => void errors.push(error),
  });
  if (errors.length > 0) throw new AggregateError(errors, `${path} could not be rendered.`);
  return new Response(prelude).text();
}

function fillTemplate(template: string, title: string, head: ReactElement, body: string): string {
  return template
    .replace('<title></title>', () => renderToStaticMarkup(<title>{title}</title>))
    .replace('<!--head-->', () => renderToStaticMarkup(head))
    .replace('<!--page-->', () => body);
}

/** Every HTML page of the site, with robots.txt and the sitemap, by path. */
export async function prerenderSite(
  template: string,
  manifest: Manifest,
  newsletters: Record<string, { toString: () => string }>,
): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  const newsletterManifest = String(newsletters[`${NEWSLETTERS_PATH}index.json`]);
  for (const [path, page] of Object.entries<PublicPage>(publicPages)) {
    const head = (
      <>
        <PublicHead path={path} page={page} />
        <Preloads manifest={manifest} />
      </>
    );
    files[pageFile(path)] = fillTemplate(
      template,
      documentTitle(path),
      head,
      await renderPage(path, newsletterManifest),
    );
  }
  const portalHead = (
    <>
      <meta name="robots" content="noindex" />
      <Preloads
        manifest={manifest}
        scripts={['app/start-app.tsx', 'app/portal.tsx'].flatMap((key) => chunksOf(manifest, key))}
      />
    </>
  );
  files[PORTAL_FILE] = fillTemplate(template, site.name, portalHead, '');

  const issues = Object.keys(newsletters).filter((path) => !path.includes('/index.'));
  const urls = [...Object.keys(publicPages), ...issues].map(
    (path) => `<url><loc>${ORIGIN_PLACEHOLDER}${path}</loc></url>\n`,
  );
  files['/sitemap.xml'] =
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
  const disallowed = ['/api/', ...Object.keys(portalPages)].map((path) => `Disallow: ${path}\n`);
  files['/robots.txt'] = `User-agent: *\n${disallowed.join('')}\nSitemap: ${ORIGIN_PLACEHOLDER}/sitemap.xml\n`;
  return files;
}

import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest } from 'vite';
import { linkPages, pageFile } from '../../shared/site/pages';
import { cachedBuild, PROJECT_ROOT } from './cache';

interface Prerenderer {
  prerenderSite: (
    template: string,
    manifest: Manifest,
    newsletters: Record<string, Buffer>,
  ) => Promise<Record<string, string>>;
}

export const VITE_CONFIG = join(PROJECT_ROOT, 'vite.config.ts');

/** What PDF.js fetches to draw standard fonts, East Asian text and scanned pages. */
const PDF_RESOURCES = ['standard_fonts', 'cmaps', 'wasm'];

async function buildInto(outDir: string): Promise<void> {
  // A test runner's NODE_ENV would otherwise give a development React.
  const nodeEnv = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  const [{ build }, { newsletterFiles }] = await Promise.all([import('vite'), import('./newsletters')]);
  const serverDir = join(outDir, 'server');
  const common = { configFile: VITE_CONFIG, logLevel: 'warn' } as const;
  await build({ ...common, build: { outDir, emptyOutDir: true, manifest: 'manifest.json' } });
  await build({
    ...common,
    build: { outDir: serverDir, emptyOutDir: true, ssr: 'app/prerender.tsx', copyPublicDir: false },
  });

  // Each has a build of its own, so that no other page's scripts are split to share with it.
  for (const [page, file] of Object.entries(linkPages)) {
    const input = join(PROJECT_ROOT, 'frontend', file);
    await build({ ...common, build: { outDir, emptyOutDir: false, copyPublicDir: false, rolldownOptions: { input } } });
    mkdirSync(dirname(join(outDir, pageFile(page))), { recursive: true });
    renameSync(join(outDir, file), join(outDir, pageFile(page)));
  }

  const { prerenderSite } = (await import(pathToFileURL(join(serverDir, 'prerender.js')).href)) as Prerenderer;
  const read = (name: string): string => readFileSync(join(outDir, name), 'utf8');
  const newsletters = newsletterFiles();
  const files = await prerenderSite(read('index.html'), JSON.parse(read('manifest.json')) as Manifest, newsletters);
  for (const [name, content] of Object.entries({ ...files, ...newsletters })) {
    mkdirSync(dirname(join(outDir, name)), { recursive: true });
    writeFileSync(join(outDir, name), content);
  }
  for (const name of ['server', 'index.html', 'manifest.json']) rmSync(join(outDir, name), { recursive: true });
  for (const name of PDF_RESOURCES) {
    cpSync(join(PROJECT_ROOT, 'node_modules/pdfjs-dist', name), join(outDir, 'assets/pdf', name), {
      recursive: true,
    });
  }
  if (nodeEnv) process.env.NODE_ENV = nodeEnv;
  else delete process.env.NODE_ENV;
}

/** Builds the production bundle, and prerenders each public page into it. */
export function buildSite(): Promise<string> {
  const inputs = [
    'frontend',
    'shared',
    'content/newsletters',
    'content/usual-entries.json',
    'content/lessons/outline.json',
    'vite.config.ts',
  ];
  // The footer holds the year of the build, so last year's build is not reused.
  return cachedBuild(`site-${new Date().getFullYear()}`, inputs, buildInto);
}

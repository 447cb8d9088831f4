import { ArrowUpRight } from 'lucide-react';
import { createContext, type ReactElement, use, useEffect, useState } from 'react';
import { type NewsletterEntry, NEWSLETTERS_PATH } from '../../shared/site/pages';
import { Button } from '../components/button';
import { Notice } from '../components/notice';

/** The manifest's text, while the site is prerendered. */
export const NewsletterManifest = createContext<string | undefined>(undefined);

const LIST_ID = 'newsletters';

/** A prerendered list carries its entries, so that hydration finds the same ones. */
function usePrerenderedEntries(): NewsletterEntry[] | undefined {
  const manifest = use(NewsletterManifest) ?? document.getElementById(LIST_ID)?.dataset.entries;
  return manifest ? (JSON.parse(manifest) as NewsletterEntry[]) : undefined;
}

async function fetchEntries(): Promise<NewsletterEntry[]> {
  const response = await fetch(`${NEWSLETTERS_PATH}index.json`);
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as NewsletterEntry[];
}

export function NewsletterList(): ReactElement {
  const [entries, setEntries] = useState<NewsletterEntry[] | 'loading' | 'failed'>(
    usePrerenderedEntries() ?? 'loading',
  );
  useEffect(() => {
    if (entries === 'loading') fetchEntries().then(setEntries, () => setEntries('failed'));
  }, [entries]);

  if (entries === 'failed') {
    return (
      <Notice
        tone="bad"
        title="The newsletters could not be loaded."
        action={<Button onClick={() => setEntries('loading')}>Try again</Button>}
      />
    );
  }
  if (entries === 'loading') {
    return (
      <p role="status" className="text-muted">
        Loading newsletters…{' '}
        <a href={`${NEWSLETTERS_PATH}index.html`} className="link">
          See the plain list
        </a>
      </p>
    );
  }
  return (
    <ul id={LIST_ID} data-entries={JSON.stringify(entries)} className="divide-y divide-line">
      {entries.map(({ name, file }) => (
        <li key={file}>
          <a
            href={NEWSLETTERS_PATH + encodeURIComponent(file)}
            target="_blank"
            rel="noreferrer"
            className="flex justify-between gap-3 py-3 font-medium text-brand hover:underline"
          >
            {name} <ArrowUpRight className="mt-1" />
            <span className="sr-only">(opens in a new tab)</span>
          </a>
        </li>
      ))}
      {entries.length === 0 && <li className="text-muted">None has been published yet.</li>}
    </ul>
  );
}

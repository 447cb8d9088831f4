import { html, raw } from 'hono/html';
import { formatCalendarDay, formatOfficeTime } from '../../../../shared/site/calendar';
import { site } from '../../../../shared/site/site-config';
import { withoutOverrides } from '../../../../shared/text/direction';
import { formatCount, pluralize } from '../../../../shared/text/format';
import { ORIGINALS_FOLDER, type PackagePlan } from '../plan';
import { type Entry, isEnclosed, LETTER_NAME, MISSING_NAME, type PackageFile, SUMS_NAME, whyLeftOut } from './entries';

type Html = ReturnType<typeof html>;

const STYLES = `
body{margin:0;font:15px/1.5 system-ui,sans-serif;color:#14282f}
header{background:#0c2b36;color:#fff;border-bottom:4px solid #f3c063;print-color-adjust:exact}
header>div,main{max-width:56rem;margin:auto;padding:2rem 1.25rem}
h1,h2{font-family:Georgia,serif;line-height:1.2}h1{font-size:2.25rem;margin:.4rem 0}h2{margin:2.25rem 0 .5rem}
p{margin:.25rem 0}ul{list-style:none;margin:0;padding:0}h3{font-size:1rem;margin:0}
li{display:grid;grid-template-columns:3rem 1fr;padding:.75rem 0;border-top:1px solid #dbe3e5;break-inside:avoid}
li>b{font:600 1.25rem/1.2 Georgia,serif}mark{background:#fdf5e3;color:#7a4b00;font-weight:600;padding:0 .3rem}
a{color:#0b6a6d;font-weight:600}small{display:block;color:#4c626a;margin-top:.35rem}strong{color:#a32a1c}*{overflow-wrap:anywhere}`;

function link(path: string, text = path): Html {
  return html`<a href="${path.split('/').map(encodeURIComponent).join('/')}"><bdi>${text}</bdi></a>`;
}

function fileLine(label: string, { path, content }: PackageFile): Html | undefined {
  if (!content) return undefined;
  return html`<small>
    ${label}: ${link(path)}<br />${formatCount(content.size, 'byte')} · SHA-256 <code>${content.sha256}</code>
  </small>`;
}

function row(entry: Entry): Html {
  const { number, title, part, items, pages, stamped, original, unstampable } = entry;
  const facts = [items.length > 0 && `${pluralize(items.length, 'Item')} ${items.join(', ')}`, part.dates, pages];
  return html`<li>
    <b>${number}</b>
    <div>
      <h3><bdi>${title}</bdi></h3>
      ${part.about.length > 0 && html`<p>${part.about.join('; ')}</p>`}
      <p>${part.isLater && html`<mark>Later</mark>`} ${facts.filter(Boolean).join(' · ')}</p>
      ${!isEnclosed(entry) && html`<strong>Not included: ${whyLeftOut(entry)}.</strong>`}
      ${fileLine(unstampable ? 'Slip sheet' : 'Stamped', stamped)} ${fileLine('Original', original)}
      ${part.versionId && html`<small>In the audit trail: <code>${part.versionId}</code></small>`}
    </div>
  </li>`;
}

function section(folder: string, entries: Entry[]): Html {
  const rows = entries.filter(({ part }) => part.folder === folder).map(row);
  return html`<h2>${folder === ORIGINALS_FOLDER ? 'Exhibits' : folder.replace(' ', '. ')}</h2>
    ${
      rows.length > 0
        ? html`<ul>
            ${rows}
          </ul>`
        : html`<p>There is none.</p>`
    }`;
}

/** A page that needs no portal, no network and no script. */
export async function indexPage(
  { title, practiceName, letter, folders }: PackagePlan,
  entries: Entry[],
): Promise<string> {
  const later = letter.incidentId ? ', and the incident’s up to the day of compiling' : '';
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}: ${practiceName}</title>
        ${raw(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <header>
          <div>
            <p><bdi>${title}</bdi></p>
            <h1><bdi>${practiceName}</bdi></h1>
            <p>
              Records as of ${formatCalendarDay(letter.asOf)}${later}. Compiled with ${site.name}’s portal on
              ${formatOfficeTime(new Date().toISOString())}. It may hold patient information.
            </p>
          </div>
        </header>
        <main>
          <p>
            Unpack the whole zip first; the links then open each file. Begin with ${link(LETTER_NAME)}, which goes
            through the items, and ${link(MISSING_NAME)}.
          </p>
          <p>
            A file is unchanged if its SHA-256 is the one shown. ${link(SUMS_NAME)} lists them all, this page included:
            check it with <code>shasum -a 256 -c ${SUMS_NAME}</code>, or one file on Windows with
            <code>Get-FileHash</code>.
          </p>
          ${[ORIGINALS_FOLDER, ...folders].map((folder) => section(folder, entries))}
        </main>
      </body>
    </html>`;
  return withoutOverrides(String(await page));
}

import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { pagePath } from '../../lib/document-title';
import type { Menu, MenuEntry } from '../../site/menus';

const ENTRY =
  'flex min-h-11 items-center gap-1.5 rounded-lg px-3 text-[0.9375rem] font-medium whitespace-nowrap hover:bg-night/5 lg:min-h-10 lg:text-sm';
const CURRENT = 'aria-[current=page]:bg-brand-wash aria-[current=page]:text-brand-deep';

/** A `details` element, so that it opens by click and keyboard before any script has run. `operateMenus` does the rest. */
function Submenu({ label, links }: Menu): ReactElement {
  const { pathname } = useLocation();
  const isCurrent = links.some(({ to }) => pagePath(to) === pagePath(pathname));
  return (
    <details data-submenu suppressHydrationWarning className="group relative">
      <summary
        className={`${ENTRY} list-none justify-between [&::-webkit-details-marker]:hidden ${isCurrent ? 'text-brand' : ''}`}
      >
        {label}
        <ChevronDown className="text-muted transition-transform group-open:rotate-180" />
      </summary>
      <div className="z-40 pl-3 lg:absolute lg:min-w-60 lg:pt-1.5 lg:pl-0">
        <ul className="border-l border-line pl-2 lg:rounded-xl lg:border lg:bg-white lg:p-1.5 lg:shadow-float">
          {links.map((link) => (
            <li key={link.to}>
              {link.heading && (
                <p className="px-3 pt-2.5 pb-1 text-xs font-semibold tracking-wider text-muted uppercase">
                  {link.heading}
                </p>
              )}
              <NavLink to={link.to} className={`${ENTRY} ${CURRENT}`}>
                {link.label}
              </NavLink>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

export function NavEntries({ entries }: { entries: MenuEntry[] }): ReactElement {
  return (
    <ul className="flex flex-col gap-0.5 lg:flex-row lg:items-center">
      {entries.map((entry) => (
        <li key={entry.label}>
          {'links' in entry ? (
            <Submenu {...entry} />
          ) : (
            <NavLink to={entry.to} className={`${ENTRY} ${CURRENT}`}>
              {entry.label}
            </NavLink>
          )}
        </li>
      ))}
    </ul>
  );
}

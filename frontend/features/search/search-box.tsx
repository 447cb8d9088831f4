import { Search } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { SearchDialog } from './search-dialog';
import type { SearchPlace } from './use-search';

/** The bar's search box. Pressing it, Ctrl-K or Cmd-K opens the search. */
export function SearchBox(place: SearchPlace): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && /^k$/i.test(event.key);
      if (!isShortcut) return;
      event.preventDefault();
      // An open dialog can hold a form, so the search does not open over it.
      if (!document.querySelector('dialog[open]')) setOpen(true);
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
  return (
    <>
      <div className="relative shrink-0 max-sm:-mr-2">
        <button
          type="button"
          aria-label="Search the portal"
          aria-haspopup="dialog"
          aria-keyshortcuts="Control+K Meta+K"
          className="flex items-center gap-2 rounded-lg transition-colors max-sm:size-11 max-sm:justify-center max-sm:text-xl sm:h-10 sm:w-44 sm:border sm:border-line sm:bg-canvas sm:px-3 sm:text-sm sm:text-muted sm:hover:border-edge xl:w-56"
          onClick={() => setOpen(true)}
        >
          <Search />
          <span className="max-sm:hidden">Search</span>
        </button>
        <kbd aria-hidden className="key pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 max-lg:hidden">
          {navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'}
        </kbd>
      </div>
      {isOpen && <SearchDialog place={place} onClose={() => setOpen(false)} />}
    </>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useScrollToHash } from '../../lib/use-scroll-to-hash';

interface PersonRowProps {
  person: { name: string; email: string };
  /** The row's id, which a search result links to. */
  anchor?: string;
  badges?: ReactNode;
  actions?: ReactNode;
  /** Shown below, at full width. */
  children?: ReactNode;
}

export function nameOf({ name, email }: PersonRowProps['person']): string {
  return name || email;
}

export function PersonRow({ person, anchor = '', badges, actions, children }: PersonRowProps): ReactElement {
  const [initial] = /[\p{L}\p{N}]/u.exec(nameOf(person)) ?? [];
  const row = useScrollToHash<HTMLLIElement>(anchor);
  const isLinked = useLocation().hash === `#${anchor}`;
  return (
    <li
      ref={row}
      className={`flex flex-wrap items-center gap-3 border-t border-line px-4 py-3 sm:px-6 ${isLinked ? 'bg-warn-wash' : ''}`}
    >
      <div className="flex min-w-0 grow basis-64 items-start gap-3 text-sm">
        <span
          aria-hidden
          className="grid size-10 shrink-0 place-items-center rounded-full bg-brand-wash font-semibold text-brand-deep uppercase"
        >
          {initial}
        </span>
        <div className="min-w-0 self-center wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
            <bdi className="mr-0.5 font-semibold">{nameOf(person)}</bdi>
            {badges}
          </p>
          {person.name && <p className="text-muted">{person.email}</p>}
        </div>
      </div>
      {actions && (
        <div className="flex flex-wrap gap-2 empty:hidden [&>button]:px-3 max-sm:grow max-sm:[&>button]:grow">
          {actions}
        </div>
      )}
      {children}
    </li>
  );
}

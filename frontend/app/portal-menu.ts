import type { Permission } from '../../shared/access/roles';
import { portalPages } from '../../shared/features';
import type { Menu, MenuLink } from '../site/menus';

export interface PortalMenu {
  links: MenuLink[];
  /** The firm's pages. Only the first link of each section carries its heading. */
  firm: Menu;
}

/** The links that features declare, for someone with these permissions. */
export function portalMenu(permissions: Permission[]): PortalMenu {
  const has = (wanted?: string): boolean => wanted === 'everyone' || permissions.some((each) => each === wanted);
  const shown = Object.entries(portalPages)
    .flatMap(([to, { title, permission, menu }]) => (menu ? { permission, ...menu, to, label: title } : []))
    .filter(({ permission = 'everyone', hiddenFrom, shownTo }) => has(shownTo) || (has(permission) && !has(hiddenFrom)))
    .sort((a, b) => a.order - b.order);
  const headings = new Set(shown.flatMap(({ heading }) => heading ?? []));
  const firmLinks = [...headings].flatMap((heading) =>
    shown
      .filter((link) => link.heading === heading)
      .map(({ to, label }, index) => ({ to, label, heading: index === 0 ? heading : undefined })),
  );
  return {
    links: shown.filter(({ heading }) => !heading).map(({ to, label }) => ({ to, label })),
    firm: { label: has('users.manage') ? 'Admin' : 'Consulting', links: firmLinks },
  };
}

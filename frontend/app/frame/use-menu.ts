import type { LucideIcon } from 'lucide-react';
import { practiceAddress, useChosenPractice } from '../../features/practices/public';
import { permissionsAt } from '../../session/landing';
import type { SessionUser } from '../../session/session';
import type { MenuLink } from '../../site/menus';
import { portalMenu } from '../portal-menu';
import { iconOf } from './page-icons';

export interface FrameLink extends MenuLink {
  icon: LucideIcon;
}

/** The user's menu at the chosen practice. With several, its links name the practice, so a new tab opens it. */
export function useMenu(user: SessionUser): { links: FrameLink[]; firm: { label: string; links: FrameLink[] } } {
  const { practices, practice } = useChosenPractice(user);
  const { links, firm } = portalMenu(permissionsAt(user, practice?.practiceId));
  const addressOf = (path: string): string =>
    practice && practices.length > 1 ? practiceAddress(path, practice.practiceId) : path;
  return {
    links: links.map(({ to, label }) => ({ to: addressOf(to), label, icon: iconOf(to) })),
    firm: { ...firm, links: firm.links.map((link) => ({ ...link, icon: iconOf(link.to) })) },
  };
}

// The navigation bar's menus keep their state in the page, so that they work the same before and after React has loaded.

const SUBMENU = 'details[data-submenu]';
const PHONE_MENU = '[data-phone-menu]';

let openedByHover: HTMLDetailsElement | undefined;

const isDesktop = (): boolean => matchMedia('(min-width: 1024px)').matches;
const submenus = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>(SUBMENU)];

function setOpen(submenu: HTMLDetailsElement, isOpen: boolean): void {
  submenu.open = isOpen;
  if (openedByHover === submenu) openedByHover = undefined;
}

function closeAll(): void {
  for (const submenu of submenus()) setOpen(submenu, false);
  document.querySelector(PHONE_MENU)?.setAttribute('aria-expanded', 'false');
}

function closeOthers({ target }: Event): void {
  for (const submenu of submenus()) if (isDesktop() && !submenu.contains(target as Node)) setOpen(submenu, false);
}

function onHover({ type, target, pointerType }: PointerEvent): void {
  if (!(target instanceof HTMLDetailsElement && target.matches(SUBMENU) && pointerType === 'mouse' && isDesktop()))
    return;
  if (type === 'pointerleave' && openedByHover === target) setOpen(target, false);
  if (type === 'pointerenter' && !target.open) {
    target.open = true;
    openedByHover = target;
  }
}

function onClick(event: MouseEvent): void {
  const clicked = (event.target as Element).closest('a, summary');
  if (clicked?.matches(PHONE_MENU)) {
    event.preventDefault();
    clicked.setAttribute('aria-expanded', String(clicked.getAttribute('aria-expanded') !== 'true'));
  } else if (clicked?.matches('a')) {
    closeAll();
  } else if (clicked?.parentElement === openedByHover && openedByHover) {
    // Hovering has opened the menu already, so the click must not close it.
    event.preventDefault();
    openedByHover = undefined;
  }
}

function onKey(event: KeyboardEvent): void {
  const focused = document.activeElement as HTMLElement | null;
  if (event.key === ' ' && focused?.matches(PHONE_MENU)) {
    event.preventDefault();
    focused.click();
  }
  for (const submenu of submenus()) {
    const items = [...submenu.querySelectorAll<HTMLElement>('summary, a')];
    const position = items.findIndex((item) => item === focused);
    if (event.key === 'Escape' && submenu.open) {
      if (position >= 0) items[0]?.focus();
      setOpen(submenu, false);
    } else if (position >= 0 && ['ArrowDown', 'ArrowUp'].includes(event.key)) {
      event.preventDefault();
      setOpen(submenu, true);
      items.at((position + (event.key === 'ArrowDown' ? 1 : -1)) % items.length)?.focus();
    }
  }
}

/** Opens and closes the site's submenus and its phone menu, by pointer and keyboard. Leaving the page closes them. */
export function operateMenus(): void {
  // These two events do not bubble.
  document.addEventListener('pointerenter', onHover, true);
  document.addEventListener('pointerleave', onHover, true);
  document.addEventListener('pointerdown', closeOthers);
  document.addEventListener('focusin', closeOthers);
  document.addEventListener('click', onClick);
  document.addEventListener('keydown', onKey);
  addEventListener('popstate', closeAll);
}

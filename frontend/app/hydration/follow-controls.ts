/** The elements of a public page that need React. Links and menus work without it. */
export const CONTROLS = 'button, input, select, textarea';

function copyEntry(from: HTMLInputElement, to: HTMLInputElement): void {
  if (from.checked !== to.checked) return to.click();
  if (from.value === to.value) return;
  // React watches the element's own `value`, and would ignore the event after a change made through it.
  Reflect.set(Object.getPrototypeOf(to) as object, 'value', from.value, to);
  to.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * React makes a page anew if a translator or an extension has changed it. Call this before hydration, and what it
 * returns afterwards: that carries the entries and the focus over, and tells which control took the place of which.
 */
export function followControls(root: HTMLElement): () => (control: HTMLElement) => HTMLElement {
  const list = (): HTMLInputElement[] => [...root.querySelectorAll<HTMLInputElement>(CONTROLS)];
  const before = list();
  let focused: EventTarget | null = document.activeElement;
  const noteFocus = ({ target }: Event): unknown => (focused = target);
  root.addEventListener('focusin', noteFocus);

  return () => {
    root.removeEventListener('focusin', noteFocus);
    const after = list();
    const successors = new Map<HTMLElement, HTMLElement>();
    for (const [index, control] of before.entries()) {
      const successor = after[index];
      if (control.isConnected || !successor || after.length !== before.length) continue;
      successors.set(control, successor);
      copyEntry(control, successor);
      if (control === focused) successor.focus({ preventScroll: true });
    }
    return (control) => successors.get(control) ?? control;
  };
}

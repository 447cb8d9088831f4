import { isSiteReachable } from '../../lib/is-site-reachable';
import { sleep } from '../../lib/sleep';
import { CONTROLS, followControls } from './follow-controls';

/** The id of the hidden notice that shows when a pressed button's code cannot be loaded. */
export const LOAD_FAILURE_ID = 'load-failure';

function showFailure(isShown: boolean): void {
  document.getElementById(LOAD_FAILURE_ID)?.toggleAttribute('hidden', !isShown);
}

/** Until React has taken over: a button that waits for text follows its field, and leaving typed text asks first. */
function watchTyping(root: HTMLElement, options: AddEventListenerOptions): void {
  const waitingForText = [...root.querySelectorAll<HTMLButtonElement>('[type=submit]:disabled')];
  const typedInto = new Set<HTMLInputElement>();
  const onInput = (event: Event): void => {
    if (!(event instanceof InputEvent)) return;
    const field = event.target as HTMLInputElement;
    typedInto.add(field);
    for (const button of waitingForText) if (button.form === field.form) button.disabled = field.value.trim() === '';
  };
  addEventListener('input', onInput, options);
  addEventListener(
    'beforeunload',
    (event) => [...typedInto].some(({ value }) => value) && event.preventDefault(),
    options,
  );
}

/**
 * Calls `hydrate` when the visitor points at, focuses or uses a control. A button that is pressed meanwhile, or whose
 * form gets an Enter, is pressed again once it works. Returns a function that hydrates without waiting for that.
 */
export function hydrateOnDemand(root: HTMLElement, hydrate: () => Promise<void>): () => void {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const pressed = new Set<HTMLElement>();
  let isLoading = false;

  function releaseButtons(): HTMLElement[] {
    const buttons = [...pressed];
    pressed.clear();
    for (const button of buttons) button.removeAttribute('aria-busy');
    return buttons;
  }

  async function takeOver(): Promise<void> {
    // Some browsers remember a failed import until a reload, which would lose what was typed.
    if (!(await isSiteReachable())) throw new Error('The site cannot be reached.');
    const carryOver = followControls(root);
    await hydrate();
    const successorOf = carryOver();
    await sleep(0);
    listeners.abort();
    showFailure(false);
    for (const button of releaseButtons()) successorOf(button).click();
  }

  function start(): void {
    if (isLoading) return;
    isLoading = true;
    takeOver().catch(() => {
      isLoading = false;
      if (releaseButtons().length > 0) showFailure(true);
    });
  }

  function holdClick(event: Event): void {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    button.setAttribute('aria-busy', 'true');
    pressed.add(button);
    start();
  }

  watchTyping(root, options);
  root.ownerDocument.addEventListener('click', holdClick, options);
  for (const type of ['pointerover', 'focusin', 'input'])
    root.addEventListener(type, ({ target }) => (target as Element).closest(`${CONTROLS}, label`) && start(), options);
  // A control may have been used before this script ran, or filled in again by Back or a reload.
  const checkUse = (): unknown => root.querySelector(`:is(${CONTROLS}):focus, input:checked`) && start();
  checkUse();
  addEventListener('pageshow', () => setTimeout(checkUse), options);
  return start;
}

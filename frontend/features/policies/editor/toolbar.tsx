import { type KeyboardEvent, type ReactElement, useState } from 'react';
import type { Tool } from './tools';

const BUTTON =
  'inline-grid h-9 min-w-8 place-items-center rounded-lg -outline-offset-2 hover:bg-night/6 aria-disabled:cursor-not-allowed aria-disabled:opacity-40 aria-pressed:bg-brand aria-pressed:text-white sm:min-w-9';

/** A toolbar that is a single Tab stop. The arrow keys move between its buttons. */
export function Toolbar({ label, tools, isLocked }: { label: string; tools: Tool[]; isLocked: boolean }): ReactElement {
  const [current, setCurrent] = useState(0);
  function moveFocus(event: KeyboardEvent): void {
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])].at(target % tools.length)?.focus();
  }
  return (
    <div role="toolbar" aria-label={label} className="flex flex-wrap sm:gap-1">
      {tools.map(({ label: name, icon: Icon, isPressed, isDisabled, run }, index) => (
        <button
          key={name}
          type="button"
          className={`${BUTTON} ${Icon ? '' : 'px-2 text-sm font-medium text-brand-deep'}`}
          title={Icon && name}
          aria-label={Icon && name}
          aria-pressed={isPressed}
          aria-disabled={isLocked || isDisabled}
          tabIndex={index === current ? 0 : -1}
          onKeyDown={moveFocus}
          onFocus={() => setCurrent(index)}
          // The text keeps the focus, and so a phone keeps its keyboard open.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => isLocked || isDisabled || run()}
        >
          {Icon ? <Icon /> : name}
        </button>
      ))}
    </div>
  );
}

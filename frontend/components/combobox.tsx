import { Check, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { hasWords, searchWords } from '../../shared/text/search';
import { usePlaceBeside } from './use-place-beside';

interface Choice {
  value: string;
  label: string;
}

export interface ComboboxProps {
  options: Choice[];
  value: string;
  onChange: (value: string) => void;
  /** The label of a first choice, whose value is empty. */
  placeholder?: string;
  id?: string;
  'aria-label'?: string;
  'aria-describedby'?: string;
  required?: boolean;
  className?: string;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

/** A text box that narrows a list of choices. Only a click or Enter chooses, so leaving it changes nothing. */
export function Combobox({ options, value, onChange, placeholder, className, ...input }: ComboboxProps): ReactElement {
  const listId = useId();
  const box = useRef<HTMLInputElement>(null);
  /** Undefined while the list is closed. */
  const [typed, setTyped] = useState<{ search: string; active: number }>();
  const isOpen = typed !== undefined;
  const place = usePlaceBeside(box, isOpen);

  const all = placeholder ? [{ value: '', label: placeholder }, ...options] : options;
  const chosen = options.find((option) => option.value === value);
  const words = searchWords(typed?.search ?? '');
  const matches = words.length > 0 ? options.filter(({ label }) => hasWords(label, words)) : all;
  const activeId = typed && matches[typed.active] && `${listId}-${typed.active}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, place]);

  const open = (): void => setTyped({ search: '', active: Math.max(0, chosen ? all.indexOf(chosen) : 0) });
  function choose(choice: Choice): void {
    setTyped(undefined);
    if (choice.value !== value) onChange(choice.value);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const [step, active] = [STEPS[event.key], typed && matches[typed.active]];
    // The first letter typed replaces the chosen label.
    if (!typed && event.key.length === 1 && !event.ctrlKey && !event.metaKey) box.current?.select();
    if (step && !typed) open();
    else if (step && typed)
      setTyped({ ...typed, active: Math.max(0, Math.min(typed.active + step, matches.length - 1)) });
    else if (typed && event.key === 'Escape') setTyped(undefined);
    else if (!typed || event.key !== 'Enter') return;
    else if (active) choose(active);
    // By default, Enter would submit the surrounding form and Escape would close the dialog.
    event.preventDefault();
  }

  return (
    <div className={`relative min-w-0 ${className}`}>
      <input
        ref={box}
        role="combobox"
        aria-expanded={isOpen}
        aria-controls={listId}
        aria-activedescendant={activeId}
        aria-autocomplete="list"
        autoComplete="off"
        spellCheck={false}
        className="input truncate pr-9"
        placeholder={isOpen ? 'Type to search' : placeholder}
        title={chosen?.label}
        value={typed?.search ?? chosen?.label ?? ''}
        onChange={({ target }) => setTyped({ search: target.value, active: 0 })}
        onClick={() => !isOpen && open()}
        onBlur={() => setTyped(undefined)}
        onKeyDown={onKeyDown}
        {...input}
      />
      <Search className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2 text-sm text-muted" />
      {typed && (
        <div
          role="presentation"
          style={place}
          className="fixed z-50 flex flex-col overflow-hidden rounded-lg border border-line bg-white text-sm shadow-float"
          // The text box keeps the focus.
          onMouseDown={(event) => event.preventDefault()}
        >
          <div
            id={listId}
            role="listbox"
            aria-label="Choices"
            tabIndex={-1}
            className="overflow-y-auto overscroll-contain"
          >
            {matches.map((choice, index) => (
              <button
                key={choice.value}
                id={`${listId}-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={index === typed.active}
                className="flex w-full items-center justify-between gap-2 px-3 py-2 text-left wrap-anywhere hover:bg-canvas aria-selected:bg-brand-wash"
                onClick={() => choose(choice)}
              >
                <bdi>{choice.label}</bdi>
                {choice === chosen && <Check className="text-brand" />}
              </button>
            ))}
          </div>
          <p aria-live="polite" className={matches.length > 0 ? 'sr-only' : 'px-3 py-2 text-muted'}>
            {matches.length > 0 ? `${matches.length} found` : 'No items found'}
          </p>
        </div>
      )}
    </div>
  );
}

import { type ReactElement, useCallback, useRef, useState } from 'react';
import { DiscardDialog } from './dialog';

interface DiscardGuard {
  setDirty: (isDirty: boolean) => void;
  /** Runs an action that replaces the open form, after asking if that would lose changes. */
  guarded: (action: () => void) => void;
  dialog: ReactElement | undefined;
}

export function useDiscardGuard(): DiscardGuard {
  // As state, this would be a render behind the form, and a quick Close or Escape would not ask.
  const isDirty = useRef(false);
  const setDirty = useCallback((value: boolean): void => {
    isDirty.current = value;
  }, []);
  const [waiting, setWaiting] = useState<{ action: () => void }>();
  const dialog = waiting && <DiscardDialog onConfirm={waiting.action} onClose={() => setWaiting(undefined)} />;
  return { setDirty, guarded: (action) => (isDirty.current ? setWaiting({ action }) : action()), dialog };
}

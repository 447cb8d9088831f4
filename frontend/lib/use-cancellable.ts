import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

/** A long task that ends when it is cancelled or its screen is left. Cancelling is not shown as a failure. */
export function useCancellable<Result, Input = void>(
  run: (signal: AbortSignal, input: Input) => Promise<Result>,
): { task: UseMutationResult<Result, Error, Input>; cancel: () => void } {
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const task = useMutation({
    mutationFn: (input: Input) => {
      running.current = new AbortController();
      return run(running.current.signal, input);
    },
  });
  const cancel = (): void => {
    running.current?.abort();
    task.reset();
  };
  return { task, cancel };
}

import { type ComponentType, lazy, type ReactElement, useEffect, useState } from 'react';
import { isSiteReachable } from '../lib/is-site-reachable';
import { dirtyForms } from '../lib/leave-guard';
import { Notice } from './notice';
import { ReloadNotice } from './reload-notice';

const RETRY_MS = 3000;

/** React's `lazy`, but offline it shows a notice, and loads the component once the connection is back. */
export function lazyWithRetry<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;

  function RetryingLoader(props: Props): ReactElement {
    const [module, setModule] = useState(loaded);
    const [failure, setFailure] = useState<{ wasOffline: boolean }>();
    useEffect(() => {
      if (module || failure) return undefined;
      const listeners = new AbortController();
      let wasOffline = false;
      const retry = async (): Promise<void> => {
        if (await isSiteReachable())
          await load().then(
            (result) => setModule((loaded = result)),
            () => setFailure({ wasOffline }),
          );
        else wasOffline = true;
      };
      void retry();
      const timer = setInterval(() => void retry(), RETRY_MS);
      addEventListener('online', () => void retry(), { signal: listeners.signal });
      return () => {
        listeners.abort();
        clearInterval(timer);
      };
    }, [module, failure]);

    if (module) return <module.default {...props} />;
    // Only a reload helps now: browsers cache a failed import, and a new release renames every chunk.
    if (failure) return <ReloadNotice isAutomatic={failure.wasOffline && dirtyForms.get() === 0} />;
    return (
      <div className="page-width py-10">
        <Notice tone="warn" title="There is no connection.">
          This will open by itself when the connection returns. Keep this tab open, so that anything unsent can be sent.
        </Notice>
      </div>
    );
  }

  // A page that cannot be prerendered must fail the build.
  if (import.meta.env.SSR) return lazy(load);
  return lazy(async () =>
    navigator.onLine || (await isSiteReachable())
      ? load().catch(() => ({ default: RetryingLoader }))
      : { default: RetryingLoader },
  );
}

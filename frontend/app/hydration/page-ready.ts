import { useEffect, useState } from 'react';

let resolveReady: () => void;

/** Resolves once React handles the events of the first page that it shows. */
export const pageIsReady = new Promise<void>((resolve) => (resolveReady = resolve));

export function markPageReady(): void {
  resolveReady();
}

/** Resolves `pageIsReady`. Place it beside the page, inside the same Suspense boundary. */
export function PageReady(): undefined {
  // One more render lets the page's forms pick up what was typed before hydration.
  const [isMounted, setMounted] = useState(false);
  // oxlint-disable-next-line react/set-state-in-effect -- That render is the purpose.
  useEffect(() => (isMounted ? markPageReady() : setMounted(true)), [isMounted]);
}

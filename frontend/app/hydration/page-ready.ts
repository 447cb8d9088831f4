import { useEffect, useState } from 'react';

let markReady: () => void;

/** Resolves once React handles the events of the first public page. */
export const pageIsReady = new Promise<void>((resolve) => (markReady = resolve));

/** Place it beside the page, inside the same Suspense boundary. */
export function PageReady(): undefined {
  // Waits one more render, in which the page's forms take up what was typed into them.
  const [isMounted, setMounted] = useState(false);
  useEffect(() => (isMounted ? markReady() : setMounted(true)), [isMounted]);
}

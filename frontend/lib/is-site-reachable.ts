/** `navigator.onLine` cannot tell: it is true on a network without internet access, and false beside a local stack. */
export async function isSiteReachable(): Promise<boolean> {
  return (await fetch('/config.json', { cache: 'no-store' }).catch(() => undefined))?.ok ?? false;
}

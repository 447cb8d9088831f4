/** `navigator.onLine` is true on any network, even one without internet access. */
export async function isSiteReachable(): Promise<boolean> {
  if (!navigator.onLine) return false;
  return (await fetch('/config.json', { cache: 'no-store' }).catch(() => undefined))?.ok ?? false;
}

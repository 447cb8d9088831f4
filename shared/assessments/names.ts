import { once } from '../api/once';
import { formatNumber } from '../text/format';

const lists = once(() => new Intl.ListFormat('en-GB'));

/** "A, B and C", or the first few "and 12 more". */
export function namesText(entries: { name: string }[], most = 5): string {
  const names = entries.slice(0, most).map(({ name }) => name);
  return lists().format(entries.length > most ? [...names, `${formatNumber(entries.length - most)} more`] : names);
}

/** Names the entries that a risk analysis has yet to be reviewed for. */
export function newSinceText({ earlier }: { earlier?: unknown }, entries: { name: string }[]): string {
  return `${earlier ? 'Listed since it was made' : 'New since it was signed'}: ${namesText(entries, 8)}.`;
}

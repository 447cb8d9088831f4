import { type Principal, worksForFirm } from './permissions';
import type { Stamp } from './stamp';

// These are kept out of stamp.ts, so that a screen that shows a stamp does not load zod.

export function stampNow(person: Principal & Pick<Stamp, 'username' | 'name'>): Stamp {
  const { username, name } = person;
  return { username, name, isProvider: worksForFirm(person), at: new Date().toISOString() };
}

/** The author for a link's holder, who has no account and never acts for the firm. */
export function linkAuthor(name: string, username = ''): Omit<Stamp, 'at'> {
  return { username, name, isProvider: false };
}

export function isByFirm(stamp: Stamp | undefined): boolean {
  return stamp?.isProvider ?? false;
}

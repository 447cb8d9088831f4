import type { Caller } from '../lib/access/authentication';
import type { Table } from '../lib/store/table';

export interface SearchedPractice {
  id: string;
  name: string;
  isArchived: boolean;
  timeZone?: string;
}

export interface Search {
  table: Table;
  caller: Caller;
  words: string[];
  /** Those at which the caller has a role. */
  practices: SearchedPractice[];
}

export function detailOf(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

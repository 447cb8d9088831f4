// These are kept out of `list-parts.ts`, whose schemas would add zod to every screen that has a list.

export const LIST_TOO_LONG = 'list_too_long';

/** The digits that split a list, or a part of one, into 16 parts. */
export const PART_DIGITS = '0123456789abcdef'.split('');

/** Few enough digits that a part reveals nothing about a file's name, and enough for 4,096 parts. */
export const MAX_PART_DIGITS = 3;

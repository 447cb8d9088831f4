import pMap from 'p-map';
import { LIST_TOO_LONG, MAX_PART_DIGITS, PART_DIGITS } from '../../shared/api/list-splitting';
import { type ApiResponse, type Call, RequestError, type RouteKey } from '../lib/request';
import { api } from './api';

const CONCURRENCY = 4;

type Entry<Key extends RouteKey> = ApiResponse<Key> extends (infer Each)[] ? Each : never;

/** The lists and parts that were too long. Each refresh would otherwise be refused, and audited, again. */
const tooLong = new Set<string>();

/**
 * Fetches a list of any length: in one call, or in parts when the server says that it is too long.
 * `order` sorts the joined parts.
 */
export async function fetchAllParts<Key extends RouteKey>(
  key: Key,
  call: Omit<Call<Key>, 'query'> & { query?: object },
  order: (a: Entry<Key>, b: Entry<Key>) => number,
  part?: string,
): Promise<Entry<Key>[]> {
  const partCall = { ...call, query: { ...call.query, part } } as unknown as Call<Key>;
  const name = JSON.stringify([key, partCall]);
  try {
    if (!tooLong.has(name)) return (await api(key, partCall)) as Entry<Key>[];
  } catch (error) {
    const isTooLong = error instanceof RequestError && error.body.code === LIST_TOO_LONG;
    if (!isTooLong || part?.length === MAX_PART_DIGITS) throw error;
    tooLong.add(name);
  }
  const readPart = (digit: string): Promise<Entry<Key>[]> => fetchAllParts(key, call, order, `${part ?? ''}${digit}`);
  return (await pMap(PART_DIGITS, readPart, { concurrency: CONCURRENCY })).flat().sort(order);
}

import * as z from 'zod';
import type { GeneralPermission, PracticePermission } from '../access/roles';

/**
 * Where the pipeline finds the practice that a call is about.
 * - `path`: `{clientGroup}`, or without it the caller's only practice.
 * - `body`: its `clientGroup`.
 * - `record`: the practice of the record that `{id}` names. To outsiders the record does not exist.
 * - `list`: the query's `clientGroup`, or without it every practice at which the caller holds the permission.
 */
export type PracticeSource = 'path' | 'body' | 'record' | 'list';

type Authorization =
  | { permission: 'anyone' | 'signed-in'; practice?: undefined }
  | { permission: GeneralPermission; practice?: PracticeSource }
  | { permission: PracticePermission; practice: PracticeSource };

export type RouteContract = Authorization & {
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The largest `body`, where that is not `limits.jsonBodyBytes`. */
  bodyBytes?: number;
  /** A body that is not JSON. */
  upload?: { mediaType: string; maxBytes: number };
  response: z.ZodType;
  /** Whether a response means that work is still under way, and gets status 202. */
  isAccepted?: (answer: unknown) => boolean;
  status?: 200 | 201 | 202;
  /** The audit action of a change: the handler records the attempt with `audit.begin`, and the outcome follows. */
  changes?: string;
  /** The audit action of a read that discloses data. It is recorded before the response is sent. */
  discloses?: string;
  /** With `discloses`: a screen repeats this read while it is open, so repeats share a record. */
  isRefreshed?: true;
  /** Also served as DELETE. The portal uses POST, since CloudFront may drop a DELETE's body. */
  deleteTwin?: true;
  /** Also open to those who hold the permission only for their own work. The handler must then limit them to that. */
  allowsOwn?: true;
  /** A change that an archived practice allows. */
  evenIfArchived?: true;
};

/** The response of a route that answers with a file, and not with JSON. */
export const fileResponse = z.custom<Response>();

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Keyed by method and path. A last segment written `{name?}` is optional. */
export type Routes = Record<`${Method} /api/${string}`, RouteContract>;

export type PathParams<Key> = Key extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Optional}?` ? { [K in Optional]?: string } : { [K in Name]: string }) & PathParams<Rest>
  : unknown;

export interface Endpoint {
  key: string;
  method: Method;
  path: string;
  contract: RouteContract;
}

const OPTIONAL_SEGMENT = /\/\{(\w+)\?\}$/;

/** Every concrete method and path that the routes stand for. */
export function listEndpoints(routes: Routes): Endpoint[] {
  return Object.entries(routes).flatMap(([key, contract]) => {
    const [method, pattern] = key.split(' ') as [Method, string];
    const methods: Method[] = contract.deleteTwin ? [method, 'DELETE'] : [method];
    const paths = new Set([pattern.replace(OPTIONAL_SEGMENT, ''), pattern.replace(OPTIONAL_SEGMENT, '/{$1}')]);
    return methods.flatMap((verb) => [...paths].map((path) => ({ key, method: verb, path, contract })));
  });
}

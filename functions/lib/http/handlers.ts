import type * as z from 'zod';
import type { Practices } from '../../../shared/access/permissions';
import type { PathParams, PracticeSource, RouteContract, Routes } from '../../../shared/api/contract';
import type { Caller } from '../access/authentication';
import type { Practice } from '../access/authorization';
import type { AuditEntry } from '../audit/audit';
import { ApiError } from '../errors';
import type { Upload } from './request-body';

type Parsed<Contract, Part extends string> = Contract extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

export interface SignedInContext {
  caller: Caller;
  audit: AuditEntry;
}

export interface PracticeContext extends SignedInContext {
  practice: Practice;
}

/** How the pipeline finds the record of a route whose practice comes from `record`. */
export interface RecordLookup<Found> {
  find: (id: string) => Promise<(Found & { practice: string }) | undefined>;
  notFound: () => ApiError;
}

interface SourceContexts<Found> {
  path: PracticeContext;
  body: PracticeContext;
  record: PracticeContext & { record: Found };
  list: SignedInContext & { practices: Practices };
}

type AccessContext<Contract, Found> = Contract extends { permission: 'anyone' }
  ? {
      /** The caller, if they happen to be signed in. */
      identify: () => Promise<Caller | undefined>;
      /** The header as it was sent, to ask another service in the caller's name. */
      authorization: string | undefined;
    }
  : Contract extends { practice: infer Source extends PracticeSource }
    ? SourceContexts<Found>[Source]
    : SignedInContext;

type HandlerContext<Key, Contract extends RouteContract, Found> = AccessContext<Contract, Found> & {
  params: PathParams<Key>;
  query: Parsed<Contract, 'query'>;
  body: Parsed<Contract, 'body'>;
  upload: Contract extends { upload: object } ? Upload : undefined;
  /** The same for a repeat with the same Idempotency-Key, caller, path and body; otherwise random. */
  requestId: string;
  sourceAddress: string;
};

export type Handler<Key, Contract extends RouteContract, Found = never> = (
  context: HandlerContext<Key, Contract, Found>,
) => Promise<z.input<Contract['response']>> | z.input<Contract['response']>;

/** One handler for each route, typed from its contract. */
export type Handlers<Declared extends Routes, Found = never> = {
  [Key in keyof Declared]: Declared[Key] extends RouteContract ? Handler<Key, Declared[Key], Found> : never;
};

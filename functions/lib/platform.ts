import { S3Client } from '@aws-sdk/client-s3';
import * as z from 'zod';
import { limits } from '../../shared/api/limits';
import { once } from '../../shared/api/once';
import { withUserLists } from './access/user-lists';
import { withUserOrder } from './access/user-order';
import { clientConfig, type Environment, readSettings } from './settings';
import { Table } from './store/table';

const platformSettings = z.object({
  ACCOUNT_ID: z.string(),
  AUDIT_BUCKET: z.string(),
  AUDIT_YEARS: z.coerce.number().int().min(limits.auditYears).default(limits.auditYears),
});

/** What every service uses. */
export interface Platform {
  environment: Environment;
  settings: z.infer<typeof platformSettings>;
  table: Table;
  s3: S3Client;
  /** Whom the audit trail names for a change that no request made. */
  actor: 'system' | 'operator';
  /** Tells an operator at a terminal, who does not see the log. */
  warn: (text: string) => void;
}

export function createS3Client(environment: Environment): S3Client {
  return new S3Client({
    ...clientConfig(environment, 'S3'),
    // By default a presigned PUT carries the checksum of an empty body, which no file matches.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });
}

export function createPlatform(environment: Environment): Platform {
  // Most processes of a function that only reads never call S3.
  const s3 = once(() => createS3Client(environment));
  return {
    environment,
    settings: readSettings(environment, platformSettings.shape),
    table: withUserLists(withUserOrder(new Table(environment))),
    get s3() {
      return s3();
    },
    actor: 'system',
    warn: () => undefined,
  };
}

import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { FACT_SUMMARIES } from '../../functions/lib/store/fact-writes';
import { MIGRATIONS } from '../../functions/lib/store/migrations';
import { INDEX_NAME, NOTICE_ATTRIBUTES, REVISION_ATTRIBUTES } from '../../functions/lib/store/item';
import type { ServiceFunction } from './service-function';

const READING = ['GetItem', 'BatchGetItem', 'Query'];
/** No function may update or delete in these. IAM cannot tell a put that adds from one that overwrites. */
const APPEND_ONLY = ['SIGNATURES#*'];

/** Grants the partitions that a service declares, and those that every service needs. */
export function grantTable(
  service: ServiceFunction,
  table: ITable,
  writes: string[],
  reads: string[],
  ignoresAccounts = false,
): void {
  const allow = (actions: string[], partitions: string[]): void =>
    service.allow(
      actions.map((action) => `dynamodb:${action}`),
      [table.tableArn, `${table.tableArn}/index/${INDEX_NAME}`],
      { 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': partitions } },
    );
  const changes = writes.filter((partition) => !APPEND_ONLY.includes(partition));
  const appends = writes.filter((partition) => APPEND_ONLY.includes(partition));
  if (changes.length > 0) allow([...READING, 'PutItem', 'UpdateItem', 'DeleteItem'], changes);
  if (reads.length + appends.length > 0) allow(READING, [...reads, ...appends]);
  allow(['GetItem'], ignoresAccounts ? [MIGRATIONS] : [MIGRATIONS, 'USERS']);
  allow(['PutItem'], ['AUDIT#*', 'ACTIVITY', 'NOTICES', ...appends]);
  // A reader of the facts' cache checks other features' pending writes. A link's service only writes to it.
  if (!ignoresAccounts && [...writes, ...reads].includes(FACT_SUMMARIES))
    grantAttributes(service, table, REVISION_ATTRIBUTES);
  table.encryptionKey?.grantDecrypt(service.role);
}

/** Lets a service read these attributes of any item, and no other. */
function grantAttributes(service: ServiceFunction, table: ITable, attributes: string[]): void {
  service.allow(['dynamodb:GetItem'], [table.tableArn], {
    'ForAllValues:StringEquals': { 'dynamodb:Attributes': attributes },
    StringEqualsIfExists: { 'dynamodb:Select': 'SPECIFIC_ATTRIBUTES' },
  });
}

/** Lets a service read any item's `announced`. */
export function grantNoticeChecks(service: ServiceFunction, table: ITable): void {
  grantAttributes(service, table, NOTICE_ATTRIBUTES);
}

/** Lets a service set users' `departures`, and no attribute that gives a role. */
export function grantDepartures(service: ServiceFunction, table: ITable): void {
  service.allow(['dynamodb:UpdateItem'], [table.tableArn], {
    'ForAllValues:StringEquals': {
      'dynamodb:LeadingKeys': ['USERS'],
      'dynamodb:Attributes': ['pk', 'sk', 'revision', 'departures'],
    },
  });
}

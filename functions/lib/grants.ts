/** What a function may reach besides the table. `infra/constructs/backend.ts` turns each into IAM statements. */
export type Capability =
  | 'list-files'
  | 'transfer-files'
  | 'purge-files'
  | 'manage-users'
  | 'end-access'
  | 'language-model'
  | 'call-api'
  | 'transcribe'
  | 'send-mail'
  | 'mail-events';

/** A function's rights. Partitions are patterns of `pk`, such as `FILES#*`. */
export interface Grants {
  writes?: string[];
  reads?: string[];
  uses?: Capability[];
}

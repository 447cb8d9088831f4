import type { RegisterRecord } from '../../../shared/api/registers/definition';
import { officeDay } from '../../../shared/site/calendar';
import type { Aside, RegisterView } from './register-view';

/** Splits a list into the records in use and each non-empty aside, such as the retired. */
export function splitAsides(
  { register, asides: given }: RegisterView,
  records: RegisterRecord[],
): { inUse: RegisterRecord[]; asides: (Aside & { records: RegisterRecord[] })[] } {
  const day = officeDay();
  const holds = (record: RegisterRecord): boolean => register.isRetired?.(record, day) ?? false;
  const asides = given ?? [{ title: 'Retired', countedAs: 'retired', holds }];
  const under = (aside: Aside | undefined): RegisterRecord[] =>
    records.filter((record) => asides.find((each) => each.holds(record)) === aside);
  return {
    inUse: under(undefined),
    asides: asides.map((aside) => ({ ...aside, records: under(aside) })).filter((aside) => aside.records.length > 0),
  };
}

import type { Concern, Values } from '../api/registers/definition';
import { asText } from '../api/registers/values';
import { addDays } from '../site/calendar';

/** A business associate agreement that ends within this many days needs attention. */
export const BAA_WARNING_DAYS = 60;
/** Longer, since replacing a computer takes longer than renewing an agreement. */
const SUPPORT_WARNING_DAYS = 90;

export function isRetired({ retiredOn }: Values, day: string): boolean {
  return Boolean(retiredOn) && asText(retiredOn) <= day;
}

/** A vendor counts as a business associate until someone records that it is not. */
export function isBusinessAssociate(vendor: Values): boolean {
  return vendor.isBusinessAssociate !== 'no';
}

function concernsThatApply(all: [applies: boolean, label: string, tone: Concern['tone']][]): Concern[] {
  return all.filter(([applies]) => applies).map(([, label, tone]) => ({ label, tone }));
}

export function systemConcerns(system: Values, day: string): Concern[] {
  const { encrypted, backedUp, mfa, patientRecords, wiped } = system;
  const supportEnds = asText(system.supportEnds);
  if (isRetired(system, day))
    return concernsThatApply([
      [wiped === 'none', 'Not wiped', 'bad'],
      [wiped === '', 'Check wiping', 'warn'],
    ]);
  const needsBackup = patientRecords !== 0;
  return concernsThatApply([
    [encrypted === 'no', 'Not encrypted', 'bad'],
    [needsBackup && backedUp === 'no', 'No backup', 'bad'],
    [supportEnds !== '' && supportEnds < day, 'Support ended', 'bad'],
    [mfa === 'no', 'No MFA', 'warn'],
    [supportEnds >= day && supportEnds <= addDays(day, SUPPORT_WARNING_DAYS), 'Support ends soon', 'warn'],
    [encrypted === 'unknown', 'Check encryption', 'warn'],
    [needsBackup && backedUp === 'unknown', 'Check backup', 'warn'],
  ]);
}

/** An agreement still holds on its last day. */
export function vendorConcerns(vendor: Values, day: string): Concern[] {
  if (!isBusinessAssociate(vendor)) return [];
  const { baaSigned, baaEnds } = vendor;
  const ends = baaSigned === 'no' ? '' : asText(baaEnds);
  return concernsThatApply([
    [baaSigned === 'no', 'No BAA', 'bad'],
    [ends !== '' && ends < day, 'BAA ended', 'bad'],
    [ends >= day && ends <= addDays(day, BAA_WARNING_DAYS), 'BAA ends soon', 'warn'],
    [baaSigned === 'unknown', 'Check BAA', 'warn'],
  ]);
}

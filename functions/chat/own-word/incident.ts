import { normalizeForSearch } from '../../../shared/text/search';

/** The breach rule, and the procedures for security incidents. */
const INCIDENT_RULES = /^164\.(?:4\d\d|308\(a\)\(6\))/;

const THING = String.raw`laptop|computer|phone|tablet|ipad|drive|usb|device|server|chart|record|file|paper|badge|portatil|computadora|telefono|celular|tableta|expediente`;
const GONE = String.raw`lost|stolen|stole|missing|misplaced|theft|perdi\w*|rob(?:o|aron|ad[oa]s?)|extravi\w+`;
const INCIDENT_WORDS = new RegExp(
  [
    String.raw`\b(?:${GONE})\b.{0,40}\b(?:${THING})|\b(?:${THING}).{0,40}\b(?:${GONE})\b`,
    String.raw`\bwrong (?:\w+ )?(?:patient|person|number|address|fax|e-?mail|recipient|office|chart)|\bequivocad[oa]`,
    String.raw`\b(?:sent|faxed|e-?mailed|mailed|texted|gave|handed|posted|shared|opened|told|threw)\b.{0,60}\b(?:by (?:mistake|accident)|in error)|\baccidentally\b|\bpor error\b`,
    String.raw`\b(?:breach(?:ed)?|incidente?|hack(?:ed|er|ers|earon)|ransom\w*|snoop\w*|phished|leaked|broke in(?:to)?|break-in|brecha|filtracion)\b`,
    String.raw`\b(?:clicked|opened|fell for)\b.{0,40}\b(?:link|attachment|phish\w*|scam)|\b(?:looked (?:at|up)|accessed|read)\b.{0,50}\b(?:curiosity|without (?:a reason|permission))`,
  ].join('|'),
);

/** Goes by the question's words as well as its answer's rule, since a question that is declined can still tell of one. */
export function isAboutIncident(question: string, [governing = '']: string[]): boolean {
  return INCIDENT_RULES.test(governing) || INCIDENT_WORDS.test(normalizeForSearch(question));
}

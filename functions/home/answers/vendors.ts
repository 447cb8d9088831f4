import { type AgreementState, isInForce } from '../../../shared/agreements/public';
import type { Answer } from '../../../shared/home/routes';
import { BAA_WARNING_DAYS } from '../../../shared/scope/public';
import { formatCount, formatNumber } from '../../../shared/text/format';
import { countSentences } from './count-sentences';

interface Associate {
  state: AgreementState;
  hasCopy: boolean;
}

/** `hasOthers` says that the list also has vendors that are no business associates. */
export function answerVendors(associates: Associate[], hasOthers: boolean): Answer {
  if (associates.length === 0)
    return {
      status: 'not-on-record',
      detail: `${hasOthers ? 'No listed vendor is a business associate' : 'No vendors are listed'}. Begin with those that handle patient information: billing, IT, e-mail and backups.`,
      link: { label: 'List the vendors', place: 'vendors' },
      isStep: true,
    };

  const count = (wanted: AgreementState): number => associates.filter(({ state }) => state === wanted).length;
  const current = associates.filter(({ state }) => isInForce(state));
  const uncopied = current.filter(({ hasCopy }) => !hasCopy);
  const detail = [
    `A current agreement is recorded for ${formatNumber(current.length)} of ${formatCount(associates.length, hasOthers ? 'business associate' : 'listed vendor')}.`,
    ...countSentences([
      [count('missing'), 'has not signed', 'have not signed'],
      [count('ended'), 'agreement has ended', 'agreements have ended'],
      [count('unchecked'), 'is still to be checked', 'are still to be checked'],
      [
        count('ending'),
        `agreement ends within ${BAA_WARNING_DAYS} days`,
        `agreements end within ${BAA_WARNING_DAYS} days`,
      ],
      [uncopied.length, 'signed copy is not on file', 'signed copies are not on file'],
    ]),
  ].join(' ');
  const place = 'agreements';
  if (current.length < associates.length) {
    const status = current.length > 0 ? 'partly' : 'not-on-record';
    return { status, detail, link: { label: 'Review the agreements', place }, isStep: true };
  }
  // No next step is offered here, or Home would suggest filing a copy before the risk analysis.
  return uncopied.length > 0
    ? { status: 'partly', detail, link: { label: 'Attach the signed copies', place } }
    : { status: 'on-record', detail, link: { label: 'See the agreements', place } };
}

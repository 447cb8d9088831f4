import type { ReactElement } from 'react';
import { groundOf } from '../../../../shared/incidents/breach/grounds';
import type { Breach, Standing } from '../../../../shared/incidents/breach/schemas';
import { FINDINGS, type Law, LAWS } from '../../../../shared/incidents/breach/words';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { Byline } from '../../../components/byline';

const LOOKS: Record<Standing['status'], [title: string, box: string, text: string]> = {
  presumed: ['Treated as a breach for now', 'border-warn/20 bg-warn-wash', 'text-warn'],
  breach: ['A breach', 'border-bad/20 bg-bad-wash', 'text-bad'],
  'no-breach': ['Not a breach', 'border-good/20 bg-good-wash', 'text-good'],
  'not-applicable': ['Does not apply', 'border-line bg-canvas', 'text-muted'],
};

function explain(law: Law, { facts, [law]: standing }: Breach): string {
  const { status, decision, hasLapsed, clockStartsOn } = standing;
  const clock = `The clock started on ${formatCalendarDay(clockStartsOn)}.`;
  if (status === 'not-applicable')
    return facts.medium === 'paper' || facts.medium === 'oral'
      ? 'It covers only electronic information.'
      : 'None of the people live in Florida.';
  const finding = decision?.findings[law];
  if (status !== 'presumed' && finding) return finding === 'breach' ? clock : `${FINDINGS[finding]}.`;
  if (hasLapsed) return `The facts have changed since the decision was signed, so it no longer counts. ${clock}`;
  const ground = groundOf(law, facts);
  return ground ? `${FINDINGS[ground]}, by your answers. That counts once it is signed. ${clock}` : clock;
}

export function Verdict({ law, breach }: { law: Law; breach: Breach }): ReactElement {
  const { status, decision } = breach[law];
  const [title, box, text] = LOOKS[status];
  const signed = status === 'breach' || status === 'no-breach' ? decision : undefined;
  return (
    <div role="group" aria-label={LAWS[law]} className={`min-w-0 space-y-1 rounded-lg border p-4 wrap-anywhere ${box}`}>
      <p className="text-xs font-semibold text-muted">{`Under ${LAWS[law]}`}</p>
      <p className={`font-serif text-lg leading-snug font-semibold ${text}`}>{title}</p>
      <p>{explain(law, breach)}</p>
      {signed && (
        <>
          <p className="whitespace-pre-wrap">{`“${signed.reasons}”`}</p>
          <p className="text-xs text-muted">
            <Byline by={signed.signature.by} action="Signed" />
          </p>
        </>
      )}
    </div>
  );
}

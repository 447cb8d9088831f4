import { ArrowRight, CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { entryIdsOf } from '../../../../shared/assessments/basis';
import type { Finding } from '../../../../shared/assessments/findings';
import { riskLabels, safeguardLabels } from '../../../../shared/assessments/labels';
import {
  lacksFirstSafeguard,
  OUTDATED_RATING,
  ratingChangesText,
  type Risk,
  type RiskSafeguard,
} from '../../../../shared/assessments/risks';
import { formatNumber } from '../../../../shared/text/format';
import { Button, LinkButton } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { RiskBadge } from '../badges';
import { assessmentAddress } from '../view';

interface RiskRowProps {
  assessmentId: string;
  risk: Risk;
  /** The risk's number in the report. */
  number: number;
  /** The names of all the risk's systems, locations and vendors. Undefined until the inventory has loaded. */
  names: string[] | undefined;
  finding: Finding | undefined;
  onRate: (() => void) | undefined;
}

/** The same limit as the server puts on a line's `names`. */
const NAMED = 5;

const STATES = {
  in_place: { Icon: CircleCheck, color: 'text-good' },
  missing: { Icon: CircleX, color: 'text-bad' },
  unknown: { Icon: CircleHelp, color: 'text-warn' },
};

function Members({ risk, names }: Pick<RiskRowProps, 'risk' | 'names'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const count = entryIdsOf(risk).length;
  return (
    <div>
      <p>
        <span className="text-muted">{`${risk.group}: `}</span>
        {risk.names}
      </p>
      {names && count > NAMED && (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary className="w-fit py-1 font-medium text-brand">{`Show all ${formatNumber(count)}`}</summary>
          {isOpen && (
            <ul aria-label={risk.group} tabIndex={0} className="max-h-60 overflow-y-auto rounded-lg bg-canvas p-3">
              {names.map((name, index) => (
                <li key={index}>{name}</li>
              ))}
            </ul>
          )}
        </details>
      )}
    </div>
  );
}

function Safeguard({ label, state, categoryId }: RiskSafeguard): ReactElement {
  const { Icon, color } = STATES[state];
  return (
    <li className="flex gap-2">
      <Icon className={`mt-0.5 ${color}`} />
      <span>
        {label}
        <span className="block text-xs text-muted">
          {`${safeguardLabels[state]} (${categoryId ? 'from the answers' : 'from the inventory'})`}
        </span>
      </span>
    </li>
  );
}

function Rating({ name, level, likelihood, impact }: Risk['residual'] & { name: string }): ReactElement {
  return (
    <div className="space-y-1 text-xs text-muted">
      <p className="font-semibold">{name}</p>
      <RiskBadge level={level} />
      <p>
        {`${riskLabels[likelihood]} likelihood`}
        <br />
        {`${riskLabels[impact]} impact`}
      </p>
    </div>
  );
}

export function RiskRow({ assessmentId, risk, number, names, finding, onRate }: RiskRowProps): ReactElement {
  const heading = useId();
  const { rating, safeguards } = risk;
  return (
    <li
      aria-labelledby={heading}
      className="grid items-start gap-x-8 gap-y-3 border-t border-line p-4 text-sm wrap-anywhere sm:px-6 sm:py-5 lg:grid-cols-[3fr_2fr_18rem] lg:grid-rows-[auto_1fr]"
    >
      <div className="min-w-0 space-y-2">
        <h3 id={heading} className="text-base leading-snug font-semibold">
          <span className="mr-2 text-sm text-muted">{`T${number} `}</span>
          {risk.threat}
        </h3>
        <Members {...{ risk, names }} />
        {rating && (
          <div className="space-y-1 border-l-2 border-line pl-3">
            <p className="whitespace-pre-wrap">{rating.reason}</p>
            <p className="text-xs text-muted">
              <Byline action="Rated" by={rating.by} />. {ratingChangesText(risk)}
            </p>
            {risk.isRatingOutdated && <p className="font-medium text-warn">{OUTDATED_RATING}</p>}
          </div>
        )}
      </div>
      <ul aria-label="Safeguards" className="min-w-0 space-y-1.5 lg:row-span-2">
        {safeguards.length === 0 && <li className="text-muted">No safeguard applies.</li>}
        {safeguards.map((each) => (
          <Safeguard key={each.label} {...each} />
        ))}
      </ul>
      <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-x-3 gap-y-2 rounded-lg bg-canvas p-3 lg:row-span-2">
        <Rating name="Before safeguards" {...risk.inherent} />
        <ArrowRight className="text-muted" />
        <Rating name="After safeguards" {...risk.residual} />
        {lacksFirstSafeguard(risk) && (
          <p className="col-span-3 text-xs text-muted">No other safeguard counts until the first is in place.</p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {finding && (
          <LinkButton to={`${assessmentAddress(assessmentId, 'plan')}#${finding.id}`}>See it in the plan</LinkButton>
        )}
        {onRate && <Button onClick={onRate}>Change rating</Button>}
      </div>
    </li>
  );
}

import { Check, ChevronDown, X } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { ReadinessQuestion } from '../../../shared/readiness/routes';
import type { Exhibit, ReadinessItem } from '../../../shared/readiness/schemas';
import { statusLabels } from '../../../shared/readiness/status-labels';
import { formatCount } from '../../../shared/text/format';
import { Badge } from '../../components/notice';
import { ExhibitList } from './exhibit-list';
import { saveExhibit } from './queries';
import { STATUS_LOOKS } from './statuses';
import { StepLink } from './step-link';

interface ItemRowProps {
  practiceId: string;
  question: ReadinessQuestion;
  item: ReadinessItem;
  /** False for a past day, which no step can change. */
  offersStep: boolean;
}

function citationText(citations: string[]): string {
  return `${/^\d/.test(citations[0] ?? '') ? '45 CFR ' : ''}${citations.join(', ')}`;
}

function ItemDetails({ practiceId, question, item }: Omit<ItemRowProps, 'offersStep'>): ReactElement {
  const { asks, citations, shown, gaps, exhibits } = item;
  const save = (exhibit: Exhibit): Promise<void> => saveExhibit(practiceId, question, exhibit);
  const findings = [...gaps.map((text) => ({ text, isGap: true })), ...shown.map((text) => ({ text, isGap: false }))];
  return (
    <div className="mt-4 grid gap-x-10 gap-y-5 text-sm sm:pl-12 lg:grid-cols-2">
      <div className="min-w-0 space-y-4">
        <div>
          <h4 className="mb-1.5 text-xs font-semibold text-muted">What is asked</h4>
          <p>{asks}</p>
          <p className="mt-1 text-xs text-muted">{citationText(citations)}</p>
        </div>
        <div>
          <h4 className="mb-1.5 text-xs font-semibold text-muted">What the records show</h4>
          <ul className="space-y-1.5">
            {findings.map(({ text, isGap }) => (
              <li key={text} className="flex gap-2 wrap-anywhere">
                {isGap ? <X className="mt-0.5 text-bad" /> : <Check className="mt-0.5 text-good" />}
                <span className="sr-only">{isGap ? 'Lacking: ' : 'On record: '}</span>
                {text}
              </li>
            ))}
          </ul>
        </div>
      </div>
      <div className="min-w-0 space-y-4">
        <ExhibitList title="Exhibits" exhibits={exhibits.filter(({ timing }) => timing === 'then')} save={save} />
        <ExhibitList
          title="Came later, and does not count for this day"
          exhibits={exhibits.filter(({ timing }) => timing === 'later')}
          save={save}
        />
        {exhibits.length === 0 && <p className="rounded-lg bg-canvas p-4 text-muted">There is nothing to hand over.</p>}
      </div>
    </div>
  );
}

export function ItemRow({ offersStep, ...props }: ItemRowProps): ReactElement {
  const { number, title, status, shown, gaps, nextStep, exhibits } = props.item;
  const { tone, Icon, disc } = STATUS_LOOKS[status];
  const [isOpen, setOpen] = useState(false);
  const detailsId = useId();
  const amount = exhibits.filter(({ timing }) => timing === 'then').length;
  return (
    <li className="border-t border-line p-4 sm:px-6">
      <div className="relative flex gap-3 sm:gap-4">
        <span className={`grid size-8 shrink-0 place-items-center rounded-full ${disc}`}>
          <Icon />
        </span>
        <div className="min-w-0 flex-1">
          <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-0.5">
            <h3 className="font-semibold">
              <button
                type="button"
                aria-expanded={isOpen}
                aria-controls={detailsId}
                className="rounded text-left after:absolute after:inset-0"
                onClick={() => setOpen(!isOpen)}
              >
                {`${number}. ${title}`}
              </button>
            </h3>
            <Badge tone={tone}>{statusLabels[status]}</Badge>
          </div>
          {!isOpen && <p className="text-sm wrap-anywhere text-muted">{gaps[0] ?? shown[0]}</p>}
          {offersStep && nextStep && (
            <p className="relative mt-1 w-fit text-sm">
              <StepLink practiceId={props.practiceId} step={nextStep} />
            </p>
          )}
        </div>
        <span className="pointer-events-none flex h-8 shrink-0 items-center gap-3 text-muted">
          {amount > 0 && <span className="text-xs max-sm:hidden">{formatCount(amount, 'exhibit')}</span>}
          <ChevronDown className={isOpen ? 'rotate-180' : undefined} />
        </span>
      </div>
      <div id={detailsId}>{isOpen && <ItemDetails {...props} />}</div>
    </li>
  );
}

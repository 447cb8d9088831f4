import { ChevronDown, Minus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { lessons } from '../../../../shared/workforce/lessons';
import type { Obligation } from '../../../../shared/workforce/obligations';
import { progressOf, stateText } from '../../../../shared/workforce/progress';
import type { Standing } from '../../../../shared/workforce/routes';
import { personAddress } from '../staff-address';
import { ObligationList } from './obligation-list';
import { StandingBadge } from './standing-badge';
import { StateMark, STATES } from './state-mark';

const KINDS: Record<Obligation['kind'], string> = {
  confidentiality: 'Agreement',
  lesson: 'Lessons',
  policy: 'Policies',
};

/** Marks training that has no proof, unless it is overdue: the mark would then seem to be the reason. */
function NoProof({ obligations }: { obligations: Obligation[] }): ReactElement | undefined {
  if (!obligations.some(({ outside, state }) => outside?.hasProof === false && state !== 'overdue')) return undefined;
  return <span className="block text-xs whitespace-nowrap text-warn">No proof</span>;
}

function Mark({ obligation }: { obligation: Obligation | undefined }): ReactElement {
  const text = obligation ? stateText(obligation) : 'Not for their job';
  return (
    <span title={text} className="relative inline-block align-middle">
      {obligation ? <StateMark state={obligation.state} /> : <Minus className="inline text-muted" />}
      <span className="sr-only">{text}</span>
      <span aria-hidden>{obligation && <NoProof obligations={[obligation]} />}</span>
    </span>
  );
}

export function GridRow({ person, practiceId }: { person: Standing; practiceId: string }): ReactElement {
  const [open, setOpen] = useState<Obligation['kind']>();
  const ofKind = (kind: Obligation['kind']): Obligation[] => person.obligations.filter((each) => each.kind === kind);

  function foldedCell(kind: Obligation['kind'], className = ''): ReactElement {
    const all = ofKind(kind);
    const { state, owed } = progressOf(all);
    const count = `${all.length - owed.length} of ${all.length}`;
    return (
      <td className={`px-1 py-2 text-center ${className}`}>
        <span className="block text-xs text-muted md:hidden">{KINDS[kind]}</span>
        {all.length === 0 ? (
          <span className="inline-block py-2.5 text-xs text-muted">None to sign</span>
        ) : (
          <button
            type="button"
            aria-expanded={open === kind}
            aria-label={`${KINDS[kind]} of ${person.name}: ${count}. ${STATES[state].label}`}
            className="inline-flex min-h-9 items-center gap-1 rounded-lg px-1 align-middle text-xs font-medium whitespace-nowrap hover:bg-brand-wash"
            onClick={() => setOpen(open === kind ? undefined : kind)}
          >
            <StateMark state={state} />
            {kind !== 'confidentiality' && count}
            <ChevronDown className={`text-muted ${open === kind ? 'rotate-180' : ''}`} />
          </button>
        )}
        <NoProof obligations={all} />
      </td>
    );
  }

  return (
    <tbody className="border-t border-line max-md:block">
      <tr className="max-md:grid max-md:grid-cols-3 max-md:px-2">
        <th scope="row" className="col-span-3 px-2 pt-3 text-left font-normal wrap-anywhere md:py-2.5 md:pl-6">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Link to={personAddress(practiceId, person.id)} className="link font-semibold">
              <bdi>{person.name}</bdi>
            </Link>
            <StandingBadge obligations={person.obligations} />
          </div>
          <bdi className="text-xs text-muted">{person.jobTitle}</bdi>
        </th>
        {foldedCell('confidentiality')}
        {foldedCell('lesson', 'xl:hidden')}
        {lessons.map(({ slug }) => (
          <td key={slug} className="px-1 py-2 text-center max-xl:hidden">
            <Mark obligation={ofKind('lesson').find((each) => each.slug === slug)} />
          </td>
        ))}
        {foldedCell('policy', 'md:pr-4')}
      </tr>
      {open && (
        <tr className="max-md:block">
          <td colSpan={lessons.length + 3} className="bg-canvas px-4 py-4 max-md:block sm:px-6">
            <ObligationList label={`${KINDS[open]} of ${person.name}`} obligations={ofKind(open)} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

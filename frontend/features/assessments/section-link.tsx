import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Section } from '../../../shared/assessments/scoring';
import type { Standing } from '../../../shared/assessments/standing';
import { ProgressBar } from './figures';

export interface ShownSection extends Section {
  standings: Standing[];
  /** The section's questions, without those that count only because someone answered them. */
  asked: Section['questions'];
}

/** "3/8", or why nothing is asked. */
export function countText({ answeredCount, questionCount, standings }: ShownSection): string {
  if (questionCount > 0) return `${answeredCount}/${questionCount}`;
  return standings.some(({ kind }) => kind === 'optional') ? 'Optional' : 'Not applicable';
}

interface SectionLinkProps {
  section: ShownSection;
  holders: string;
  to: string;
  isCurrent: boolean;
}

export function SectionLink({ section, holders, to, isCurrent }: SectionLinkProps): ReactElement {
  const { category, progress, asked, standings } = section;
  const isAsked = asked.length > 0;
  const contradicted = standings.filter(({ isContradicted }) => isContradicted).length;
  return (
    <Link
      to={to}
      aria-current={isCurrent ? 'step' : undefined}
      className="block space-y-2 rounded-lg border border-transparent px-3 py-2.5 text-sm hover:bg-white aria-[current]:border-line aria-[current]:bg-white aria-[current]:shadow-card"
    >
      <span className={`flex items-start justify-between gap-2 ${isAsked ? 'font-medium' : 'text-muted'}`}>
        {category}
        <span className="flex items-center gap-1 text-xs leading-5 font-normal whitespace-nowrap text-muted">
          {isAsked && progress === 100 && contradicted === 0 && <CircleCheck className="text-good" />}
          {countText(section)}
        </span>
      </span>
      {isAsked && <ProgressBar progress={progress} label={`Progress in ${category}`} />}
      {contradicted > 0 && (
        <span className="flex items-center gap-1 text-xs font-medium text-bad">
          <CircleAlert /> {`${contradicted} contradicted`}
        </span>
      )}
      {holders && <span className="block text-xs wrap-anywhere text-muted">{`Given to ${holders}`}</span>}
    </Link>
  );
}

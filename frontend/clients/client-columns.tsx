import type { ReactElement, ReactNode } from 'react';
import { scoreText } from '../../shared/assessment-words';
import { dayText, isOverdue } from '../../shared/calendar';
import type { Client } from '../../shared/clients';
import { StatusBadge } from '../assessments/badges';
import { ProgressBar, ScoreChange } from '../assessments/figures';
import { formatDate } from '../lib/format';

export interface Column {
  label: string;
  /** What it sorts by, with what needs attention as the least. Undefined sorts last either way. */
  rank: (client: Client) => number | string | undefined;
  /** The rank is the figure's negative. */
  isReversed?: true;
  cell: (client: Client) => ReactNode;
}

const NONE = <span className="text-muted">–</span>;

function countColumn(label: string, amount: (client: Client) => number, color: string): Column {
  return {
    label,
    rank: (client) => -amount(client),
    isReversed: true,
    cell: (client) => (
      <span className={amount(client) > 0 ? `font-semibold ${color}` : 'text-muted'}>{amount(client)}</span>
    ),
  };
}

function AssessmentCell({ assessment }: Client): ReactElement {
  if (!assessment) return <span className="text-muted">None</span>;
  return (
    <span className="block max-w-36 space-y-1.5">
      <span className="flex items-center justify-between gap-2 whitespace-nowrap">
        <StatusBadge status={assessment.status} />
        <span className="text-xs text-muted">{`${assessment.progress}%`}</span>
      </span>
      <ProgressBar progress={assessment.progress} label="Progress" />
    </span>
  );
}

function ScoreCell({ assessment, previousScore }: Client): ReactElement {
  if (!assessment) return NONE;
  return (
    <>
      <span className="font-semibold whitespace-nowrap">{scoreText(assessment.score)}</span>
      {previousScore !== null && assessment.score !== null && (
        <span className="block text-xs">
          <ScoreChange before={previousScore} now={assessment.score} />
        </span>
      )}
    </>
  );
}

/** The figures of a practice, on the dashboard and on its own page. */
export const COLUMNS: Column[] = [
  { label: 'Assessment', rank: ({ assessment }) => assessment?.progress, cell: AssessmentCell },
  { label: 'Score', rank: ({ assessment }) => assessment?.score ?? undefined, cell: ScoreCell },
  countColumn('High risks', ({ openHighRisks }) => openHighRisks, 'text-bad'),
  countColumn('Overdue tasks', ({ overdueTasks }) => overdueTasks, 'text-bad'),
  countColumn('Overdue requests', ({ overdueRequests }) => overdueRequests, 'text-bad'),
  countColumn('Vendor BAAs ending', ({ baasEnding }) => baasEnding, 'text-warn'),
  {
    label: 'Next assessment',
    rank: ({ nextAssessmentDue }) => nextAssessmentDue ?? undefined,
    cell: ({ nextAssessmentDue: day }) =>
      day ? (
        <span className={`whitespace-nowrap ${isOverdue(day) ? 'font-semibold text-bad' : ''}`}>{dayText(day)}</span>
      ) : (
        NONE
      ),
  },
  {
    label: 'Last activity',
    rank: ({ lastActivity }) => lastActivity ?? undefined,
    cell: ({ lastActivity }) =>
      lastActivity ? <span className="whitespace-nowrap">{formatDate(lastActivity)}</span> : NONE,
  },
];

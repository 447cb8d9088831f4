import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { isWithPractice, scoreText } from '../../../shared/assessments/labels';
import type { AssessmentRow } from '../../../shared/assessments/list-routes';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { DataTable } from '../../components/data-table';
import { DueDate } from '../../components/due-date';
import { StatusBadge } from './badges';
import { ProgressBar } from './figures';
import { assessmentAddress } from './view';

export function AssessmentTable({ assessments }: { assessments: AssessmentRow[] }): ReactElement {
  return (
    <DataTable headers={['Assessment', 'Status', 'Progress', 'Score', 'Open high risks']} className="stacked-table">
      {assessments.map((each) => (
        <tr key={each.id}>
          <td className="wrap-anywhere">
            <Link to={assessmentAddress(each.id)} className="link">
              {each.title}
            </Link>
            <bdi className="block text-muted">{each.practiceName}</bdi>
          </td>
          <td>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <StatusBadge status={each.status} earlier={each.earlier} />
              {isWithPractice(each) && <DueDate practiceId={each.clientGroup} day={each.dueDate} isPending />}
            </div>
          </td>
          <td className="md:w-44">
            {each.earlier ? (
              <span className="text-muted">{`Dated ${formatCalendarDay(each.earlier.madeOn)}`}</span>
            ) : (
              <div className="flex items-center gap-2">
                <ProgressBar progress={each.progress} label="Progress" />
                <span className="w-12 shrink-0 text-right">{`${each.progress}%`}</span>
              </div>
            )}
          </td>
          <td className="font-semibold whitespace-nowrap">
            <span className="font-normal text-muted md:hidden">Score: </span>
            {scoreText(each.score)}
          </td>
          <td className={each.openRisks.high > 0 ? 'font-semibold text-bad' : ''}>
            <span className="font-normal text-muted md:hidden">Open high risks: </span>
            {each.openRisks.high}
          </td>
        </tr>
      ))}
    </DataTable>
  );
}

import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { scoreText } from '../../shared/assessment-words';
import { compareYears, type Comparison } from '../../shared/scoring';
import { shortened } from '../../shared/text';
import { Card, CardBody } from '../components/layout';
import { Loaded } from '../components/states';
import { count } from '../lib/format';
import { answerText } from './answer-input';
import { ScoreChange } from './figures';
import { fetchContents } from './queries';
import { assessmentAddress, type View } from './view';

function Years({ comparison }: { comparison: Comparison }): ReactElement {
  const { score, categories, changed, resolved, added, remaining } = comparison;
  return (
    <>
      <table className="data-table">
        <thead>
          <tr>
            {['Category', 'Before', 'Now', 'Change'].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[{ category: 'Overall', ...score }, ...categories].map(({ category, before, now }) => (
            <tr key={category} className="first:font-semibold">
              <td>{category}</td>
              <td>{scoreText(before)}</td>
              <td>{scoreText(now)}</td>
              <td>
                <ScoreChange {...{ before, now }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <CardBody className="space-y-3 border-t border-line pt-4 text-sm">
        <p className="font-semibold">
          {`${count(resolved.length, 'finding')} resolved, ${remaining.length} remaining, ${added.length} new.`}
        </p>
        <ul aria-label="Changed answers" className="space-y-2 empty:hidden">
          {changed.map(({ question, before, now }) => (
            <li key={question.categoryId} className="wrap-anywhere">
              {question.text}
              <span className="block text-muted">
                {`Was “${shortened(answerText(before), 200)}”, now “${shortened(answerText(now), 200)}”`}
              </span>
            </li>
          ))}
        </ul>
      </CardBody>
    </>
  );
}

export function ComparisonCard({ previousId, contents, isProvider }: View & { previousId: string }): ReactElement {
  const previous = useQuery({ queryKey: ['previous-contents', previousId], queryFn: () => fetchContents(previousId) });
  const description = (
    <>
      Only answers confirmed this year count.{' '}
      <Link to={assessmentAddress(previousId, isProvider, 'results')} className="link">
        Open last year’s
      </Link>
    </>
  );
  return (
    <Card title="Compared with last year" description={description} className="lg:col-span-2">
      <Loaded query={previous} failure="Last year’s assessment could not be loaded.">
        {(before) => <Years comparison={compareYears(before, contents)} />}
      </Loaded>
    </Card>
  );
}

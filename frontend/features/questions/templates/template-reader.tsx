import { LayoutList } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Question } from '../../../../shared/questions/schemas';
import { groupByCategory } from '../../../../shared/questions/template-order';
import type { Template } from '../../../../shared/questions/template-routes';
import { Card } from '../../../components/layout';
import { Empty } from '../../../components/states';
import { QuestionSummary } from '../question-summary';

export function TemplateReader({ template, bank }: { template?: Template; bank: Question[] }): ReactElement {
  if (!template) return <Empty icon={LayoutList} title="Choose a template to read its questions" />;
  const byId = new Map(bank.map((question) => [question.categoryId, question]));
  const questions = groupByCategory(template.questionIds.flatMap((id) => byId.get(id) ?? [])).flat();
  return (
    <Card title={template.name} className="wrap-anywhere">
      <ol aria-label="Questions">
        {questions.map((question) => (
          <li key={question.categoryId} className="border-t border-line px-4 py-3 sm:px-6">
            <QuestionSummary question={question} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

import { ListChecks } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { byQuestion } from '../../../shared/assessments/answers';
import { basisOf } from '../../../shared/assessments/basis';
import { questionNumbersOf } from '../../../shared/assessments/numbering';
import type { AskedQuestion } from '../../../shared/assessments/schemas';
import { standingsOf } from '../../../shared/assessments/standing';
import { Empty } from '../../components/states';
import { useStore } from '../../lib/store';
import { GiveDialog } from './give-dialog';
import { QuestionCard } from './question-card';
import { RuledOut } from './records/ruled-out';
import { type AssessmentView, useCanAnswer, useCanGiveQuestions } from './view';

export const FILTERS = {
  unanswered: 'Unanswered',
  contradicted: 'Contradicted',
  comments: 'With comments',
  unsaved: 'Not saved',
};
export type Filter = keyof typeof FILTERS;

export function QuestionList({ questions, ...view }: AssessmentView & { questions: AskedQuestion[] }): ReactElement {
  const { workspace, contents, assessment } = view;
  const canEdit = useCanAnswer(assessment);
  const canGive = useCanGiveQuestions(assessment);
  const [giving, setGiving] = useState<AskedQuestion>();
  const drafts = useStore(workspace.outbox.drafts);
  const [answers, comments] = [byQuestion(contents.answers), byQuestion(contents.comments)];
  const given = byQuestion(assessment.ownWork || assessment.signed ? [] : contents.given);
  const standings = standingsOf(contents);
  const numbers = questionNumbersOf(contents, standings);
  if (questions.length === 0) return <Empty icon={ListChecks} title="No questions here" />;

  function numberOf({ categoryId, position }: AskedQuestion): number | undefined {
    if (!contents.isOwnWork) return numbers.get(categoryId);
    // A risk analysis numbers a question by all the others, which a contributor does not get.
    return basisOf(contents) ? undefined : position + 1;
  }

  function cardOf(question: AskedQuestion): ReactElement {
    const { categoryId: id } = question;
    const { reading, explanation, unansweredKind } = standings.get(id) ?? {};
    const [saved, draft, comment] = [answers.get(id), drafts.get(id), comments.get(id)];
    const card = (
      <QuestionCard
        key={id}
        {...{ workspace, question, canEdit, saved, draft, comment, reading, explanation }}
        practiceId={assessment.clientGroup}
        number={numberOf(question)}
        isOptional={unansweredKind === 'optional'}
        given={given.get(id)}
        onGive={canGive ? setGiving : undefined}
      />
    );
    if (unansweredKind !== 'ruled_out' || !reading) return card;
    const hasInput = Boolean(
      draft ?? comment ?? (saved?.confirmed && (saved.answer || saved.note || saved.evidence[0])),
    );
    return (
      <RuledOut key={id} {...{ question, canEdit, hasInput }} reason={reading.message}>
        {card}
      </RuledOut>
    );
  }
  return (
    <>
      {questions.map(cardOf)}
      {giving && <GiveDialog {...view} questions={[giving]} onClose={() => setGiving(undefined)} />}
    </>
  );
}

/** Filters once, on mount, so that a question does not vanish while it is being answered. */
export function FilteredList({ filter, ...view }: AssessmentView & { filter: Filter }): ReactElement {
  const [questions] = useState(() => {
    const { contents, workspace } = view;
    const [standings, comments] = [standingsOf(contents), byQuestion(contents.comments)];
    const matches: Record<Filter, (categoryId: string) => boolean> = {
      unanswered: (categoryId) => standings.get(categoryId)?.kind === 'asked' && !standings.get(categoryId)?.answer,
      contradicted: (categoryId) => standings.get(categoryId)?.isContradicted ?? false,
      comments: (categoryId) => comments.has(categoryId),
      unsaved: (categoryId) => workspace.unsaved.get().has(categoryId),
    };
    return contents.questions.filter(({ categoryId }) => matches[filter](categoryId));
  });
  return <QuestionList {...view} questions={questions} />;
}

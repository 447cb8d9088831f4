import { UserRoundPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AskedQuestion } from '../../../shared/assessments/schemas';
import { Button } from '../../components/button';
import { GiveDialog, holdersText } from './give-dialog';
import { type AssessmentView, useCanGiveQuestions } from './view';

export function SectionHolders({
  questions,
  ...view
}: AssessmentView & { questions: AskedQuestion[] }): ReactElement | undefined {
  const [isGiving, setGiving] = useState(false);
  if (!useCanGiveQuestions(view.assessment)) return undefined;
  const holders = holdersText(view.contents.given, questions);
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <Button icon={UserRoundPlus} onClick={() => setGiving(true)}>
        {holders ? 'Change who has this section' : 'Give this section to someone'}
      </Button>
      {holders && <p className="min-w-0 text-sm wrap-anywhere text-muted">{`Given to ${holders}`}</p>}
      {isGiving && <GiveDialog {...view} questions={questions} onClose={() => setGiving(false)} />}
    </div>
  );
}

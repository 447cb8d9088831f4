import { type ReactElement, useId, useState } from 'react';
import type { AskedQuestion } from '../../../../shared/assessments/schemas';
import { Button } from '../../../components/button';
import { Badge } from '../../../components/notice';

interface RuledOutProps {
  question: AskedQuestion;
  reason: string;
  /** Someone has entered something for the question, so its card must stay visible. */
  hasInput: boolean;
  canEdit: boolean;
  /** The question's full card. */
  children: ReactElement;
}

/** A question that the records rule out. It is folded until someone wants to answer it. */
export function RuledOut({ question, reason, hasInput, canEdit, children }: RuledOutProps): ReactElement {
  const heading = useId();
  const [isOpen, setOpen] = useState(hasInput);
  if (isOpen || hasInput) return children;
  return (
    <section
      id={question.categoryId}
      aria-labelledby={heading}
      className="flex flex-wrap items-center gap-x-4 gap-y-1 rounded-xl border border-line px-4 py-3 text-sm sm:px-6"
    >
      <div className="min-w-0 flex-1 basis-64 space-y-1 wrap-anywhere">
        <h3 id={heading} className="font-medium">
          {question.text}
        </h3>
        <p className="text-muted">
          <Badge>Not applicable</Badge> {reason}
        </p>
      </div>
      {canEdit && (
        <Button variant="quiet" className="-mx-2.5" onClick={() => setOpen(true)}>
          Answer anyway
        </Button>
      )}
    </section>
  );
}

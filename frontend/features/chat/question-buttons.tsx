import type { ReactElement } from 'react';
import { languageOf } from './language';

interface QuestionButtonsProps {
  label: string;
  questions: string[];
  prefix?: string;
  onAsk: (question: string) => void;
}

export function QuestionButtons({ label, questions, prefix, onAsk }: QuestionButtonsProps): ReactElement | undefined {
  if (questions.length === 0) return undefined;
  return (
    <div role="group" aria-label={label} className="mt-2 space-y-1.5">
      {questions.map((question) => (
        <button
          key={question}
          type="button"
          lang={languageOf(question)}
          className="block w-full rounded-lg border border-brand/20 bg-brand-wash px-2.5 py-1.5 text-left leading-snug text-brand-deep hover:bg-brand-soft"
          onClick={() => onAsk(question)}
        >
          {prefix}
          {question}
        </button>
      ))}
    </div>
  );
}

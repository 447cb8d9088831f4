import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ChatAnswer } from '../../../shared/chat/routes';
import { languageOf } from './language';
import { OwnWordCard, ReportOffer } from './own-word-card';
import { QuestionButtons } from './question-buttons';

const ANSWERED_BY = { guide: 'Quoted from our guide.', model: 'Written by an AI model from our guide.' };
const CONSULTATION = { en: 'Ask for a free consultation', es: 'Pida una consulta gratuita' };

interface ReplyProps {
  reply: ChatAnswer;
  onAsk: (question: string) => void;
}

function Sources({ reply, onAsk }: ReplyProps): ReactElement {
  const related = reply.sources.flatMap(({ relatedQuestion }) => relatedQuestion ?? []);
  return (
    <div className="mt-2.5 space-y-1 border-t border-line pt-2 text-[0.8125rem] leading-snug text-muted">
      <p>{ANSWERED_BY[reply.answeredBy]} Sources in 45 CFR:</p>
      <ul aria-label="Sources">
        {reply.sources
          .filter(({ relatedQuestion }) => !relatedQuestion)
          .map(({ citation, title, url }) => (
            <li key={citation}>
              <a href={url} target="_blank" rel="noreferrer" className="block py-1 hover:text-ink">
                <span className="link">§ {citation}</span> {title}
              </a>
            </li>
          ))}
      </ul>
      <QuestionButtons label="Related questions" prefix="Related: " questions={related} onAsk={onAsk} />
    </div>
  );
}

/** An answer can be in two languages: a Spanish note, and then the guide's English entry under its question. */
function AnswerText({ answer, guideQuestion }: ChatAnswer): ReactElement {
  const paragraphs = answer.split(/\n+/).map((text) => ({ text, lang: languageOf(text), isTitle: false }));
  const entryStart = paragraphs.findIndex(({ lang }) => lang === 'en');
  if (guideQuestion) paragraphs.splice(Math.max(0, entryStart), 0, { text: guideQuestion, lang: 'en', isTitle: true });
  return (
    <div className="space-y-1.5">
      {paragraphs.map(({ text, lang, isTitle }, index) => (
        <p key={index} lang={lang} className={isTitle ? 'font-semibold' : undefined}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function Reply({ reply, onAsk }: ReplyProps): ReactElement {
  const { answer, sources, choices = [], practice } = reply;
  // Small talk has no source either, but does not point to a consultation.
  const isDeclined = sources.length === 0 && choices.length === 0 && /consulta/i.test(answer);
  const language = languageOf(answer);
  return (
    <>
      {practice?.offersReport && <ReportOffer practiceId={practice.clientGroup} />}
      <AnswerText {...reply} />
      <QuestionButtons label="Questions to choose from" questions={choices} onAsk={onAsk} />
      {isDeclined && (
        <Link to="/contact" lang={language} className="link mt-1 inline-block">
          {CONSULTATION[language]}
        </Link>
      )}
      {practice && <OwnWordCard practice={practice} />}
      {sources.length > 0 && <Sources reply={reply} onAsk={onAsk} />}
    </>
  );
}

import { SendHorizontal } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { limits } from '../../../shared/api/limits';
import type { ChatAnswer, ChatMessage } from '../../../shared/chat/routes';
import { Button } from '../../components/button';
import { Form } from '../../components/form';
import { Notice } from '../../components/notice';
import { request, RequestError } from '../../lib/request';
import { session } from '../../session/session';
import { languageOf } from './language';
import { Reply } from './reply';

type Message = ChatMessage & { reply?: ChatAnswer };

const GREETING: Message = { role: 'assistant', content: 'Hello! Ask me any HIPAA question.' };
const MAX_HISTORY = 20;
const BUBBLE = 'w-fit max-w-[92%] rounded-2xl px-4 py-2.5 text-[0.9375rem] leading-relaxed wrap-anywhere';
const BUBBLE_BY_ROLE = {
  user: 'ml-auto rounded-br-md bg-brand text-white',
  assistant: 'rounded-bl-md border border-line bg-white',
};

async function ask(
  messages: Message[],
  asked: { question: string; clientGroup?: string },
  signal: AbortSignal,
): Promise<ChatAnswer> {
  // With a token, the practice's policies are quoted, and the rate limit is the user's and not the office's.
  const token =
    session.get().user &&
    (await import('../../session/amplify').then(({ currentIdToken }) => currentIdToken()).catch(() => undefined));
  const history = messages.slice(-MAX_HISTORY).map(({ role, content }) => ({ role, content }));
  return request('POST /api/chat', { body: { history, ...asked }, signal }, token?.toString());
}

/** `practiceId` says whose policies to quote, for someone who belongs to several practices. */
export function Chatbot({ practiceId }: { practiceId?: string }): ReactElement {
  const [messages, setMessages] = useState([GREETING]);
  const [input, setInput] = useState('');
  const [error, setError] = useState<string>();
  const [pendingRequest, setPendingRequest] = useState<AbortController>();
  const logRef = useRef<HTMLDivElement>(null);
  const inputRef = useRef<HTMLInputElement>(null);
  const id = useId();

  // Keeps what was typed into the prerendered page before hydration.
  useEffect(() => setInput(inputRef.current?.value ?? ''), []);
  // The search model loads while the first question is typed. If this fails, that question loads it.
  useEffect(() => void request('GET /api/chat/warm-up', {}).catch(() => undefined), []);
  useEffect(() => {
    // Scrolls to the last question, so that a long answer is read from its start.
    const question = [...(logRef.current?.querySelectorAll<HTMLElement>('[data-role=user]') ?? [])].at(-1);
    if (question) logRef.current?.scrollTo({ top: error ? logRef.current.scrollHeight : question.offsetTop - 12 });
  }, [messages, error]);

  async function send(question: string): Promise<void> {
    if (pendingRequest || !question) return;
    const controller = new AbortController();
    const asked: Message[] = [...messages, { role: 'user', content: question }];
    setMessages(asked);
    // Clicking a related question must not clear what is being typed.
    setInput((typed) => (typed.trim() === question ? '' : typed));
    setError(undefined);
    setPendingRequest(controller);
    try {
      const reply = await ask(messages, { question, clientGroup: practiceId }, controller.signal);
      setMessages([...asked, { role: 'assistant', content: reply.answer, reply }]);
    } catch (failure) {
      if (controller.signal.aborted) return;
      setError(`Error: ${failure instanceof RequestError ? failure.message : 'Unknown'}`);
      // Puts the question back into the input, for a retry.
      setMessages(messages);
      setInput((typed) => typed || question);
    }
    setPendingRequest(undefined);
  }

  function reset(): void {
    pendingRequest?.abort();
    setPendingRequest(undefined);
    setMessages([GREETING]);
    setInput('');
    setError(undefined);
    inputRef.current?.focus();
  }

  return (
    <section aria-labelledby={id} className="card flex h-[500px] max-w-[600px] flex-col overflow-clip">
      <div className="flex items-center justify-between gap-2 py-2.5 pr-2 pl-4 sm:pl-6">
        <h2 id={id} className="title-2">
          Ask about HIPAA
        </h2>
        <Button variant="quiet" onClick={reset}>
          New Question
        </Button>
      </div>
      <div
        ref={logRef}
        role="log"
        aria-label="Conversation"
        tabIndex={0}
        className="relative flex-1 space-y-3 overflow-y-auto border-y border-line bg-canvas p-3 -outline-offset-2 sm:p-4"
      >
        {messages.map(({ role, content, reply }, index) => (
          <div key={index} data-role={role} className={`${BUBBLE} ${BUBBLE_BY_ROLE[role]}`}>
            {reply ? (
              <Reply reply={reply} onAsk={(question) => void send(question)} />
            ) : (
              <p lang={languageOf(content)}>{content}</p>
            )}
          </div>
        ))}
        {pendingRequest && <p className={`${BUBBLE} ${BUBBLE_BY_ROLE.assistant} text-muted`}>Looking that up…</p>}
        {error && <Notice tone="bad" title={error} />}
      </div>
      <Form className="flex gap-2 px-3 pt-3 sm:px-4" onSubmit={() => void send(input.trim())}>
        <input
          ref={inputRef}
          aria-label="Your question"
          placeholder="Type your question…"
          autoComplete="off"
          maxLength={limits.questionCharacters}
          className="input"
          value={input}
          onChange={(event) => setInput(event.target.value)}
        />
        <Button
          type="submit"
          variant="primary"
          icon={SendHorizontal}
          disabled={Boolean(pendingRequest) || input.trim() === ''}
        >
          Send
        </Button>
      </Form>
      <p className="px-3 py-2 text-xs text-muted sm:px-4">
        This is not legal advice. Please enter no patient details. Questions are not stored.
      </p>
    </section>
  );
}

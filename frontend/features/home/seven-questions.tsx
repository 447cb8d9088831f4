import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { selfCheck } from '../../../shared/enquiries/public';
import type { AnswerLink, Home } from '../../../shared/home/routes';
import { Card } from '../../components/layout';
import { Badge } from '../../components/notice';
import { Loaded } from '../../components/states';
import { useIsArchived } from '../practices/public';
import { homeQuery } from './queries';
import { STATUSES } from './statuses';

/** The firm and the practice reach the same records by different pages. Without an address, there is no link. */
type AddressOf = (link: AnswerLink) => string | undefined;

interface AnswerRowProps {
  answer: Home['answers'][number];
  address: string | undefined;
  label: string;
}

function AnswerRow({ answer: { id, status, detail }, address, label }: AnswerRowProps): ReactElement {
  const { topic, question } = selfCheck.find((each) => each.id === id) ?? {};
  const { label: statusLabel, tone, Icon, disc } = STATUSES[status];
  return (
    <li className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-2 border-t border-line p-4 sm:gap-x-4 sm:px-6 @2xl:grid-cols-[auto_1fr_1fr] @2xl:py-5">
      <span className={`grid size-8 place-items-center rounded-full ${disc}`}>
        <Icon />
      </span>
      <div className="min-w-0 @2xl:pr-6">
        <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-0.5 max-sm:mb-1">
          <h3 className="font-semibold">{topic}</h3>
          <Badge tone={tone}>{statusLabel}</Badge>
        </div>
        <p className="text-sm text-muted">{question}</p>
      </div>
      <div className="col-start-2 min-w-0 text-sm @2xl:col-start-3 @2xl:pt-1.5">
        <p className="wrap-anywhere">{detail}</p>
        {address && (
          <Link to={address} className="link mt-1 inline-flex min-h-8 items-center gap-1.5">
            {label} <ArrowRight />
          </Link>
        )}
      </div>
    </li>
  );
}

interface SevenQuestionsProps {
  home: Home;
  addressOf: AddressOf;
}

export function SevenQuestions({ home, addressOf }: SevenQuestionsProps): ReactElement {
  const isArchived = useIsArchived(home.clientGroup);
  return (
    <Card
      title="The seven questions"
      description="Each is answered from the records in this portal, and from nothing else."
      className="@container"
    >
      <ol>
        {home.answers.map((answer) => (
          <AnswerRow
            key={answer.id}
            answer={answer}
            address={isArchived && answer.status === 'not-on-record' ? undefined : addressOf(answer.link)}
            label={isArchived ? 'See the records' : answer.link.label}
          />
        ))}
      </ol>
      <p className="border-t border-line bg-canvas px-4 py-3 text-xs text-muted sm:px-6">
        A shared file does not change an answer by itself. These questions are a start: HIPAA asks much more.
      </p>
    </Card>
  );
}

export function PracticeAnswers({ practiceId, addressOf }: { practiceId: string; addressOf: AddressOf }): ReactElement {
  return (
    <Loaded
      query={useQuery(homeQuery(practiceId))}
      failure="The seven questions could not be answered."
      subject="The answers"
    >
      {(home) => <SevenQuestions home={home} addressOf={addressOf} />}
    </Loaded>
  );
}

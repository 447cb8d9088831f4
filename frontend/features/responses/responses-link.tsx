import { MailOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReadinessQuestion } from '../../../shared/readiness/public';
import { LinkButton } from '../../components/button';
import { useAddressAt } from '../practices/public';

/** Leads to a practice's responses, where a new one then starts with this incident or day. */
export function ResponsesLink({
  practiceId,
  question,
}: {
  practiceId: string;
  question: ReadinessQuestion;
}): ReactElement {
  const addressAt = useAddressAt(practiceId);
  const search = new URLSearchParams(Object.entries(question).filter(([, value]) => value));
  return (
    <LinkButton to={addressAt(`/responses?${search.toString()}`)}>
      <MailOpen /> Answer a letter
    </LinkButton>
  );
}

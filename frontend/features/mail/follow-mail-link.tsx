import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { PRACTICE_TAG_PARAM, practiceTag } from '../../../shared/mail/practice-tag';

interface FollowMailLinkProps {
  practices: { clientGroup: string }[] | undefined;
  addressOf: (practiceId: string) => string;
}

/** On a page that was opened from a mail, goes on to the practice that the mail was about. */
export function FollowMailLink({ practices, addressOf }: FollowMailLinkProps): ReactElement | undefined {
  const tag = useSearchParams()[0].get(PRACTICE_TAG_PARAM);
  const linked = practices?.find(({ clientGroup }) => practiceTag(clientGroup) === tag);
  return linked && <Navigate replace to={addressOf(linked.clientGroup)} />;
}

import type { ReactElement } from 'react';
import type { OwnWord } from '../../../shared/chat/own-word';
import type { PolicyPassage } from '../../../shared/policies/public';
import { LinkButton } from '../../components/button';
import { languageOf } from './language';

const OFFICERS = { privacy: 'privacy officer', security: 'security officer' };

function QuotedPolicy({ policy, clientGroup }: { policy: PolicyPassage; clientGroup: string }): ReactElement {
  const { slug, title, edition, isOwnFile, heading, passage } = policy;
  return (
    <>
      {passage && (
        <blockquote lang={languageOf(passage)} className="border-l-2 border-brand pl-2.5 whitespace-pre-wrap">
          {heading && <span className="block font-medium">{heading}</span>}
          {passage}
        </blockquote>
      )}
      <p className="text-muted">
        {passage ? 'From' : 'See'} your policy {/* In a new tab, since a conversation is not kept. */}
        <a href={`/policies/${slug}?practice=${clientGroup}`} target="_blank" rel="noreferrer" className="link">
          {title}
        </a>
        , edition {edition}.{isOwnFile && ' It is your own file, so it is not quoted here.'}
      </p>
    </>
  );
}

/** What the member's own practice says on the question, and whom to ask there. */
export function OwnWordCard({ practice }: { practice: OwnWord }): ReactElement | undefined {
  const { clientGroup, name = 'your practice', policy, officer, isUnavailable } = practice;
  if (!policy && !officer && !isUnavailable) return undefined;
  return (
    <div role="note" className="mt-2.5 space-y-1.5 rounded-lg bg-brand-wash p-3 text-sm leading-snug">
      <p className="font-semibold text-brand-deep">At {name}</p>
      {isUnavailable && <p>Your policies could not be read just now. Ask again to see what they say.</p>}
      {policy && <QuotedPolicy policy={policy} clientGroup={clientGroup} />}
      {officer && (
        <p>
          Ask your {OFFICERS[officer.role]}: <span className="font-medium whitespace-pre-wrap">{officer.name}</span>
        </p>
      )}
    </div>
  );
}

export function ReportOffer({ clientGroup }: { clientGroup: string }): ReactElement {
  return (
    <div className="mb-2.5 flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg bg-warn-wash p-3 text-sm leading-snug">
      <p className="flex-1 basis-44">Has something happened? Report it now, even if you are unsure.</p>
      <LinkButton to={`/report-concern?practice=${clientGroup}`}>Report an incident</LinkButton>
    </div>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { OwnWord } from '../../../shared/chat/own-word';
import type { PolicyPassage } from '../../../shared/policies/public';
import { languageOf } from './language';

const OFFICERS = { privacy: 'privacy officer', security: 'security officer' };

function QuotedPolicy({ policy, practiceId }: { policy: PolicyPassage; practiceId: string }): ReactElement {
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
        <a href={`/policies/${slug}?practice=${practiceId}`} target="_blank" rel="noreferrer" className="link">
          {title}
        </a>
        , edition {edition}.{isOwnFile && ' It is your own file, so it is not quoted here.'}
      </p>
    </>
  );
}

/** What the member's own practice says on the question, and whom to ask there. */
export function OwnWordCard({ practice }: { practice: OwnWord }): ReactElement | undefined {
  const { clientGroup: practiceId, name = 'your practice', policy, officer, isUnavailable } = practice;
  if (!policy && !officer && !isUnavailable) return undefined;
  return (
    <div role="note" className="mt-2.5 space-y-1.5 rounded-lg bg-brand-wash p-3 text-sm leading-snug">
      <p className="font-semibold text-brand-deep">At {name}</p>
      {isUnavailable && <p>Your policies could not be read just now. Ask again to see what they say.</p>}
      {policy && <QuotedPolicy policy={policy} practiceId={practiceId} />}
      {officer && (
        <p>
          Ask your {OFFICERS[officer.role]}: <span className="font-medium whitespace-pre-wrap">{officer.name}</span>
        </p>
      )}
    </div>
  );
}

export function ReportOffer({ practiceId }: { practiceId: string }): ReactElement {
  return (
    <p className="mt-1 mb-2.5 rounded-lg bg-warn-wash px-3 py-2 text-sm leading-snug">
      Has something happened?{' '}
      <Link to={`/report-concern?practice=${practiceId}`} className="link whitespace-nowrap">
        Report an incident
      </Link>
    </p>
  );
}

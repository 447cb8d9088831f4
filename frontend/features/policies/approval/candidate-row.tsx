import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { DRAFT_REASONS, type Policy } from '../../../../shared/policies/schemas';
import { Button } from '../../../components/button';
import { CheckboxField } from '../../../components/field';
import { Badge } from '../../../components/notice';
import { RichText } from '../../../components/rich-text/rich-text';
import { usePortalAddress } from '../../../components/rich-text/use-portal-address';
import { renderGap } from '../gap-link';
import { ChangesSince } from '../policy/wording';

interface CandidateRowProps {
  practiceId: string;
  candidate: Policy & { markdown: string; isChanged: boolean };
  isTicked: boolean;
  onToggle: () => void;
}

function CandidateText({ practiceId, candidate }: Pick<CandidateRowProps, 'practiceId' | 'candidate'>): ReactElement {
  const { slug, markdown, language, draft, inForce } = candidate;
  const addressOf = usePortalAddress();
  if (candidate.isOwnFile)
    return (
      <Link to={addressOf(`/policies/${slug}`)} className="link">
        This policy is your own file. Open it to download the file.
      </Link>
    );
  if (draft && inForce && !inForce.isOwnFile)
    return <ChangesSince {...{ practiceId, markdown }} policy={candidate} number={inForce.number} />;
  return <RichText lang={language} className="text-sm leading-6" markdown={markdown} renderLink={renderGap} />;
}

export function CandidateRow({ practiceId, candidate, isTicked, onToggle }: CandidateRowProps): ReactElement {
  const { title, draft, inForce, isChanged } = candidate;
  const [isOpen, setOpen] = useState(false);
  const label = (
    <>
      <span lang={candidate.language}>{title}</span> {isChanged && <Badge tone="warn">Changed since you saw it</Badge>}
      {draft && inForce && <span className="block text-xs text-muted">{DRAFT_REASONS[draft.reason]}</span>}
    </>
  );
  return (
    <li className="border-t border-line">
      <div className="flex items-center gap-2 pr-1 pl-3">
        <CheckboxField label={label} className="grow py-2" checked={isTicked} onChange={onToggle} />
        <Button
          variant="quiet"
          icon={isOpen ? ChevronUp : ChevronDown}
          aria-label={`Read ${title}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          Read
        </Button>
      </div>
      {isOpen && (
        <div className="px-3 pt-1 pb-4">
          <CandidateText {...{ practiceId, candidate }} />
        </div>
      )}
    </li>
  );
}

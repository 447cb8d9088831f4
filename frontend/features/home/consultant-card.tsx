import { useQuery } from '@tanstack/react-query';
import { type LucideIcon, Mail, Phone, UserRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { site } from '../../../shared/site/site-config';
import { pluralize } from '../../../shared/text/format';
import { Card, CardBody } from '../../components/layout';
import { QueryError } from '../../components/states';
import { consultantsQuery } from './queries';

function Contact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactElement {
  return (
    <div className="flex items-center gap-3">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-brand-wash text-lg text-brand">
        <Icon />
      </span>
      <p className="min-w-0">{children}</p>
    </div>
  );
}

/** Whom to ask: the practice's consultants, or the firm while it has none. */
export function ConsultantCard({ practiceId, className }: { practiceId: string; className?: string }): ReactElement {
  const query = useQuery(consultantsQuery(practiceId));
  const { data: consultants = [] } = query;
  const hasConsultant = consultants.length > 0;
  return (
    <Card title={hasConsultant ? pluralize(consultants.length, 'Your consultant') : 'Need help?'} className={className}>
      <CardBody className="space-y-3 text-sm wrap-anywhere">
        {(hasConsultant ? consultants : [site]).map(({ name, email }) => (
          <Contact key={email} icon={hasConsultant ? UserRound : Mail}>
            <bdi className="block text-base font-semibold">{name}</bdi>
            <a href={`mailto:${email}`} className="link">
              {email}
            </a>
          </Contact>
        ))}
        <Contact icon={Phone}>
          <a href={`tel:${site.phone}`} className="link">
            {site.phoneDisplay}
          </a>
          <span className="block text-muted">{site.hours}</span>
        </Contact>
        <p className="text-xs text-muted">Keep patient information out of e-mail. Share it under Documents.</p>
      </CardBody>
      <QueryError title="Your consultant’s name could not be loaded." query={query} />
    </Card>
  );
}

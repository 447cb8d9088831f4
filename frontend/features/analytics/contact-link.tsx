import type { ReactElement, ReactNode } from 'react';
import { site } from '../../../shared/site/site-config';
import type { Click } from './track';

export type ClickCategory = Click['category'];

interface ContactLinkProps {
  by: Click['label'];
  category?: ClickCategory;
  subject?: string;
  className?: string;
  children?: ReactNode;
}

/** A phone, text or e-mail link, whose clicks `trackContactLinks` counts. */
export function ContactLink({
  by,
  category = 'contact_link',
  subject,
  className = 'link',
  children,
}: ContactLinkProps): ReactElement {
  const mail = `mailto:${site.email}${subject ? `?subject=${encodeURIComponent(subject)}` : ''}`;
  const link = { phone: `tel:${site.phone}`, text: `sms:${site.phone}`, email: mail }[by];

  return (
    <a href={link} className={className} data-contact={by} data-category={category}>
      {children ?? (by === 'email' ? site.email : site.phoneDisplay)}
    </a>
  );
}

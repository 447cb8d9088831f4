import type { ReactElement } from 'react';
import { site } from '../../shared/site/site-config';
import { ContactLink } from '../features/analytics/public';
import { privacyNotice } from './copy/privacy-notice';
import { Hero } from './sections';

export default function PrivacyNoticePage(): ReactElement {
  return (
    <>
      <Hero
        eyebrow="Privacy notice"
        headline="What this site collects, and why"
        lead={`This notice covers ${site.name}’s web site and client portal. It is not any practice’s Notice of Privacy Practices.`}
      />
      <div className="page-width divide-y divide-line py-8 sm:py-12">
        {privacyNotice.map(({ title, text }) => (
          <section key={title} className="grid gap-x-12 gap-y-2 py-7 md:grid-cols-[1fr_2fr]">
            <h2 className="title-2">{title}</h2>
            <p className="max-w-2xl leading-relaxed text-muted">{text}</p>
          </section>
        ))}
        <p className="py-7 leading-relaxed">
          To see, correct or remove what we hold about you, other than the audit trail, signatures and incidents, write
          to <ContactLink by="email" subject="Privacy" /> or call{' '}
          <ContactLink by="phone" className="link whitespace-nowrap" />.
        </p>
      </div>
    </>
  );
}

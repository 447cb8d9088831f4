import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { EnquiryForm } from '../features/enquiries/public';
import { ContactMethods } from './contact-methods';
import picture from './illustrations/newsletters.svg';
import { NewsletterList } from './newsletter-list';
import { Hero } from './sections';

export default function NewslettersPage(): ReactElement {
  return (
    <>
      <Hero
        eyebrow="Free newsletter"
        headline="Know what is changing, and what is not"
        lead="One subject a month from HIPAA or security, explained for a small practice, with what to do about it."
        picture={picture}
      />
      <div className="section page-width grid items-start gap-x-12 gap-y-10 min-[601px]:grid-cols-[minmax(0,2fr)_minmax(13rem,1fr)]">
        <aside aria-labelledby="issues" className="card min-h-56 p-5 min-[601px]:order-last sm:p-6">
          <h2 id="issues" className="title-2 mb-2">
            Monthly Newsletters
          </h2>
          <NewsletterList />
        </aside>
        <div className="space-y-10">
          <section className="max-w-2xl space-y-3 leading-relaxed text-muted">
            <h2 className="title-1 text-ink">Where the HIPAA changes stand</h2>
            <p>
              On January 6, 2025, the Department of Health and Human Services proposed an update to the Security Rule.
              It would require multi-factor authentication, encryption, an inventory of your technology, and restoring
              critical systems within 72 hours.
            </p>
            <p>
              <strong className="font-semibold text-ink">As of October 2026 the proposal was not final.</strong> The
              present rule still applies. To find out what either means for you,{' '}
              <Link to="/contact" className="link">
                ask for a free consultation
              </Link>
              .
            </p>
          </section>
          <section className="card p-5 sm:p-8">
            <h2 className="title-2 mb-5">Subscribe for free</h2>
            <EnquiryForm kind="newsletter" />
          </section>
          <section>
            <h2 className="title-2 mb-5">Or subscribe by phone, text or e-mail</h2>
            <ContactMethods category="notification_link" subject="Newsletter subscription" />
          </section>
        </div>
      </div>
    </>
  );
}

import { Mail, Phone, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { SelfCheckId } from '../../shared/enquiries/public';
import { site } from '../../shared/site/site-config';
import { Button } from '../components/button';
import { Logo } from '../components/logo';
import { ContactLink } from '../features/analytics/public';
import { Chatbot } from '../features/chat/public';
import { EnquiryForm } from '../features/enquiries/public';
import { SelfCheck } from './self-check';

const FIGURES = [
  { figure: '$917,000', meaning: 'Average HIPAA fine since 2008' },
  { figure: '$112,000', meaning: 'Typical fine since 2008' },
  { figure: '40 to 60', meaning: 'Policies typically required; the rule sets no number' },
];

function FinesBox(): ReactElement {
  return (
    <section className="rounded-2xl border border-white/15 bg-white/5 p-5 sm:p-6 print:border-edge print:p-4">
      <h2 className="eyebrow text-sun print:text-brand">What is at stake</h2>
      <dl className="mt-2 divide-y divide-white/15 print:grid print:grid-cols-3">
        {FIGURES.map(({ figure, meaning }) => (
          <div
            key={figure}
            className="flex flex-row-reverse items-center justify-end gap-4 py-3 print:flex-col-reverse print:items-start print:gap-0 print:py-1"
          >
            <dt className="text-sm text-brand-soft print:text-muted">{meaning}</dt>
            <dd className="w-32 shrink-0 font-serif text-3xl font-semibold">{figure}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-sm leading-relaxed text-brand-soft print:text-muted">
        These are {site.name}’s figures. A few very large cases raise the average, and most complaints end without a
        fine. Since January 28, 2026, minimum penalties run from $145 to $73,011 for each violation, depending on fault.
      </p>
    </section>
  );
}

export default function HipaaPage(): ReactElement {
  const [ticked, setTicked] = useState<SelfCheckId[]>([]);
  return (
    <>
      <section className="on-dark bg-night text-white print:bg-white print:text-ink">
        <div className="page-width grid items-center gap-x-12 gap-y-8 py-12 sm:py-16 lg:grid-cols-[7fr_5fr] print:grid-cols-1 print:gap-4 print:p-0">
          <div>
            <div className="mb-5 hidden print:block">
              <Logo />
            </div>
            <p className="eyebrow text-sun print:hidden">HIPAA compliance</p>
            <h1 className="display mt-4 print:mt-0 print:text-4xl">HIPAA fines reach small practices too</h1>
            <p className="mt-5 max-w-xl text-lg leading-relaxed text-brand-soft print:mt-2 print:max-w-none print:text-base print:text-muted">
              One lost laptop or one patient’s complaint can open an investigation. Investigators then ask for your
              documents. Find out now which ones you are missing.
            </p>
            <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow print:hidden">
              <ContactLink by="phone" category="hipaa_link" className="button button-large button-sun">
                <Phone /> Call {site.phoneDisplay}
              </ContactLink>
              <ContactLink
                by="email"
                category="hipaa_link"
                subject="Free HIPAA consultation"
                className="button button-large button-outline"
              >
                <Mail /> E-mail for a free consultation
              </ContactLink>
            </div>
          </div>
          <FinesBox />
        </div>
      </section>

      <div className="section page-width grid items-start gap-8 min-[769px]:grid-cols-2 print:block print:px-0 print:py-4">
        <SelfCheck ticked={ticked} onChange={setTicked} />
        <div className="min-w-0 print:hidden">
          <Chatbot />
        </div>
      </div>

      <section
        id="gap-assessment"
        className="section border-t border-line bg-white print:rounded-2xl print:border-2 print:border-brand print:p-4"
      >
        <div className="page-width grid items-start gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr] print:block print:p-0">
          <div className="space-y-4 text-lg leading-relaxed text-muted print:space-y-2 print:text-base">
            <h2 className="title-1 text-ink print:text-2xl">Get a free gap assessment</h2>
            <p>
              We compare what your practice has with what HIPAA requires, and tell you what is missing and what to fix
              first. It is a first look, and does not replace the risk analysis that the rule requires.
            </p>
            <p>
              For this or a free consultation, call{' '}
              <ContactLink by="phone" category="hipaa_link" className="link whitespace-nowrap" /> or write to{' '}
              <ContactLink by="email" category="hipaa_link" subject="Free gap assessment" />, {site.hours}.
            </p>
            <p className="print:hidden">
              Clients then keep their risk analysis, policies, training and agreements up to date in{' '}
              <Link to="/#portal" className="link">
                our portal
              </Link>
              , which answers the same seven questions from their records.
            </p>
            <Button icon={Printer} className="print:hidden" onClick={() => print()}>
              Print this flyer
            </Button>
          </div>
          <div className="print:hidden">
            <EnquiryForm kind="gap-assessment" ticked={ticked} />
          </div>
        </div>
      </section>
    </>
  );
}

import {
  ArrowRight,
  Cloud,
  CreditCard,
  DatabaseBackup,
  type LucideIcon,
  ScrollText,
  ShieldCheck,
  Stethoscope,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { site } from '../../shared/site/site-config';
import type { Point } from './copy/types';
import picture from './illustrations/home.svg';
import { PortalSection } from './portal-section';
import { CallToAction, ConsultationButton, Hero, Points, Section } from './sections';

const SERVICES: (Point & { to: string; icon: LucideIcon })[] = [
  {
    to: '/hipaa',
    icon: Stethoscope,
    title: 'HIPAA',
    text: 'A risk analysis, written policies and training records that you could hand to an investigator.',
  },
  {
    to: '/pci',
    icon: CreditCard,
    title: 'PCI DSS',
    text: 'Take cards without storing card numbers, and answer your processor’s yearly questionnaire truthfully.',
  },
  {
    to: '/ransomware',
    icon: DatabaseBackup,
    title: 'Ransomware protection',
    text: 'Backups that an attacker cannot erase, and a plan for seeing patients while you restore.',
  },
  {
    to: '/privacypolicy',
    icon: ScrollText,
    title: 'Privacy policies',
    text: 'A patient notice and staff rules that describe what your office really does.',
  },
  {
    to: '/cybersecurity',
    icon: ShieldCheck,
    title: 'Cybersecurity',
    text: 'Safer sign-ins, e-mail and devices, in an order that fits your budget.',
  },
  {
    to: '/cloudsoftware',
    icon: Cloud,
    title: 'Cloud and software',
    text: 'Cloud services under the right agreements, and applications for the jobs that nothing else does.',
  },
];

const STEPS: Point[] = [
  {
    title: 'We talk',
    text: 'Tell us how your office runs and what worries you. We say which rules apply to you, and which do not.',
  },
  {
    title: 'We find the gaps',
    text: 'We compare your documents and systems with the rules, and rank what we find by the harm that it could do.',
  },
  {
    title: 'We close them with you',
    text: 'You get a written plan in plain language, help with each step, and the records that show the work was done.',
  },
];

export default function HomePage(): ReactElement {
  return (
    <>
      <Hero
        eyebrow="For medical and dental practices"
        headline="HIPAA and IT security, made manageable"
        lead={`You run a practice without an IT department or a compliance office. ${site.name} finds what the rules ask of you, fixes what matters most, and explains it in plain language.`}
        picture={picture}
      >
        <ConsultationButton>Contact us for a free consultation</ConsultationButton>
        <Link to="/hipaa" className="button button-large button-outline">
          Take the seven-question check
        </Link>
      </Hero>

      <Section
        title="Where we can help"
        lead="Start with what worries you most. Each page has steps that you can take at no cost."
      >
        <ul className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
          {SERVICES.map(({ to, icon: Icon, title, text }) => (
            <li key={to} className="grid">
              <Link to={to} className="card group p-6 transition hover:border-brand hover:shadow-float">
                <Icon className="text-[1.625rem] text-brand" strokeWidth={1.5} />
                <h3 className="title-2 mt-4 flex items-center justify-between gap-2">
                  {title} <ArrowRight className="text-base text-brand transition-transform group-hover:translate-x-1" />
                </h3>
                <p className="mt-2 leading-relaxed text-muted">{text}</p>
              </Link>
            </li>
          ))}
        </ul>
      </Section>

      <Section title="How it works" tone="white">
        <Points points={STEPS} numbered />
      </Section>

      <PortalSection />
      <CallToAction />
    </>
  );
}

import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { site } from '../../shared/site/site-config';
import { ContactLink } from '../features/analytics/public';
import type { Point } from './copy/types';

interface HeroProps {
  eyebrow: string;
  headline: string;
  lead: string;
  picture?: string;
  children?: ReactNode;
}

export function Hero({ eyebrow, headline, lead, picture, children }: HeroProps): ReactElement {
  return (
    <section className="on-dark bg-night text-white">
      <div className="page-width grid items-center gap-x-12 gap-y-8 py-12 sm:py-16 lg:grid-cols-[7fr_5fr]">
        <div>
          <p className="eyebrow text-sun">{eyebrow}</p>
          <h1 className="display mt-4">{headline}</h1>
          <p className="mt-5 max-w-xl text-lg leading-relaxed text-brand-soft">{lead}</p>
          {children && <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow">{children}</div>}
        </div>
        {picture && (
          <img
            src={picture}
            alt=""
            width={560}
            height={420}
            className="mx-auto w-full max-w-xs sm:max-w-md lg:max-w-none"
          />
        )}
      </div>
    </section>
  );
}

interface SectionProps {
  id?: string;
  title: string;
  lead?: string;
  tone?: 'white';
  children: ReactNode;
}

export function Section({ id, title, lead, tone, children }: SectionProps): ReactElement {
  return (
    <section id={id} className={`section ${tone === 'white' ? 'border-y border-line bg-white' : ''}`}>
      <div className="page-width">
        <h2 className="title-1 max-w-2xl">{title}</h2>
        {lead && <p className="mt-3 max-w-2xl text-lg text-muted">{lead}</p>}
        <div className="mt-10">{children}</div>
      </div>
    </section>
  );
}

interface PointsProps {
  points: Point[];
  numbered?: boolean;
  columns?: string;
}

/** Short titled paragraphs in columns, each under a colored line. */
export function Points({ points, numbered, columns = 'md:grid-cols-3' }: PointsProps): ReactElement {
  return (
    <ul className={`grid gap-x-10 gap-y-9 ${columns}`}>
      {points.map(({ title, text }, index) => (
        <li key={title} className="border-t-2 border-brand pt-4">
          {numbered && <p className="mb-1 text-sm font-semibold text-brand">Step {index + 1}</p>}
          <h3 className="title-2">{title}</h3>
          <p className="mt-2.5 leading-relaxed text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

export function PointText({ title, text }: Point): ReactElement {
  return (
    <div>
      <h3 className="font-semibold">{title}</h3>
      <p className="mt-1 leading-relaxed text-muted">{text}</p>
    </div>
  );
}

export function ConsultationButton({ children }: { children: string }): ReactElement {
  return (
    <Link to="/contact" className="button button-large button-sun">
      {children} <ArrowRight />
    </Link>
  );
}

export function CallToAction(): ReactElement {
  return (
    <section className="on-dark bg-brand-deep text-white">
      <div className="page-width flex flex-wrap items-center justify-between gap-x-12 gap-y-6 py-12">
        <div>
          <h2 className="title-1">Start with a conversation</h2>
          <p className="mt-2 text-lg text-brand-soft">
            It is free, and you need not prepare. Call{' '}
            <ContactLink by="phone" className="font-medium whitespace-nowrap text-white underline underline-offset-3" />
            , {site.hours}.
          </p>
        </div>
        <ConsultationButton>Ask for a free consultation</ConsultationButton>
      </div>
    </section>
  );
}

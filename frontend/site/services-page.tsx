import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import cloud from './illustrations/cloud-software.svg';
import applications from './illustrations/cybersecurity.svg';
import compliance from './illustrations/privacy-policy.svg';
import { complianceMenu } from './menus';
import { CallToAction, Hero } from './sections';

const SERVICES = [
  {
    title: 'Compliance and CyberSecurity',
    picture: compliance,
    text: 'We work out which rules apply to your practice, test your safeguards against them, and write the policies that they require. Our client portal then tracks your HIPAA training, agreements, duties and incidents.',
    fit: 'you cannot find a current risk analysis, or an insurer or card processor has sent you a questionnaire.',
    links: complianceMenu.links.filter(({ to }) => to !== '/newsletters'),
  },
  {
    title: 'Cloud Solutions',
    picture: cloud,
    text: 'We move e-mail, files and backups to services that will sign a business associate agreement, and set them up so that only the right people get in.',
    fit: 'the office server is aging, you are opening a second location, or staff need to work from home.',
    links: [{ to: '/cloudsoftware', label: 'Cloud software' }],
  },
  {
    title: 'Application Development',
    picture: applications,
    text: 'We build forms, portals and links between your systems, with access control, encryption and an audit trail designed in from the start.',
    fit: 'staff type the same details into two systems, or a spreadsheet of patients has outgrown its purpose.',
    links: [{ to: '/cloudsoftware', label: 'Custom applications' }],
  },
];

export default function ServicesPage(): ReactElement {
  return (
    <>
      <Hero
        eyebrow="Services"
        headline="The rules and the technology, from one firm"
        lead="A policy helps only if your systems follow it. We work on both, so the two agree."
      />
      <div className="section page-width grid gap-6 lg:grid-cols-3">
        {SERVICES.map(({ title, picture, text, fit, links }) => (
          <section key={title} className="card flex flex-col overflow-clip">
            <img src={picture} alt="" width={560} height={420} className="h-52 w-full bg-night object-contain p-4" />
            <div className="flex flex-1 flex-col gap-3 p-6">
              <h2 className="title-2">{title}</h2>
              <p className="leading-relaxed text-muted">{text}</p>
              <p className="leading-relaxed text-muted">
                <strong className="font-semibold text-ink">Talk to us if</strong> {fit}
              </p>
              <ul className="mt-auto flex flex-wrap gap-x-5 border-t border-line pt-3">
                {links.map(({ to, label }) => (
                  <li key={label}>
                    <Link to={to} className="link inline-flex items-center gap-1 py-1.5">
                      {label} <ArrowRight className="text-xs" />
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          </section>
        ))}
      </div>
      <CallToAction />
    </>
  );
}

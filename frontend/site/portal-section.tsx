import {
  BookOpenCheck,
  CalendarCheck,
  ClipboardList,
  FileSignature,
  FolderCheck,
  FolderLock,
  GraduationCap,
  type LucideIcon,
  Siren,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { limits } from '../../shared/api/limits';
import type { Point } from './copy/types';
import { PointText, Section } from './sections';

/** Keep these statements true: update them when the product changes. */
const FEATURES: (Point & { icon: LucideIcon })[] = [
  {
    icon: ClipboardList,
    title: 'Risk analysis',
    text: 'Your answers are checked against your list of systems and vendors. You get a report and a plan.',
  },
  {
    icon: BookOpenCheck,
    title: 'Policy manual',
    text: 'Drafted from your own facts, for you to edit and approve. When a fact changes, you get a new draft.',
  },
  {
    icon: GraduationCap,
    title: 'Staff training',
    text: 'Staff take lessons in English or Spanish and sign their policies by link, with no account. You see who is behind.',
  },
  {
    icon: CalendarCheck,
    title: 'Recurring duties',
    text: 'Log reviews, restore tests and drills come with steps, due dates and a place for the proof.',
  },
  {
    icon: FileSignature,
    title: 'Vendor agreements',
    text: 'Vendors sign a business associate agreement by link. You see which are missing or about to end.',
  },
  {
    icon: Siren,
    title: 'Incidents',
    text: 'Work out whether it was a breach, whom to tell and by when, under HIPAA and Florida law. The letters are drafted for you to send.',
  },
  {
    icon: FolderCheck,
    title: 'Readiness',
    text: 'See what your records show on the things that investigators usually ask for, and gather them into one package.',
  },
  {
    icon: FolderLock,
    title: 'Documents',
    text: `Send us files and collect ours. Earlier versions stay, and a deleted file can be restored for ${limits.trashDays} days.`,
  },
];

export function PortalSection(): ReactElement {
  return (
    <Section
      id="portal"
      title="One place for the work, and the records that show it"
      lead="In our client portal you list your people, systems and vendors once. It then tells you what is due, and from whom."
    >
      <ul className="grid gap-x-10 gap-y-7 sm:grid-cols-2 sm:gap-y-10 lg:grid-cols-4">
        {FEATURES.map(({ icon: Icon, ...point }) => (
          <li key={point.title} className="flex gap-x-4 gap-y-3 sm:flex-col">
            <span className="grid size-11 shrink-0 place-items-center rounded-full bg-brand-soft/50 text-lg text-brand-deep">
              <Icon />
            </span>
            <PointText {...point} />
          </li>
        ))}
      </ul>
      <div className="card mt-12 flex flex-wrap items-center justify-between gap-x-12 gap-y-5 p-6 sm:px-8">
        <p className="max-w-2xl leading-relaxed text-muted">
          Each practice’s files have their own encrypted storage, and signing in takes a password and a code from your
          phone. The portal keeps the record of your work. It does not certify compliance or give legal advice.
        </p>
        <Link to="/createaccount" className="button button-large button-secondary">
          Open the client portal
        </Link>
      </div>
    </Section>
  );
}

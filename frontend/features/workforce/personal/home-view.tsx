import { useQuery } from '@tanstack/react-query';
import { ArrowRight, BookOpen, FileText, Flag, PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { lessons } from '../../../../shared/workforce/lessons';
import { CertificateRows } from './certificates';
import { useLanguage } from './language';
import { overviewQuery, type ViewProps } from './link';
import { ListCard, ListRow } from './list-row';
import { Heading, ViewLink } from './parts';
import { nextStep, policiesOf, type Step, stepsOf } from './steps';

const ICONS = { confidentiality: PenLine, lesson: BookOpen, policy: FileText };

function StepRow({ step, overview }: { step: Step } & Pick<ViewProps, 'overview'>): ReactElement {
  const { language, words, formatDay } = useLanguage();
  const { kind, slug, state, dueDate, doneOn, to } = step;
  const lesson = kind === 'lesson' ? lessons.find((each) => each.slug === slug) : undefined;
  const policies = policiesOf(overview);
  const isDone = state === 'done';
  const facts = [
    kind === 'policy' && words.policiesSigned(policies.filter((each) => each.state === 'done').length, policies.length),
    lesson && !isDone && (overview.startedLessons.includes(slug) ? words.started : words.minutes(lesson.minutes)),
    isDone && doneOn && words.doneOn(formatDay(doneOn)),
    state === 'due' && dueDate && words.due(formatDay(dueDate)),
  ];
  const title = lesson?.title[language] ?? (kind === 'policy' ? words.policies : words.agreement);
  return (
    <ListRow {...{ to, isDone, title }} icon={ICONS[kind]}>
      {facts.filter(Boolean).join(' · ')}
      {state === 'overdue' && dueDate && (
        <span className="block font-medium text-warn">{words.overdue(formatDay(dueDate))}</span>
      )}
    </ListRow>
  );
}

function Welcome({ overview }: Pick<ViewProps, 'overview'>): ReactElement {
  const { words, formatDay } = useLanguage();
  const { name, startsOn, startedLessons } = overview;
  const [steps, next] = [stepsOf(overview), nextStep(overview)];
  const done = steps.filter(({ state }) => state === 'done').length;
  const standing = next ? words.intro : words.allDone;
  return (
    <div className="rounded-2xl border border-brand-soft bg-brand-wash p-5 sm:p-7">
      <Heading>{words.hello(name)}</Heading>
      <p className="mt-2 text-muted">{startsOn ? words.notStarted(formatDay(startsOn)) : standing}</p>
      {steps.length > 0 && (
        <label className="mt-5 block text-sm font-semibold">
          {words.progress(done, steps.length)}
          <progress value={done} max={steps.length} className="mt-2 h-2.5" />
        </label>
      )}
      {next && (
        <ViewLink to={next.to} className="button button-primary button-large mt-5 w-full sm:w-auto sm:min-w-44">
          {done + startedLessons.length > 0 ? words.carryOn : words.start}
          <ArrowRight />
        </ViewLink>
      )}
    </div>
  );
}

export function HomeView({ secret, overview }: ViewProps): ReactElement {
  const { words } = useLanguage();
  // Reads the list again on each return to it.
  useQuery(overviewQuery(secret));
  const steps = stepsOf(overview);
  const groups = [
    { title: words.documents, steps: steps.filter(({ kind }) => kind !== 'lesson') },
    { title: words.lessons, steps: steps.filter(({ kind }) => kind === 'lesson') },
  ];
  return (
    <>
      <Welcome overview={overview} />
      <ListCard>
        <ListRow to={{ view: 'concern' }} icon={Flag} isDone={false} title={words.concern}>
          {words.concernTeaser}
        </ListRow>
      </ListCard>
      {steps.length > 0 &&
        groups.map((group) => (
          <ListCard key={group.title} title={group.title}>
            {group.steps.map((step) => (
              <StepRow key={step.slug} {...{ step, overview }} />
            ))}
          </ListCard>
        ))}
      {overview.certificates.length > 0 && (
        <ListCard title={words.certificates}>
          <CertificateRows {...{ secret, overview }} />
        </ListCard>
      )}
      <p className="px-4 pb-8 text-center text-sm text-muted">{words.notYou(overview.name)}</p>
    </>
  );
}

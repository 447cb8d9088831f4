import { countPeople, FINDINGS, incidentReference, isOpenAction } from '../../../shared/incidents/public';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import { isBlank } from '../../../shared/text/typed-text';
import { omitEmpty, type Optional } from '../../lib/typeset/builders';
import { answer, type Check, gap, namesText, type Rule, shown } from '../checks';
import { assessmentExhibit } from '../exhibits/breach';
import type { FoundExhibit } from '../exhibits/exhibit';
import { accountExhibit } from '../exhibits/incident';
import { investigationExhibits } from '../exhibits/investigation';
import { noticeExhibits } from '../exhibits/notices';
import type { Case } from '../cases';
import type { Records } from '../records';

/** Only this many incidents are described, to keep the answer small. All are checked. */
const MOST_DESCRIBED = 10;

interface Says {
  has: (sentence: string) => Check;
  lacks: (sentence: string, label: string) => Check;
}

function forEachCase(
  check: (found: Case, says: Says) => Optional<Check>[],
  exhibitsOf: (records: Records, found: Case) => FoundExhibit[],
): Rule {
  function checksOf(found: Case): Check[] {
    const [name, { id }] = [incidentReference(found.incident), found.incident];
    const has = (sentence: string): Check => shown(`${name}: ${sentence}`);
    const lacks = (sentence: string, label: string): Check =>
      gap(`${name}: ${sentence}`, { label, place: 'incidents', id });
    return omitEmpty(check(found, { has, lacks }));
  }
  return (records) => {
    if (records.cases.length === 0) {
      const step = { label: 'Log each incident, however small', place: 'incidents' } as const;
      return answer([gap('No incident is logged, so no record shows how the practice handles one.', step)], []);
    }
    const checked = records.cases.map((found) => ({ found, checks: checksOf(found) }));
    const hasGap = ({ checks }: { checks: Check[] }): number => Number(checks.some((each) => 'gap' in each));
    const described = checked.toSorted((a, b) => hasGap(b) - hasGap(a)).slice(0, MOST_DESCRIBED);
    const more = checked.length - described.length;
    const rest = more > 0 && described.some(({ checks }) => checks.some((each) => 'shown' in each));
    return answer(
      [
        ...described.flatMap(({ checks }) => checks),
        rest && shown(`The log has ${formatCount(more, 'more incident')}. Choose one to see its exhibits.`),
      ],
      described.map(({ found }) => exhibitsOf(records, found)),
    );
  };
}

export const answerEvent = forEachCase(
  ({ incident, breach: { facts } }, { has, lacks }) => {
    const people = countPeople(facts.residents);
    const isExposed = facts.exposure === 'yes';
    return [
      has(
        `discovered on ${formatCalendarDay(incident.discoveredOn)}${people > 0 ? `, with ${formatCount(people, 'person')} affected` : ''}.`,
      ),
      (isBlank(incident.description) || !incident.occurredOn) &&
        lacks('what happened, or on which day, is not recorded.', 'Describe what happened'),
      facts.exposure === 'unknown' &&
        lacks('whether patient information was involved is not recorded.', 'Say what information was involved'),
      isExposed &&
        facts.dataKinds.length === 0 &&
        lacks('the kinds of information are not recorded.', 'Say what information was involved'),
      isExposed && people === 0 && lacks('the number of people is not recorded.', 'Count the people affected'),
    ];
  },
  (records, found) => [accountExhibit(records, found)],
);

export const answerInvestigation = forEachCase(
  ({ incident: { mitigation, closedOn }, actions, breach }, { has, lacks }) => [
    isBlank(mitigation)
      ? lacks('what was done to limit the harm is not recorded.', 'Record what was done')
      : has('what was done to limit the harm is recorded.'),
    closedOn
      ? has(`closed on ${formatCalendarDay(closedOn)}, with its outcome.`)
      : lacks('it is still open.', 'Record the outcome and close it'),
    actions.some(({ doneOn }) => doneOn) && has('a corrective action is done.'),
    actions.some((each) => isOpenAction(each) && each.dueDate < breach.today) &&
      lacks('a corrective action is overdue.', 'Finish the corrective actions'),
  ],
  investigationExhibits,
);

export const answerBreachAssessment = forEachCase(
  ({ breach: { federal, entries } }, { has, lacks }) => {
    const { status, decision, hasLapsed } = federal;
    const finding = decision?.findings.federal;
    if (status !== 'presumed' && decision && finding)
      return [
        has(
          `“${FINDINGS[finding]}”, signed by ${decision.by.name || decision.by.username} on ${formatCalendarDay(decision.enteredOn)}.`,
        ),
      ];
    return [
      entries.length > 0 && has('the assessment has been begun.'),
      lacks(
        hasLapsed
          ? 'the facts have changed since the decision was signed.'
          : 'no decision is signed, so it is presumed a breach.',
        'Decide whether it is a breach',
      ),
    ];
  },
  (records, found) => omitEmpty([assessmentExhibit(records, found)]),
);

export const answerNotices = forEachCase(({ breach: { federal, deadlines, notices } }, { has, lacks }) => {
  // A vendor's notice to the practice is not the practice's to give.
  const own = deadlines.filter(({ duty }) => duty !== 'associate' && duty !== 'fl-associate');
  const open = own.filter(({ doneOn, onlyIf }) => !doneOn && !onlyIf);
  const late = own.filter(({ doneOn, dueOn }) => doneOn && dueOn && doneOn > dueOn);
  const unproved = notices.filter(
    ({ files, covers }) => files.length === 0 && covers.some(({ key }) => !key.startsWith('state-law')),
  );
  const titles = (duties: { title: string }[]): string => namesText(duties.map(({ title }) => `“${title}”`));
  return [
    federal.status === 'no-breach' && has('the signed decision is that HIPAA calls for no notice.'),
    notices.length > 0 && has(`${formatCount(notices.length, 'notice')} recorded.`),
    ...open.map((each) => lacks(`not recorded as done: ${titles([each])}.`, 'Give the notices, and record them')),
    own.some(({ doneOn, onlyIf }) => !doneOn && onlyIf) &&
      lacks('which other notices are due depends on a number that is not recorded.', 'Count the people affected'),
    unproved.length > 0 &&
      lacks(
        `no copy or proof is attached for ${titles(unproved.flatMap(({ covers }) => covers))}.`,
        'Add the proof to each notice',
      ),
    late.length > 0 && lacks(`done after its deadline: ${titles(late)}.`, 'See the late notices'),
  ];
}, noticeExhibits);

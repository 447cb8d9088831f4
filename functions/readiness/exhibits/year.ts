import { formatCount } from '../../../shared/text/format';
import type { Cell } from '../../lib/typeset/blocks';
import { bold, cell, muted, paragraph } from '../../lib/typeset/builders';
import type { Records } from '../records';
import { dayText, type FoundExhibit, listingThen, tableOr } from './exhibit';

export function yearExhibit(records: Records): FoundExhibit | undefined {
  const { duties, analyses, yearBefore, dayOf } = records;
  const policies = records.policies.filter(({ part, inForce }) => part === 'security' && inForce);
  const entries = duties.flatMap(({ periods }) => periods.flatMap(({ completion }) => completion?.enteredOn ?? []));
  if (entries.length === 0) return undefined;
  const dutyRow = ({ title, periods }: (typeof duties)[number]): Cell[] => {
    const skipped = periods.filter(({ doneOn }) => !doneOn).length;
    const days = periods.flatMap(({ doneOn }) => (doneOn ? dayText(doneOn) : []));
    return [
      cell(bold(title)),
      cell(days.join('; ') || muted('Not done'), skipped > 0 && bold(`Skipped ${formatCount(skipped, 'time')}`, 'bad')),
    ];
  };
  const analysed = analyses.onRecord.map(
    ({ day, isEarlier }) => `${dayText(day)}${isEarlier ? ' (made elsewhere)' : ''}`,
  );
  return listingThen(records, {
    id: 'year',
    title: 'Twelve months of security practice',
    about: `What is on record from ${dayText(yearBefore)} to this day. It does not map these practices to a framework, such as NIST’s or that of section 405(d), and is no finding that one was adopted.`,
    entered: [
      ...entries,
      ...policies.map(({ inForce }) => inForce && dayOf(inForce.approved.at)),
      analyses.last?.enteredOn,
    ],
    compose: () => [
      paragraph('heading', 'Recurring work'),
      tableOr(
        { Practice: 170, 'Done on': 330 },
        [[cell(bold('Risk analysis')), cell(analysed.join('; ') || muted('Not done'))], ...duties.map(dutyRow)],
        '',
      ),
      paragraph('heading', 'Security policies'),
      tableOr(
        { Policy: 280, 'In force without a break since': 130, 'Last reviewed': 90 },
        policies.map(({ title, inForceSince, reviewedOn }) => [
          cell(title),
          cell(dayText(inForceSince)),
          cell(dayText(reviewedOn)),
        ]),
        'None was in force.',
      ),
    ],
  });
}

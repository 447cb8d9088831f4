import { type Finding, isDone, isOpen, ownerOf } from '../../../shared/assessments/public';
import type { Step } from '../../../shared/readiness/schemas';
import { systemName } from '../../../shared/scope/public';
import { formatCalendarDay, isOverdue } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import { isBlank } from '../../../shared/text/typed-text';
import { answer, type Answer, type Check, emptyList, gap, gapFor, shown } from '../checks';
import { analysisExhibits, planExhibits } from '../exhibits/risks';
import { inventoryExhibits } from '../exhibits/systems';
import type { Records } from '../records';
import { LIST_SYSTEMS, systemsInUse } from './common';

export const START_ANALYSIS: Step = { label: 'Complete a risk analysis', place: 'assessments' };

export function answerRiskAnalysis(records: Records): Answer {
  const { last } = records.analyses;
  const exhibits = [analysisExhibits(records), inventoryExhibits(records)];
  if (!last) return answer([gap('No risk analysis is on record.', START_ANALYSIS)], exhibits);
  const { id, day, isEarlier, isShort, progress, reports, coveredIds } = last;
  const inUse = systemsInUse(records);
  const uncovered = inUse.filter((each) => coveredIds && !coveredIds.includes(each.id));
  const describeUncovered = (names: string): string =>
    isEarlier ? `Listed since, and not reviewed: ${names}.` : `Neither it nor a review of it covers ${names}.`;
  return answer(
    [
      shown(`The last risk analysis was ${isEarlier ? 'made elsewhere' : 'signed'} on ${formatCalendarDay(day)}.`),
      isShort && gap('It answers too few questions to be a whole risk analysis.', START_ANALYSIS),
      day < records.yearBefore &&
        gap('It is over a year old. HIPAA sets no interval; yearly is the custom.', {
          ...START_ANALYSIS,
          label: 'Renew the risk analysis',
        }),
      reports.length === 0 &&
        gap('Its report is not on file.', { label: 'Put the report on file', place: 'assessments', id }),
      progress < 100 && gap(`It answers only ${progress}% of its questions.`, START_ANALYSIS),
      inUse.length === 0
        ? emptyList(records.systems, 'list of systems in use', LIST_SYSTEMS)
        : shown(`The inventory lists ${formatCount(inUse.length, 'system')} in use.`),
      gapFor(uncovered.map(systemName), describeUncovered, {
        label: 'Review the new systems',
        place: 'assessments',
        id,
      }),
    ],
    exhibits,
  );
}

export function answerRiskPlan(records: Records): Answer {
  const { last } = records.analyses;
  if (!last) return answer([gap('Without a risk analysis there is no plan.', START_ANALYSIS)], []);
  const { id, findings, isEarlier, isShort } = last;
  if (findings.length === 0 && isEarlier)
    return answer(
      [
        gap('The risks of the last analysis are not on record.', {
          label: 'Enter its risks',
          place: 'assessments',
          id,
        }),
      ],
      [],
    );
  const countOf = (test: (finding: Finding) => boolean): number => findings.filter(test).length;
  function gapIn(test: (finding: Finding) => boolean, lack: string, label: string): Check | false {
    const amount = countOf(test);
    return amount > 0 && gap(`${formatCount(amount, 'risk is', 'risks are')} ${lack}.`, { label, place: 'plan', id });
  }
  const isPending = (each: Finding): boolean => isOpen(each) && !each.awaitsVerification;
  const isUnplanned = (each: Finding): boolean => isPending(each) && (isBlank(ownerOf(each)) || !each.dueDate);
  const [done, accepted] = [countOf(isDone), countOf(({ status }) => status === 'accepted')];
  const summary = `Of ${formatCount(findings.length, 'risk')}: ${done} done, ${accepted} accepted and ${countOf(isOpen)} open.`;
  return answer(
    [
      findings.length === 0 && shown('The last risk analysis found no risk that needs action.'),
      !findings.every(isUnplanned) && shown(summary),
      gapIn(isUnplanned, 'without an owner or a date', 'Give each risk an owner and a date'),
      gapIn((each) => isPending(each) && isOverdue(each.dueDate, records.day), 'overdue', 'Catch up on the plan'),
      gapIn(
        (each) => isDone(each) && !each.isFixed && each.proof.length === 0 && isBlank(each.statement),
        'marked done without proof or a statement',
        'Add the proof',
      ),
      gapIn(
        ({ awaitsVerification }) => awaitsVerification,
        'rated High and marked done, but not verified',
        'Have the fixes verified',
      ),
      isShort && gap('It rests on too few questions to cover all the practice’s risks.', START_ANALYSIS),
    ],
    [planExhibits(records, last)],
  );
}

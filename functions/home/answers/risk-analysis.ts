import type { Answer } from '../../../shared/home/routes';
import { formatCalendarDay, isOverdue } from '../../../shared/site/calendar';
import { site } from '../../../shared/site/site-config';
import { formatCount } from '../../../shared/text/format';
import type { RiskAnalysisState } from '../../assessments/public';

type Analysis = NonNullable<RiskAnalysisState['latest']>;

/** Why an analysis is not the whole answer. */
function gapsOf(analysis: Analysis, systems: { id: string }[], today: string): string[] {
  const { isEarlier, hasReport, nextDue, progress, isShort, covers } = analysis;
  const added = systems.filter((each) => !covers(each));
  const lack = isEarlier ? 'No review shows that it covers' : 'It does not cover';
  return [
    isShort && 'It answers too few questions to be a whole risk analysis.',
    !hasReport && 'Its report is not on record.',
    // Never "overdue": a yearly analysis is the custom, and the rule sets no interval.
    isOverdue(nextDue, today) && 'It is over a year old.',
    !isEarlier && progress < 100 && 'Some of its questions were left unanswered.',
    systems.length === 0 && 'No systems are listed to check it against.',
    added.length > 0 && `${lack} ${formatCount(added.length, 'system')} listed since.`,
  ].filter((gap) => gap !== false);
}

export function answerRiskAnalysis(
  { latest, underWay }: RiskAnalysisState,
  systems: { id: string }[],
  today: string,
): Answer {
  const open = (label: string, assessmentId: string): Answer['link'] => ({ label, place: 'assessments', assessmentId });
  const ask = { link: { label: 'Ask for an assessment', place: 'contact' }, isStep: true } as const;
  const follow = underWay && { link: open('Open the one under way', underWay.id) };
  if (!latest)
    return follow
      ? { status: 'not-on-record', detail: `One is under way. It counts once ${site.name} has signed it.`, ...follow }
      : { status: 'not-on-record', detail: 'None has been signed here, and no earlier one has been recorded.', ...ask };

  const made = `${latest.isEarlier ? 'Made elsewhere' : 'Signed'} on ${formatCalendarDay(latest.day)}.`;
  const gaps = gapsOf(latest, systems, today);
  const link = open('See the analysis', latest.id);
  if (gaps.length === 0) {
    const coverage = latest.isEarlier
      ? 'Every system was listed by then or reviewed since. The portal cannot tell which systems its report covers.'
      : 'Every system listed today was in its scope.';
    return { status: 'on-record', detail: `${made} ${coverage}`, link };
  }
  const detail = [made, ...gaps].join(' ');
  if (follow) return { status: 'partly', detail: `${detail} A new one is under way.`, ...follow };
  return { status: 'partly', detail, ...(latest.isShort || isOverdue(latest.nextDue, today) ? ask : { link }) };
}

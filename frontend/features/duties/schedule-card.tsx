import { CalendarDays, CirclePause, UserRoundPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Duty } from '../../../shared/duties/schemas';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { Button } from '../../components/button';
import { Card, CardBody, Detail } from '../../components/layout';
import { Notice } from '../../components/notice';
import { useAddressAt } from '../practices/public';
import { GiveDialog, ScheduleDialog, StopDialog } from './schedule-dialogs';
import { useDutyRights } from './use-practice';
import { intervalText, scheduleText } from './words';

const DIALOGS = { schedule: ScheduleDialog, stop: StopDialog, give: GiveDialog };

const RECORDED_IN = {
  policies: 'The date follows the policy in your manual that has gone longest without a review.',
  assessments: 'The date is a year after your last risk analysis.',
};

function linkedText({ recordedIn, lastDoneOn }: Duty): string | undefined {
  if (!recordedIn) return undefined;
  if (!lastDoneOn) return 'None is on record yet, so the date is only a target.';
  return `Last done ${formatCalendarDay(lastDoneOn)}. ${RECORDED_IN[recordedIn]}`;
}

export function ScheduleCard({ duty }: { duty: Duty }): ReactElement {
  const { clientGroup, guide, interval, schedules, recordedIn } = duty;
  const { canPlan, canGive } = useDutyRights(clientGroup);
  const addressAt = useAddressAt(clientGroup);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Dialog = open && DIALOGS[open];
  const promised = guide?.policyInterval;
  return (
    <Card title="Schedule" className="min-w-0">
      <CardBody className="space-y-4 text-sm wrap-anywhere">
        {promised && promised !== interval && (
          <Notice tone="warn" title={`Your policy says: ${intervalText({ interval: promised }).toLowerCase()}.`}>
            Change the schedule or the policy, so that the two agree.
          </Notice>
        )}
        <dl className="space-y-3">
          <Detail name="How often">{linkedText(duty) ?? schedules.map(scheduleText).reverse().join('\n')}</Detail>
          <Detail name="What the law says">
            {guide && `${guide.law} It does not say how often. (45 CFR ${guide.citations.join(', ')})`}
          </Detail>
          <Detail name="Your policy">
            {guide?.policy && (
              <Link className="link" to={addressAt(`/policies/${guide.policy.slug}`)}>
                {guide.policy.title}
              </Link>
            )}
          </Detail>
        </dl>
        {canPlan && !recordedIn && (
          <div className="-mx-2.5 flex flex-col items-start border-t border-line pt-2">
            {canGive && (
              <Button variant="quiet" icon={UserRoundPlus} onClick={() => setOpen('give')}>
                {duty.assignee ? 'Give to someone else' : 'Give to a person'}
              </Button>
            )}
            <Button variant="quiet" icon={CalendarDays} onClick={() => setOpen('schedule')}>
              {interval ? 'Change the schedule' : 'Start again'}
            </Button>
            {interval && (
              <Button variant="quiet" icon={CirclePause} onClick={() => setOpen('stop')}>
                Stop this duty
              </Button>
            )}
          </div>
        )}
      </CardBody>
      {Dialog && <Dialog duty={duty} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}

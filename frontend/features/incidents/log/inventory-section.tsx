import { Building2, Laptop, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { incidentDay } from '../../../../shared/incidents/register';
import type { RecordedEntry } from '../../../../shared/incidents/schemas';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { Card } from '../../../components/layout';
import { Loaded } from '../../../components/states';
import { useRecordedInventory } from '../queries';
import type { SectionProps } from '../section';
import { type Fact, FactBadges, systemFacts, vendorFacts } from './recorded-facts';

interface EntryRowProps<Entry> {
  entry: RecordedEntry<Entry>;
  day: string;
  icon: LucideIcon;
  factsOf: (version: Entry, day: string) => Fact[];
}

/** Remarks on an inventory entry: that it had no record on the incident's day, or has changed. */
function remarksOn<Entry>({
  entry: { isBeforeHistory, dayBefore, onTheDay, now },
  day,
  factsOf,
}: EntryRowProps<Entry>): string[] {
  const textsOf = (version: Entry | null): string[] => (version ? factsOf(version, day).map(({ text }) => text) : []);
  const otherIn = (version: Entry | null): string =>
    textsOf(version)
      .filter((text) => !textsOf(onTheDay).includes(text))
      .join(' · ');
  const absence = isBeforeHistory
    ? 'Its history begins after that day, so nothing is known of it then.'
    : 'It was not listed at the end of that day.';
  const remarks = [
    !onTheDay && absence,
    onTheDay && !dayBefore && 'There is no record of it before that day, so it may have been entered after the event.',
    otherIn(dayBefore) && `Changed on that day. The day before, it said: ${otherIn(dayBefore)}.`,
    otherIn(now) && `Entered since: ${otherIn(now)}.`,
  ];
  return remarks.flatMap((remark) => remark || []);
}

function EntryRow<Entry>(props: EntryRowProps<Entry>): ReactElement {
  const { entry, day, icon: Icon, factsOf } = props;
  return (
    <li className="flex gap-3 border-t border-line px-4 py-3.5 sm:px-6">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-brand-wash text-brand">
        <Icon />
      </span>
      <div className="min-w-0 space-y-1 wrap-anywhere">
        <bdi className="block font-semibold">{entry.name}</bdi>
        {entry.onTheDay && (
          <p className="flex flex-wrap gap-1.5">
            <FactBadges facts={factsOf(entry.onTheDay, day)} />
          </p>
        )}
        {remarksOn(props).map((remark) => (
          <p key={remark} className="text-sm text-muted">
            {remark}
          </p>
        ))}
      </div>
    </li>
  );
}

function RecordedInventory({ practiceId, incident }: SectionProps): ReactElement {
  const query = useRecordedInventory(practiceId, incident);
  return (
    <Card
      title={`The inventory on ${formatCalendarDay(incidentDay(incident))}`}
      description="What your records said that day. Later changes are shown apart."
    >
      <Loaded query={query} failure="The inventory of that day could not be loaded.">
        {({ day, systems, vendors }) => (
          <ul>
            {systems.map((entry) => (
              <EntryRow key={entry.id} {...{ entry, day }} icon={Laptop} factsOf={systemFacts} />
            ))}
            {vendors.map((entry) => (
              <EntryRow key={entry.id} {...{ entry, day }} icon={Building2} factsOf={vendorFacts} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

export function InventorySection(props: SectionProps): ReactNode {
  const { systemIds, vendorIds } = props.incident;
  return systemIds.length + vendorIds.length > 0 && <RecordedInventory {...props} />;
}

import pMap from 'p-map';
import type { Breach, Copy, CorrectiveAction, Incident } from '../../shared/incidents/public';
import { copiesAtSending, readActionsAsOf, readBreachesAsOf, readNotes, readPapers } from '../incidents/public';
import type { Cutoff } from '../lib/cutoff';
import { type Entered, type ListAsOf, presentEntries } from '../lib/registers/list-as-of';
import type { Table } from '../lib/store/table';

/** An incident with all that followed from it, up to `breach.today`. */
export interface Case {
  incident: Entered<Incident>;
  breach: Breach;
  notes: Awaited<ReturnType<typeof readNotes>>;
  actions: Entered<CorrectiveAction>[];
  /** The letters and notices as they were worded when they went out. */
  copies: Copy[];
}

interface Question {
  cutoff: Cutoff;
  today: string;
  yearBefore: string;
  log: ListAsOf<Incident>;
  asked: Incident | undefined;
}

/** Those of the last twelve months and those still open, or else the last one. */
function recentIncidents({ log: { entries }, yearBefore }: Question): Entered<Incident>[] {
  const recent = entries.filter(({ discoveredOn, closedOn }) => !closedOn || discoveredOn >= yearBefore);
  return recent.length > 0 ? recent : entries.slice(0, 1);
}

/** The incident that was asked about, up to today. Without one, the recent incidents as they stood at the cutoff. */
export async function readCases(table: Table, practiceId: string, question: Question): Promise<Case[]> {
  const { cutoff, today, log, asked } = question;
  const incidents = asked ? presentEntries(log).filter(({ id }) => id === asked.id) : recentIncidents(question);
  if (incidents.length === 0) return [];
  const [breaches, actions, notes, papers] = await Promise.all([
    readBreachesAsOf(table, practiceId, incidents, asked ? today : cutoff.day),
    readActionsAsOf(table, practiceId, cutoff).then((list) => (asked ? presentEntries(list) : list.entries)),
    pMap(incidents, ({ id }) => readNotes(table, practiceId, id), { concurrency: 8 }),
    pMap(incidents, ({ id }) => readPapers({ table, practiceId, incidentId: id }), { concurrency: 8 }),
  ]);
  return incidents.flatMap((incident, index) => {
    const breach = breaches[index];
    const known = (notes[index] ?? []).filter(({ entered }) => asked ?? cutoff.isByThen(entered.at));
    const own = actions.filter(({ incidentIds }) => incidentIds.includes(incident.id));
    if (!breach) return [];
    return {
      incident,
      breach,
      notes: known,
      actions: own,
      copies: copiesAtSending(breach, papers[index]?.copies ?? []),
    };
  });
}

import type { ReactNode } from 'react';
import type { Stamp } from '../../../../shared/access/stamp';
import { keysOf } from '../../../../shared/api/keys-of';
import type { Breach, BreachEntry } from '../../../../shared/incidents/breach/schemas';
import { FINDINGS, LAWS, METHODS } from '../../../../shared/incidents/breach/words';

export interface Moment {
  id: string;
  day: string;
  content: ReactNode;
  entered?: Stamp | undefined;
}

function momentOf({ id, by }: BreachEntry, day: string, title: string, lines: string[]): Moment {
  const content = (
    <>
      <p className="font-semibold">{title}</p>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
  return { id: `breach/${id}`, day, entered: by, content };
}

/** The signed decisions, and each notice on the day when it went out. The assessment lists the answers itself. */
export function breachMoments({ entries, notices }: Breach): Moment[] {
  return entries.flatMap((entry) => {
    if (entry.kind === 'decision') {
      const lines = keysOf(LAWS).flatMap((law) => {
        const finding = entry.findings[law];
        return finding ? `${LAWS[law]}: ${FINDINGS[finding]}.` : [];
      });
      return momentOf(entry, entry.enteredOn, 'Decision signed', lines);
    }
    if (entry.kind === 'undone') return momentOf(entry, entry.enteredOn, 'Record of a notice undone', [entry.reason]);
    if (entry.kind !== 'notice') return [];
    const isUndone = !notices.some(({ id }) => id === entry.id);
    const title = isUndone ? 'Recorded by mistake' : `Done: ${METHODS[entry.method]}`;
    return momentOf(
      entry,
      entry.sentOn,
      title,
      entry.covers.map((duty) => duty.title),
    );
  });
}

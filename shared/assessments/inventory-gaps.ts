import { keysOf } from '../api/keys-of';
import { RECORDED_SAFEGUARDS, safeguardStates, type Scope, systemName } from '../scope/public';
import { entryIdsOf } from './basis';
import type { Finding } from './findings';
import { namesText } from './names';
import type { NamedEntry } from './plan-routes';

type Safeguard = keyof typeof RECORDED_SAFEGUARDS;
type Words = (typeof RECORDED_SAFEGUARDS)[Safeguard];

const SENTENCES = {
  no: (names: string, { no }: Words) => `The inventory lists ${names} as ${no}.`,
  unknown: (names: string, { label }: Words) => `The inventory does not record ${label.toLowerCase()} for ${names}.`,
  unwiped: (names: string) => `The inventory now lists ${names} as retired, but not as wiped.`,
  yes: (names: string, { yes }: Words) => `The inventory now lists ${names} as ${yes}.`,
  retired: (names: string) => `The inventory now lists ${names} as retired.`,
  exempt: (names: string) => `The inventory now shows that this does not apply to ${names}.`,
  gone: (names: string) => `The inventory no longer lists ${names}.`,
};
type EntryState = keyof typeof SENTENCES;
const OPEN: EntryState[] = ['no', 'unknown', 'unwiped'];

/** What today's inventory says about a group of a finding's systems or vendors that are in the same state. */
export interface GapNote {
  text: string;
  isClosed: boolean;
}

export function entriesOf({ systems, locations, vendors }: Scope): NamedEntry[] {
  return [
    ...systems.map((system) => ({ id: system.id, name: systemName(system) })),
    ...[...locations, ...vendors].map(({ id, name }) => ({ id, name })),
  ];
}

/** The safeguard that a finding's entries lacked when it was worked out, if the inventory records it. */
function lackOf({ risk, reading }: Finding): { safeguard: Safeguard; ids: string[] } | undefined {
  if (risk?.recorded?.isInPlace === false) return { safeguard: risk.recorded.safeguard, ids: entryIdsOf(risk) };
  return reading?.safeguard && { safeguard: reading.safeguard, ids: entryIdsOf(reading) };
}

/** Compares findings with today's inventory. `assessed` is the inventory that they came from. */
export function gapReader(assessed: Scope, today: Scope, day: string): (finding: Finding) => GapNote[] {
  const listed = new Set(entriesOf(today).map(({ id }) => id));
  const wiping = safeguardStates('wiped', today, day);
  const entries = new Map([...entriesOf(assessed), ...entriesOf(today)].map((entry) => [entry.id, entry]));
  function whereabouts(id: string): EntryState {
    if (wiping.has(id)) return wiping.get(id) === 'yes' ? 'retired' : 'unwiped';
    return listed.has(id) ? 'exempt' : 'gone';
  }
  return (finding) => {
    const lack = lackOf(finding);
    if (!lack) return [];
    const states = safeguardStates(lack.safeguard, today, day);
    const stateOf = (id: string): EntryState => states.get(id) ?? whereabouts(id);
    return keysOf(SENTENCES).flatMap((state) => {
      const alike = lack.ids.filter((id) => stateOf(id) === state).flatMap((id) => entries.get(id) ?? []);
      const text = SENTENCES[state](namesText(alike, 12), RECORDED_SAFEGUARDS[lack.safeguard]);
      return alike.length > 0 ? [{ text, isClosed: !OPEN.includes(state) }] : [];
    });
  };
}

export function isGapClosed(notes: GapNote[]): boolean {
  return notes.length > 0 && notes.every(({ isClosed }) => isClosed);
}

export function gapText(notes: GapNote[]): string {
  return notes.map(({ text }) => text).join(' ');
}

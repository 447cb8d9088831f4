import { clashingFields, mergeList } from '../../../shared/api/field-merge';
import { type FactName, formatFact } from '../../../shared/incidents/breach/describe-facts';
import type { BreachFacts } from '../../../shared/incidents/breach/facts';
import { findFactProblems } from '../../../shared/incidents/breach/fact-problems';
import type { FactsChange } from '../../../shared/incidents/breach/routes';
import type { Breach } from '../../../shared/incidents/breach/schemas';
import type { DataKind } from '../../../shared/incidents/breach/words';
import { invalidField, requireNoClash } from '../../lib/errors';
import type { Table } from '../../lib/store/table';
import { addEntry, type BreachCall } from './store';

/** Each fact as text, which compares equal where objects would not. */
function asTexts(facts: Partial<BreachFacts>): Partial<Record<FactName, string>> {
  const given = Object.entries(facts) as [FactName, BreachFacts[FactName]][];
  return Object.fromEntries(given.map(([name, value]) => [name, formatFact(name, value)]));
}

/** What a request changes in the present facts. Throws if someone else has changed the same fact. */
function changesTo(facts: BreachFacts, { base = {}, ...sent }: FactsChange): Partial<BreachFacts> {
  const { dataKinds: kindsSeen, ...seen } = base;
  const [current, mine] = [asTexts(facts), asTexts(sent)];
  requireNoClash(clashingFields(current, { changes: mine, base: asTexts(seen) }), 'assessment');
  const wanted =
    sent.dataKinds && kindsSeen
      ? { ...sent, dataKinds: mergeList<DataKind>(facts.dataKinds, kindsSeen, sent.dataKinds).sort() }
      : sent;
  const texts = asTexts(wanted);
  return Object.fromEntries(
    Object.entries(wanted).filter(([name]) => texts[name as FactName] !== current[name as FactName]),
  );
}

export function changeFacts(table: Table, call: BreachCall, change: FactsChange): Promise<Breach> {
  return addEntry(table, call, {
    check: ({ facts, today }, { discoveredOn }) => {
      const changes = changesTo(facts, change);
      // Only new problems block a save. A corrected day of discovery can have left an old one.
      const old = findFactProblems(facts, { discoveredOn, today }).map(({ field }) => field);
      const problem = findFactProblems({ ...facts, ...changes }, { discoveredOn, today }).find(
        ({ field }) => !old.includes(field),
      );
      if (problem) throw invalidField(problem.field, problem.message);
      return Object.keys(changes).length > 0;
    },
    make: (entered, { facts }) => ({ ...entered, kind: 'facts', changes: changesTo(facts, change) }),
  });
}

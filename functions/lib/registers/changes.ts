import type { Stamp } from '../../../shared/access/stamp';
import type { Register, Values } from '../../../shared/api/registers/definition';
import type { RecordChange } from '../../../shared/api/registers/history';
import { changedFields, fieldsOf, fullNameOf, pickValues } from '../../../shared/api/registers/values';
import { compareText } from '../../../shared/text/format';
import { readArchive, type VersionsOf } from './archive';
import type { RecordItem } from './items';
import { readRecords, readSomeRecords, type RecordSet } from './record-set';
import { referencesOf } from './references';
import type { ListRef } from './store';

/** A change, with the record that it was made to and its name at the time. */
export type ListChange = RecordChange & { recordId: string; name: string };

type Step = Pick<RecordChange, 'action' | 'by' | 'isImported'> & { values: Values };

function actionOf(version: RecordItem, before: RecordItem | undefined): RecordChange['action'] {
  if (!version.saved) return 'found';
  if (version.isDeleted) return 'deleted';
  if (!before) return 'added';
  return before.isDeleted ? 'restored' : 'changed';
}

/** The names that a version's references had while it was the present one, in order. */
function namesTaken(
  records: RecordSet,
  versionsOf: VersionsOf,
  version: RecordItem,
  until: Stamp | undefined,
): { field: string; name: string; by: Stamp }[] {
  const names = (version.links ?? []).flatMap((link) => {
    const target = records.targetOf(version, link);
    return (target ? versionsOf(target) : [])
      .filter((each) => each.version > link.version)
      .flatMap((each) => (each.saved ? { field: link.field, name: records.nameOf(each), by: each.saved } : []));
  });
  return names.filter(({ by }) => !until || by.at <= until.at).sort((a, b) => compareText(a.by.at, b.by.at));
}

function stepsOf(register: Register, records: RecordSet, versionsOf: VersionsOf, item: RecordItem): Step[] {
  const steps: Step[] = [];
  const versions = versionsOf(item);
  for (const [index, version] of versions.entries()) {
    let values = pickValues(register, version);
    steps.push({
      action: actionOf(version, versions[index - 1]),
      by: version.saved,
      isImported: version.isImported,
      values,
    });
    for (const { field, name, by } of namesTaken(records, versionsOf, version, versions[index + 1]?.saved)) {
      if (values[field] === name) continue;
      values = { ...values, [field]: name };
      steps.push({ action: 'followed', by, values });
    }
  }
  return steps;
}

function toChanges(register: Register, recordId: string, steps: Step[]): ListChange[] {
  return steps.map(({ values, ...step }, index) => {
    const before = ['changed', 'followed'].includes(step.action) ? steps[index - 1]?.values : undefined;
    const changed = changedFields(register, before ?? pickValues(register), values);
    const shown = fieldsOf(register).filter(
      ([name, { emptyLabel }]) => changed.includes(name) || (!before && emptyLabel),
    );
    const fields = shown.map(([field]) => ({
      field,
      from: before?.[field],
      to: values[field] ?? null,
    }));
    const number = index + 1;
    return { ...step, id: `${recordId}-${number}`, number, fields, recordId, name: fullNameOf(register, values) };
  });
}

/** The changes to one record, or without `id` to every record of a list and its trash. Each record's are oldest first. */
export async function readChanges(ref: ListRef, id?: string): Promise<ListChange[]> {
  const { register } = ref;
  const standsAlone = id !== undefined && referencesOf(register).length === 0;
  const records = await (standsAlone ? readSomeRecords(ref, register, [id]) : readRecords(ref));
  const items = records.all.filter((item) => item.list === register.name && (id === undefined || item.id === id));
  if (items.length === 0) return [];
  const own = id === undefined ? register.name : `${register.name}#${id}`;
  const versionsOf = await readArchive(ref, [own, ...referencesOf(register).map(({ to }) => to)]);
  return items.flatMap((item) => toChanges(register, item.id, stepsOf(register, records, versionsOf, item)));
}

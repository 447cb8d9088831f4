import type { ReactElement } from 'react';
import type { Values } from '../../../shared/api/registers/definition';
import { applies, asText, fieldsOf, formatValue, nameOf } from '../../../shared/api/registers/values';
import { officeDay } from '../../../shared/site/calendar';
import { Badge } from '../notice';
import { enteredText } from './entered-text';
import type { EditedList } from './register-view';

/** A record's values for its summary, without name and notes. The register's `concerns` report a No. */
function factsOf({ register, related, timeZone }: EditedList, record: Values): string[] {
  const facts = fieldsOf(register).flatMap(([name, field]) => {
    if (name === register.identity[0] || field.kind === 'notes' || !applies(field, record)) return [];
    if (field.kind === 'yesNo') return { yes: field.label, no: field.summaryOfNo }[asText(record[name])] ?? [];
    const text = formatValue(field, record[name], related);
    return text ? `${field.summaryLabel ?? ''} ${text}`.trim() : [];
  });
  return [...facts, enteredText(register, record, timeZone)].filter(Boolean);
}

function notesOf({ register }: EditedList, record: Values): string {
  const notes = fieldsOf(register).filter(([name, { kind }]) => kind === 'notes' && record[name]);
  return notes.map(([name]) => asText(record[name])).join('\n');
}

/** All the text of a record's summary, for searching. */
export function summaryText(list: EditedList, record: Values, day: string): string {
  const concerns = (list.register.concerns?.(record, day) ?? []).map(({ label }) => label);
  return [nameOf(list.register, record), ...concerns, ...factsOf(list, record), notesOf(list, record)].join('\n');
}

interface RecordSummaryProps {
  list: EditedList;
  record: Values;
  /** For a record that is no longer listed, and so needs no attention. */
  hidesConcerns?: boolean;
}

export function RecordSummary({ list, record, hidesConcerns }: RecordSummaryProps): ReactElement {
  const [facts, notes] = [factsOf(list, record), notesOf(list, record)];
  const concerns = hidesConcerns ? [] : (list.register.concerns?.(record, officeDay()) ?? []);
  return (
    <div className="min-w-0 flex-1 space-y-0.5 text-sm wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <bdi className="font-semibold">{nameOf(list.register, record)}</bdi>
        {concerns.map(({ label, tone }) => (
          <Badge key={label} tone={tone}>
            {label}
          </Badge>
        ))}
      </div>
      {facts.length > 0 && <p className="text-muted">{facts.join(' · ')}</p>}
      {notes && <p className="line-clamp-2 whitespace-pre-line text-muted">{notes}</p>}
    </div>
  );
}

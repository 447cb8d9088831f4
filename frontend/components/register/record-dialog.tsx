import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import type { RegisterRecord, Value, Values } from '../../../shared/api/registers/definition';
import { contentSchema } from '../../../shared/api/registers/schemas';
import {
  completeChange,
  nounWithArticle,
  changedFields,
  fieldsOf,
  findFutureDays,
  pickValues,
  problemsOf,
} from '../../../shared/api/registers/values';
import { dayIn } from '../../../shared/site/calendar';
import { messageOf } from '../../lib/format';
import { RequestError } from '../../lib/request';
import { useUnsavedWork } from '../../session/use-unsaved-work';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { Form } from '../form';
import { Notice } from '../notice';
import { showToast } from '../toast';
import { useAction } from '../use-action';
import { useDiscardGuard } from '../use-discard-guard';
import { RecordFields } from './record-fields';
import { RecordSummary } from './record-summary';
import type { EditedList, RecordLists } from './register-view';
import { recordAdder } from './record-adder';
import { saveEdit } from './save-edit';
import { useAllRelated } from './use-all-related';

interface RecordDialogProps {
  list: EditedList;
  records: RegisterRecord[];
  /** Undefined for a new record. */
  record: RegisterRecord | undefined;
  /** Replaces the default title, "Add a…" or "Edit…". */
  title?: string;
  /** Changes that the form opens with. */
  entered?: Values;
  reload: () => Promise<RecordLists>;
  onSaved?: (record: RegisterRecord) => void;
  onClose: () => void;
}

function inputNamed(form: HTMLFormElement | null, name: string): HTMLInputElement | undefined {
  return form?.querySelector<HTMLInputElement>(`[name=${name}]`) ?? undefined;
}

function reveal(input: HTMLInputElement | undefined): void {
  input?.closest('details')?.setAttribute('open', '');
  input?.focus();
}

function findErrors(
  { register, timeZone }: EditedList,
  draft: Values,
  before: Values | undefined,
  form: HTMLFormElement | null,
): [field: string, message: string][] {
  const issues = contentSchema(register).safeParse(draft).error?.issues ?? [];
  // The browser reports a half-typed date or number as an empty value.
  const unfinished = fieldsOf(register).filter(
    ([name, { kind }]) => (kind === 'day' || kind === 'number') && inputNamed(form, name)?.validity.badInput,
  );
  const today = dayIn(timeZone);
  const problems = [
    ...problemsOf(register, completeChange(register, today, draft, before)),
    ...findFutureDays(register, today, draft, before),
  ];
  return [
    ...problems.map(({ field, message }): [string, string] => [field, message]),
    ...issues.map(({ path, message }): [string, string] => [String(path[0]), message]),
    ...unfinished.map(([name, { kind }]): [string, string] => [
      name,
      `Finish this ${kind === 'day' ? 'date' : 'number'}, or clear it.`,
    ]),
  ];
}

export function RecordDialog(props: RecordDialogProps): ReactElement {
  const { list, records, record, title, entered, reload, onSaved, onClose } = props;
  const { register } = list;
  useAllRelated(list);
  const [opened, setOpened] = useState(record);
  const original = pickValues(register, opened ?? list.preset);
  const [draft, setDraft] = useState({ ...original, ...entered });
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});
  const [isUploading, setUploading] = useState(false);
  const [add] = useState(() => recordAdder(list, reload));
  const { setDirty, guarded, dialog } = useDiscardGuard();
  const form = useRef<HTMLFormElement>(null);
  const touched = useRef(new Set<string>());
  const formId = useId();
  useEffect(() => form.current?.querySelector<HTMLElement>('input, textarea')?.focus(), []);

  const save = useAction({
    mutationFn: (replaced: RegisterRecord | undefined) =>
      replaced ? saveEdit({ list, original, draft, reload }, replaced) : add(draft),
  });
  const isDirty = isUploading || changedFields(register, { ...original, ...entered }, draft).length > 0;
  // Sign-out never saves a record: one can count a class as trained, or end someone's access.
  useUnsavedWork(isDirty, undefined, setDirty);

  function withGuesses(values: Values): Values {
    const guesses = Object.entries((!opened && list.guess?.(values)) || {});
    return { ...values, ...Object.fromEntries(guesses.filter(([field]) => !touched.current.has(field))) };
  }

  function change(field: string, value: Value): void {
    touched.current.add(field);
    // An upload can end after more has been typed.
    setDraft((latest) => withGuesses({ ...latest, [field]: value }));
    setErrors((latest) => ({ ...latest, [field]: undefined }));
  }

  function submit(replaced: RegisterRecord | undefined): void {
    if (isUploading) return;
    const found = findErrors(list, draft, replaced, form.current);
    setErrors(Object.fromEntries(found));
    if (found[0]) return reveal(inputNamed(form.current, found[0][0]));
    save.mutate(replaced, {
      onSuccess: (saved) => {
        showToast(`The ${register.noun} is saved.`);
        onClose();
        onSaved?.(saved);
      },
    });
  }

  function loadTheirs(theirs: RegisterRecord): void {
    setOpened(theirs);
    setDraft(pickValues(register, theirs));
    save.reset();
  }

  const code = save.error instanceof RequestError ? save.error.body.code : undefined;
  const theirs = code === 'edited_meanwhile' ? records.find(({ id }) => id === opened?.id) : undefined;
  const close = (): void => {
    // A save in flight cannot be discarded.
    if (!save.isPending) guarded(onClose);
  };
  const actions = (
    <>
      {list.formNote && !save.error && <div className="w-full empty:hidden">{list.formNote(draft, opened)}</div>}
      {save.error && (
        <Notice tone="bad" title={messageOf(save.error)} className="max-h-[40dvh] w-full overflow-y-auto">
          {theirs && <RecordSummary list={list} record={theirs} />}
        </Notice>
      )}
      <Button disabled={save.isPending} onClick={close}>
        Cancel
      </Button>
      {theirs && <Button onClick={() => loadTheirs(theirs)}>Load their version</Button>}
      {theirs && (
        <Button variant="caution" onClick={() => submit(theirs)}>
          Replace it with mine
        </Button>
      )}
      {code === 'entry_not_found' && <Button onClick={() => submit(undefined)}>Add it again</Button>}
      {!theirs && (
        <Button type="submit" form={formId} variant="primary" busy={save.isPending} disabled={isUploading}>
          Save
        </Button>
      )}
    </>
  );
  return (
    <>
      <Dialog
        title={title ?? (record ? `Edit ${register.noun}` : `Add ${nounWithArticle(register)}`)}
        size={list.groups && 'medium'}
        onClose={close}
        actions={actions}
      >
        <Form ref={form} id={formId} noValidate onSubmit={() => submit(opened)}>
          <fieldset disabled={save.isPending} className="min-w-0 space-y-6 px-4 pb-5 sm:px-6">
            <RecordFields
              {...{ list, records, original, draft, errors }}
              onChange={change}
              onUploading={setUploading}
            />
          </fieldset>
        </Form>
      </Dialog>
      {dialog}
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { ListChecks, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { limits } from '../../shared/limits';
import type { Checklist } from '../../shared/requests';
import { Button, IconButton } from '../components/button';
import { TextField } from '../components/field';
import { FormDialog } from '../components/form-dialog';
import { Card } from '../components/layout';
import { Empty, Loaded } from '../components/states';
import { count } from '../lib/format';
import { queryClient } from '../portal/query-client';
import { api } from '../session/api';
import { DocumentListField, filledIn, NO_DOCUMENT } from './document-list-field';
import { checklistsQuery } from './queries';

function reload(): void {
  void queryClient.invalidateQueries(checklistsQuery);
}

function ChecklistDialog({ checklist, onClose }: { checklist?: Checklist; onClose: () => void }): ReactElement {
  const [first] = useState({ name: checklist?.name ?? '', documents: checklist?.documents ?? [NO_DOCUMENT] });
  const [edited, setEdited] = useState(first);
  const save = (idempotencyKey: string): Promise<unknown> => {
    const body = { name: edited.name, documents: filledIn(edited.documents), baseVersion: checklist?.version };
    const saving = checklist
      ? api('PUT /api/checklists/{id}', { params: checklist, body })
      : api('POST /api/checklists', { body, idempotencyKey });
    return saving.finally(reload);
  };
  return (
    <FormDialog
      title={checklist ? 'Edit checklist' : 'New checklist'}
      size="medium"
      submitLabel="Save checklist"
      failure="The checklist was not saved."
      isDirty={edited !== first}
      savesAtSignOut
      save={save}
      onClose={onClose}
    >
      <TextField
        label="Checklist name"
        required
        maxLength={limits.nameCharacters}
        value={edited.name}
        onChange={({ target }) => setEdited({ ...edited, name: target.value })}
      />
      <DocumentListField documents={edited.documents} onChange={(documents) => setEdited({ ...edited, documents })} />
    </FormDialog>
  );
}

export function ChecklistsCard(): ReactElement {
  const [open, setOpen] = useState<{ edit?: Checklist; remove?: Checklist }>();
  const onClose = (): void => setOpen(undefined);
  const { remove } = open ?? {};
  const add = (
    <Button icon={Plus} onClick={() => setOpen({})}>
      New checklist
    </Button>
  );
  return (
    <Card title="Checklists" description="Lists of documents that you ask for again and again." actions={add}>
      <Loaded query={useQuery(checklistsQuery)} failure="The checklists could not be loaded.">
        {(checklists) =>
          checklists.length === 0 ? (
            <Empty icon={ListChecks} title="No checklists" />
          ) : (
            <ul>
              {checklists.map((checklist) => (
                <li
                  key={checklist.id}
                  className="flex items-center gap-1 border-t border-line py-3 pr-2 pl-4 text-sm sm:pr-4 sm:pl-6"
                >
                  <p className="min-w-0 flex-1 font-medium wrap-anywhere">
                    {checklist.name}
                    <span className="block font-normal text-muted">
                      {count(checklist.documents.length, 'document')}
                    </span>
                  </p>
                  <IconButton
                    icon={Pencil}
                    label={`Edit ${checklist.name}`}
                    onClick={() => setOpen({ edit: checklist })}
                  />
                  <IconButton
                    icon={Trash2}
                    label={`Delete ${checklist.name}`}
                    onClick={() => setOpen({ remove: checklist })}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {open && !remove && <ChecklistDialog checklist={open.edit} onClose={onClose} />}
      {remove && (
        <FormDialog
          title="Delete this checklist?"
          submitLabel="Delete"
          failure="The checklist was not deleted."
          save={() => api('DELETE /api/checklists/{id}', { params: remove }).finally(reload)}
          onClose={onClose}
        >
          <p className="wrap-anywhere">{`Requests that were made from ${remove.name} stay.`}</p>
        </FormDialog>
      )}
    </Card>
  );
}

import { type ComponentProps, type ReactElement, useState } from 'react';
import type { RegisterRecord, Related } from '../../../shared/api/registers/definition';
import { labelsOf, nameOf } from '../../../shared/api/registers/values';
import { api } from '../../session/api';
import { ImportDialog } from '../import/import-dialog';
import type { Importer } from '../import/importer';
import { Loaded } from '../states';
import { RecordDialog } from './record-dialog';
import { RecordSummary } from './record-summary';
import { RegisterCard } from './register-card';
import type { RecordLists, RegisterView, ShownList } from './register-view';

function importerFor(list: ShownList): Importer {
  const { register, path, params } = list;
  return {
    noun: register.noun,
    labels: { ...labelsOf(register), ...register.importColumns },
    send: async (upload, query) => {
      const { entries = [], ...report } = await api(`POST ${path}/import`, { params, upload, query });
      return {
        ...report,
        summaries: entries.map((entry) => <RecordSummary key={entry.id} list={list} record={entry} />),
      };
    },
  };
}

interface RegisterScreenProps {
  practiceId: string;
  views: RegisterView[];
  query: ComponentProps<typeof Loaded<RecordLists>>['query'];
  /** Reads the records again after an edit clashes with a colleague's. */
  reload: () => Promise<RecordLists>;
  failure: string;
  isReadOnly: boolean;
  /** Other features' records, for `records` fields. */
  related?: Related;
}

/** A card for each register, with its form, import, export, history and trash. Key it by the practice. */
export function RegisterScreen(props: RegisterScreenProps): ReactElement {
  const { practiceId, views, query, reload, failure, isReadOnly } = props;
  const [editing, setEditing] = useState<{ view: RegisterView; record: RegisterRecord | undefined }>();
  const [importing, setImporting] = useState<RegisterView>();
  const recordsOf = ({ register }: RegisterView): RegisterRecord[] => query.data?.[register.name] ?? [];
  const namesIn = (view: RegisterView): Related[string] =>
    recordsOf(view).map((record) => ({ id: record.id, name: nameOf(view.register, record) }));
  const related = { ...Object.fromEntries(views.map((view) => [view.register.name, namesIn(view)])), ...props.related };
  const shown = (view: RegisterView): ShownList => ({
    ...view,
    related,
    params: { clientGroup: practiceId, list: view.register.name },
  });

  return (
    <>
      <Loaded query={query} failure={failure}>
        {() =>
          views.map((view) => (
            <RegisterCard
              key={view.register.name}
              list={shown(view)}
              records={recordsOf(view)}
              isReadOnly={isReadOnly}
              onEdit={(record) => setEditing({ view, record })}
              onImport={() => {
                view.loadRelated?.();
                setImporting(view);
              }}
            />
          ))
        }
      </Loaded>
      {/* Outside `Loaded`, so that a failed refetch does not unmount the form. */}
      {editing && (
        <RecordDialog
          list={shown(editing.view)}
          records={recordsOf(editing.view)}
          record={editing.record}
          reload={reload}
          onClose={() => setEditing(undefined)}
        />
      )}
      {importing && <ImportDialog importer={importerFor(shown(importing))} onClose={() => setImporting(undefined)} />}
    </>
  );
}

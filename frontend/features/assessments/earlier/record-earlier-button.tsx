import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { Button } from '../../../components/button';
import { SearchSelectField } from '../../../components/search-select';
import { QueryError } from '../../../components/states';
import { api } from '../../../session/api';
import { activePracticeOptionsQuery, toSelectOption } from '../../practices/public';
import { cacheDetail } from '../queries';
import { assessmentAddress } from '../view';
import { EarlierDialog, type EarlierFields } from './earlier-dialog';

const BLANK: EarlierFields = { madeOn: '', madeBy: '', score: null, reports: [] };

function PracticeField(props: {
  value: string;
  onChange: (practiceId: string) => void;
  disabled: boolean;
}): ReactElement {
  const query = useQuery(activePracticeOptionsQuery);
  return (
    <>
      <SearchSelectField
        label="Practice"
        required
        placeholder="Choose a practice"
        options={(query.data ?? []).map(toSelectOption)}
        {...props}
      />
      <QueryError title="The practices could not be loaded." query={query} />
    </>
  );
}

/** Without `practiceId`, the form asks for the practice. The new record's page opens, where its risks are imported. */
export function RecordEarlierButton({ practiceId }: { practiceId?: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState('');
  const [recordedId, setRecordedId] = useState<string>();
  const chosenId = practiceId ?? chosen;
  // The form unmounts before navigating, or its fields would count as unsaved work.
  if (recordedId) return <Navigate to={assessmentAddress(recordedId)} />;
  return (
    <>
      <Button icon={History} onClick={() => setOpen(true)}>
        Record an earlier one
      </Button>
      {isOpen && (
        <EarlierDialog
          title="Record an earlier assessment"
          practiceId={chosenId}
          current={BLANK}
          practiceField={(isLocked) =>
            !practiceId && <PracticeField value={chosen} onChange={setChosen} disabled={isLocked} />
          }
          save={async (edit, idempotencyKey) => {
            const body = { ...BLANK, ...edit.body(), base: undefined, clientGroup: chosenId };
            setRecordedId((await cacheDetail(await api('POST /api/assessments/earlier', { body, idempotencyKey }))).id);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

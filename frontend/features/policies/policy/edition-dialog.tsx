import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { daysInForceText } from '../../../../shared/policies/days-in-force';
import type { Edition, EditionDetail, PolicyDetail } from '../../../../shared/policies/schemas';
import { Button } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { Dialog } from '../../../components/dialog';
import { SelectField } from '../../../components/field';
import { Detail } from '../../../components/layout';
import { Loaded } from '../../../components/states';
import { ExportDialog } from '../export-dialog';
import { editionQuery } from '../queries';
import { ChangesSince, Wording } from './wording';

interface EditionProps {
  practiceId: string;
  policy: PolicyDetail;
  number: number;
}

function SignatureDetails({ edition, today }: { edition: EditionDetail; today: string }): ReactElement {
  const { by, statement, sourceAddress, sha256 } = edition.signature;
  return (
    <dl className="grid gap-3 rounded-lg bg-canvas p-4 text-sm wrap-anywhere sm:grid-cols-2">
      <Detail name="Days in force">{daysInForceText(edition, today)}</Detail>
      <Detail name="Staff must read it">{edition.isMaterial ? 'Yes' : 'Not again: a small correction'}</Detail>
      <Detail name="Signed by">
        <Byline by={by} />
        {sourceAddress && `, from ${sourceAddress}`}
      </Detail>
      <Detail name="Statement">{statement}</Detail>
      <Detail name={`Fingerprint of the signed ${edition.isOwnFile ? 'file' : 'text'} (SHA-256)`}>
        <span className="font-mono text-xs">{sha256}</span>
      </Detail>
    </dl>
  );
}

/** Compares two editions, from the earlier to the later. */
function EditionChanges({ practiceId, policy, number, other }: EditionProps & { other: number }): ReactElement {
  const later = useQuery(editionQuery(practiceId, policy.slug, Math.max(number, other)));
  return (
    <Loaded query={later} failure="The edition could not be loaded." subject="The edition">
      {({ markdown }) => <ChangesSince {...{ practiceId, policy, markdown }} number={Math.min(number, other)} />}
    </Loaded>
  );
}

interface EditionDialogProps extends EditionProps {
  /** The editions that this one can be compared with. */
  editions: Edition[];
  today: string;
  onClose: () => void;
}

/** One approved text with its signature, alone or compared with any other. */
export function EditionDialog(props: EditionDialogProps): ReactElement {
  const { practiceId, policy, number, editions, today, onClose } = props;
  const query = useQuery(editionQuery(practiceId, policy.slug, number));
  const [other, setOther] = useState('');
  const [isExporting, setExporting] = useState(false);
  const others = [
    ...(policy.draft && !policy.isOwnFile ? [['draft', 'The draft']] : []),
    ...editions
      .filter((each) => each.number !== number && !each.isRetirement && !each.isOwnFile)
      .map((each) => [String(each.number), `Edition ${each.number}`]),
  ];
  const actions = (
    <Button icon={Download} onClick={() => setExporting(true)}>
      Export this edition
    </Button>
  );
  return (
    <>
      <Dialog title={`${policy.title}, edition ${number}`} size="medium" {...{ actions, onClose }}>
        <Loaded query={query} failure="The edition could not be loaded." subject="This edition">
          {(edition) => (
            <section
              aria-label={`Edition ${number}`}
              tabIndex={0}
              className="space-y-5 px-4 pb-6 -outline-offset-2 sm:px-6"
            >
              <SignatureDetails {...{ edition, today }} />
              {others.length > 0 && !edition.isOwnFile && (
                <SelectField
                  label="Compare with"
                  className="sm:max-w-72"
                  placeholder="Nothing"
                  hint={other && 'Changes are shown from the earlier text to the later.'}
                  options={others}
                  value={other}
                  onChange={setOther}
                />
              )}
              {other === '' && <Wording {...{ practiceId, policy }} wording={edition} edition={number} />}
              {other === 'draft' && <ChangesSince {...{ practiceId, policy, number }} markdown={policy.markdown} />}
              {Number(other) > 0 && <EditionChanges {...{ practiceId, policy, number }} other={Number(other)} />}
            </section>
          )}
        </Loaded>
      </Dialog>
      {isExporting && (
        <ExportDialog
          {...{ practiceId, today }}
          subject={policy}
          edition={number}
          onClose={() => setExporting(false)}
        />
      )}
    </>
  );
}

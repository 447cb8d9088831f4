import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Policy, PolicyDetail } from '../../../../shared/policies/schemas';
import { Comparison } from '../../../components/rich-text/comparison';
import { RichText } from '../../../components/rich-text/rich-text';
import { Loaded } from '../../../components/states';
import { saveLink } from '../../../lib/save-link';
import { api } from '../../../session/api';
import { AttachmentList } from '../../documents/public';
import { renderGap } from '../gap-link';
import { editionQuery } from '../queries';

interface PolicyProps {
  practiceId: string;
  policy: Policy;
}

interface WordingProps extends PolicyProps {
  wording: Pick<PolicyDetail, 'markdown' | 'file'>;
  /** The number of the edition that `wording` is. Absent for the present text. */
  edition?: number;
}

/** A policy's text, or the practice's own file in its place. */
export function Wording({ practiceId, policy, wording: { markdown, file }, edition }: WordingProps): ReactElement {
  if (!file) return <RichText lang={policy.language} markdown={markdown} renderLink={renderGap} />;
  async function download({ size }: { size: number }): Promise<void> {
    const params = { clientGroup: practiceId, id: policy.id };
    const { url, fileName } = await api('POST /api/policies/{clientGroup}/{id}/download', {
      params,
      body: { edition },
    });
    await saveLink(url, { fileName, size });
  }
  return (
    <div className="space-y-3">
      <p>This policy is the practice’s own file. Download it to read it. It is not updated when your records change.</p>
      <AttachmentList label="The policy’s file" files={[file]} download={download} />
    </div>
  );
}

export function EditionWording({ practiceId, policy, number }: PolicyProps & { number: number }): ReactElement {
  const query = useQuery(editionQuery(practiceId, policy.slug, number));
  return (
    <Loaded query={query} failure="The edition could not be loaded." subject="This edition">
      {(wording) => <Wording {...{ practiceId, policy, wording }} edition={number} />}
    </Loaded>
  );
}

interface ChangesSinceProps extends PolicyProps {
  /** The earlier edition. */
  number: number;
  markdown: string;
}

/** Compares a text with an earlier edition. */
export function ChangesSince({ practiceId, policy, number, markdown }: ChangesSinceProps): ReactElement {
  const query = useQuery(editionQuery(practiceId, policy.slug, number));
  return (
    <Loaded query={query} failure="The earlier edition could not be loaded." subject="The earlier edition">
      {(edition) => (
        <div lang={policy.language}>
          <Comparison before={edition.markdown} after={markdown} />
        </div>
      )}
    </Loaded>
  );
}

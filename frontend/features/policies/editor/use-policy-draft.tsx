import type { UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import type { ConflictChoice } from '../../../../shared/policies/merge';
import { type PolicyDetail, policyText } from '../../../../shared/policies/schemas';
import type { RichBlock } from '../../../../shared/text/rich-text/blocks';
import { parseRichText } from '../../../../shared/text/rich-text/parse';
import { writeRichText } from '../../../../shared/text/rich-text/write';
import { showToast } from '../../../components/toast';
import { useAction } from '../../../components/use-action';
import { RequestError } from '../../../lib/request';
import { api } from '../../../session/api';
import { useUnsavedWork } from '../../../session/use-unsaved-work';
import { ConflictsDialog } from './conflicts-dialog';
import { toBlocks, toDocument } from './document';
import { type SavedText, useMerge } from './use-merge';

const CLASHES = ['edited_meanwhile', 'has_conflicts', 'is_own_file'];
const OWN_FILE =
  'Meanwhile this policy was replaced by a file. Your text is still here to copy. To save it, first go back to the library’s wording in another tab.';

interface Start {
  /** The saved text that the edit will replace. A merge changes it, and a background refresh does not. */
  base: SavedText;
  markdown: string;
}

interface PolicyDraft {
  start: Start;
  setBlocks: (blocks: RichBlock[]) => void;
  isDirty: boolean;
  /** Its result says whether the text was saved. If not, `clash` says why. */
  saving: UseMutationResult<boolean, Error, void>;
  clash: ReactNode;
}

function blocksOf(markdown: string): RichBlock[] {
  return toBlocks(toDocument(parseRichText(markdown)));
}

function savedText({ version, markdown }: PolicyDetail): SavedText {
  return { version, text: markdown };
}

export function usePolicyDraft(practiceId: string, policy: PolicyDetail, onSaved: () => void): PolicyDraft {
  const params = { clientGroup: practiceId, id: policy.id };
  const [start, setStart] = useState<Start>({ base: savedText(policy), markdown: policy.markdown });
  const [blocks, setBlocks] = useState(() => blocksOf(policy.markdown));
  const [unsettled, setUnsettled] = useState<PolicyDetail>();
  const unchanged = useMemo(() => JSON.stringify(blocksOf(start.base.text)), [start]);
  const isDirty = JSON.stringify(blocks) !== unchanged;
  const merge = useMerge((markdown, base) => {
    setStart({ base, markdown });
    setBlocks(blocksOf(markdown));
  });

  function mergeWith(latest: PolicyDetail): void {
    if (latest.isOwnFile) throw new Error(OWN_FILE);
    if (latest.conflicts.length > 0) setUnsettled(latest);
    else merge.start({ base: start.base, own: writeRichText(blocks), latest: savedText(latest) });
  }

  async function save(): Promise<boolean> {
    const markdown = writeRichText(blocks);
    const [problem] = policyText('The text').safeParse(markdown).error?.issues ?? [];
    if (problem) throw new Error(problem.message);
    try {
      await api('PUT /api/policies/{clientGroup}/{id}', { params, body: { version: start.base.version, markdown } });
      return true;
    } catch (error) {
      if (!(error instanceof RequestError && CLASHES.includes(error.body.code))) throw error;
      mergeWith(await api('GET /api/policies/{clientGroup}/{id}', { params }));
      return false;
    }
  }

  async function settle({ version }: PolicyDetail, choices: ConflictChoice[]): Promise<void> {
    const latest = await api('POST /api/policies/{clientGroup}/{id}/resolve', { params, body: { version, choices } });
    setUnsettled(undefined);
    mergeWith(latest);
  }

  const saving = useAction({
    mutationFn: save,
    onSuccess: (isSaved) => {
      if (!isSaved) return;
      if (isDirty) showToast('Saved as a draft.');
      onSaved();
    },
  });
  useUnsavedWork(isDirty, async () => {
    if (!(await saving.mutateAsync())) throw new Error('The policy was changed meanwhile, so your text is not saved.');
  });

  const clash = unsettled ? (
    <ConflictsDialog
      title="An update to this policy came in"
      conflicts={unsettled.conflicts}
      labels={{ own: 'Keep our wording', proposed: 'Use the update' }}
      onSettle={(choices) => settle(unsettled, choices)}
      onClose={() => setUnsettled(undefined)}
    >
      It changes words that your practice had edited earlier. Choose between them first. What you have just typed is
      kept.
    </ConflictsDialog>
  ) : (
    merge.view
  );
  return { start, setBlocks, isDirty, saving, clash };
}

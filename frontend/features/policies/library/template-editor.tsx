import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { LibraryDetail } from '../../../../shared/policies/library-routes';
import { Byline } from '../../../components/byline';
import { TextAreaField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { Segments } from '../../../components/segments';
import { ErrorNotice } from '../../../components/states';
import { RequestError } from '../../../lib/request';
import { useCan } from '../../../session/use-can';
import { SendProgress } from './send-progress';
import { TagReference } from './tag-reference';
import { TemplateActions } from './template-actions';
import { TemplateComparison } from './template-comparison';
import { TemplatePreview } from './template-preview';
import { TemplateState } from './template-state';
import { useTemplateDraft } from './use-template-draft';

const READING_VIEWS = { wording: 'Wording', compare: 'Compare' };
const VIEWS = { ...READING_VIEWS, preview: 'Preview' };

function History({ template }: { template: LibraryDetail }): ReactElement {
  const { sent, saved } = template;
  return (
    <div className="space-y-1 text-sm text-muted">
      <TemplateState entry={template} />
      {sent && (
        <p>
          <Byline action="Sent" by={sent} />
        </p>
      )}
      {saved && (
        <p>
          <Byline action="Saved" by={saved} />
        </p>
      )}
    </div>
  );
}

export function TemplateEditor({ template }: { template: LibraryDetail }): ReactElement {
  const canEdit = useCan('library.edit');
  const draft = useTemplateDraft(template);
  const { text, saving } = draft;
  const [view, setView] = useState<keyof typeof VIEWS>('wording');
  const problem = saving.error instanceof RequestError ? saving.error.body.fields?.body : undefined;
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (problem) field.current?.scrollIntoView();
  }, [problem]);

  /** Switches to the wording field, where any mistake is shown. */
  function save(): void {
    setView('wording');
    saving.mutate();
  }

  return (
    <>
      {template.hasNewerBuiltIn && (
        <Notice tone="warn" title="The built-in wording has changed since the firm replaced it.">
          Practices still get the firm’s wording. Compare the two to see what to take over.
        </Notice>
      )}
      {canEdit && <SendProgress />}
      <div className="card">
        <div className="space-y-5 p-4 sm:p-6">
          <div className="flex flex-wrap items-start justify-between gap-3">
            <Segments
              label="View"
              options={(canEdit ? VIEWS : READING_VIEWS) as typeof VIEWS}
              value={view}
              onChange={setView}
            />
            <History template={template} />
          </div>
          {/* Hidden and not removed, so that the field keeps its place and its Undo. */}
          <div hidden={view !== 'wording'} className="grid gap-6 lg:grid-cols-[minmax(0,1fr)_17rem]">
            <TextAreaField
              ref={field}
              label="Template wording"
              hint={canEdit ? undefined : 'Only an admin can change the library.'}
              className="[&_textarea]:h-[min(42rem,60dvh)] [&_textarea]:leading-6"
              lang={template.language}
              readOnly={!canEdit || saving.isPending}
              value={text}
              error={problem}
              onChange={draft.setText}
            />
            <TagReference />
          </div>
          {view === 'compare' && (
            <TemplateComparison template={template} text={text} onReplace={canEdit ? draft.setText : undefined} />
          )}
          {view === 'preview' && <TemplatePreview template={template} text={text} />}
        </div>
        {canEdit && (
          <div className="sticky bottom-0 space-y-3 rounded-b-xl border-t border-line bg-white px-4 py-3 sm:px-6">
            {draft.clash}
            <ErrorNotice title="Your changes were not saved. They are still here." error={!problem && saving.error} />
            <TemplateActions template={template} draft={draft} onSave={save} />
          </div>
        )}
      </div>
    </>
  );
}

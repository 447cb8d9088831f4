import { Archive, ArchiveRestore, Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { Question } from '../../../../shared/questions/schemas';
import { groupByCategory, mergeTemplates, type TemplateDraft } from '../../../../shared/questions/template-order';
import type { Template } from '../../../../shared/questions/template-routes';
import { formatCount, pluralize } from '../../../../shared/text/format';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Card, CardBody } from '../../../components/layout';
import { Notice } from '../../../components/notice';
import { showToast } from '../../../components/toast';
import { useAction } from '../../../components/use-action';
import { messageOf } from '../../../lib/format';
import { RequestError } from '../../../lib/request';
import { useUrlState } from '../../../lib/use-url-state';
import { api } from '../../../session/api';
import { useUnsavedWork } from '../../../session/use-unsaved-work';
import { CoveragePanel } from './coverage-panel';
import { OrderedQuestions } from './ordered-questions';
import { QuestionPicker } from './question-picker';
import { TemplateClash } from './template-clash';

interface TemplateBuilderProps {
  template: Template | undefined;
  /** The latest list from the server, which reveals a colleague's change. */
  templates: Template[];
  bank: Question[];
  onDirty: (isDirty: boolean) => void;
  onSaved: (template: Template) => void;
}

const idsOf = (questions: Question[]): string[] => questions.map(({ categoryId }) => categoryId);

export function TemplateBuilder({ template, templates, bank, onDirty, onSaved }: TemplateBuilderProps): ReactElement {
  const [saved, setSaved] = useState(template);
  const [name, setName] = useState(template?.name ?? '');
  const [ids, setIds] = useState(template?.questionIds ?? []);
  const [{ search }, setFilter] = useUrlState({ search: '' });
  const [droppedCount, setDroppedCount] = useState(0);
  const idempotencyKey = useRef(crypto.randomUUID());
  const top = useRef<HTMLDivElement>(null);
  const byId = new Map(bank.map((question) => [question.categoryId, question]));
  const sectionsOf = (questionIds: string[]): Question[][] =>
    groupByCategory(questionIds.flatMap((id) => byId.get(id) ?? []));
  const sections = sectionsOf(ids);
  const questions = sections.flat();
  // The cached bank can lag behind the template. Saving must keep the ids that the bank does not list yet.
  const unlisted = ids.filter((id) => !byId.has(id) && saved?.questionIds.includes(id));
  const inSectionOrder = (questionIds: string[]): string[] => [...idsOf(sectionsOf(questionIds).flat()), ...unlisted];
  const questionIds = inSectionOrder(ids);

  function loadTemplate(next: Template, draft: TemplateDraft = next): void {
    setSaved(next);
    setName(draft.name);
    setIds(draft.questionIds);
  }

  const save = useAction({
    mutationFn: (action: 'save' | 'duplicate' | 'archive') => {
      if (saved && action !== 'duplicate') {
        const body = { name, questionIds, version: saved.version, archived: saved.archived !== (action === 'archive') };
        return api('PUT /api/assessmenttemplates/{id}', { params: saved, body });
      }
      const offered = questionIds.filter((id) => byId.get(id)?.status === 'standard');
      return api('POST /api/assessmenttemplates', {
        body: { name: saved ? `${name.slice(0, 110)} (copy)` : name, questionIds: offered },
        idempotencyKey: idempotencyKey.current,
      });
    },
    onSuccess: (next, action) => {
      idempotencyKey.current = crypto.randomUUID();
      setDroppedCount(questions.length - next.questionIds.length);
      loadTemplate(next);
      onSaved(next);
      showToast(action === 'duplicate' ? 'You are now editing the copy.' : 'Changes saved successfully!');
    },
  });
  const isDirty =
    name !== (saved?.name ?? '') || questionIds.join() !== inSectionOrder(saved?.questionIds ?? []).join();
  useUnsavedWork(isDirty, () => save.mutateAsync('save'), onDirty);

  const theirs = templates.find(({ id, version }) => id === saved?.id && version > saved.version);
  // If a save's response was lost, the newer version is our own, and matches the form.
  const isMine = theirs?.name === name.trim() && theirs.questionIds.join() === questionIds.join();
  if (theirs && (!isDirty || isMine) && !save.isPending) loadTemplate(theirs);
  const isClashShown = theirs && save.error instanceof RequestError && save.error.status === 409;
  const clash = saved && theirs && !save.isPending && (
    <TemplateClash
      base={saved}
      theirs={theirs}
      onMerge={() => {
        const base = { name: saved.name, questionIds: inSectionOrder(saved.questionIds) };
        loadTemplate(theirs, mergeTemplates(base, { name, questionIds }, theirs));
        save.reset();
        showToast('Merged. Check the result, and save it.');
      }}
      onDiscard={() => {
        loadTemplate(theirs);
        save.reset();
      }}
    />
  );

  return (
    <fieldset disabled={save.isPending} className="min-w-0 space-y-6">
      <div ref={top} className="grid items-start gap-6 lg:grid-cols-2">
        <QuestionPicker
          questions={bank}
          addedIds={new Set(ids)}
          search={search}
          onSearch={(text) => setFilter({ search: text })}
          onAdd={(added) => setIds([...ids, ...idsOf(added)])}
        />
        <Card
          title={saved ? 'This template' : 'New template'}
          description={[
            formatCount(questions.length, 'question'),
            saved?.archived && 'archived',
            isDirty && 'not saved yet',
          ]
            .filter(Boolean)
            .join(' · ')}
        >
          <CardBody>
            <TextField label="Template name" maxLength={120} value={name} onChange={setName} />
          </CardBody>
          <OrderedQuestions sections={sections} onChange={(ordered) => setIds([...idsOf(ordered), ...unlisted])} />
          <div className="flex flex-wrap gap-2 border-t border-line px-4 py-4 sm:px-6">
            {droppedCount > 0 && (
              <Notice
                tone="warn"
                title={`${formatCount(droppedCount, 'question')} that had been set aside ${pluralize(droppedCount, 'was', 'were')} left out.`}
                className="w-full"
              />
            )}
            {clash}
            {save.error && !isClashShown && <Notice tone="bad" title={messageOf(save.error)} className="w-full" />}
            <Button variant="primary" busy={save.isPending} onClick={() => save.mutate('save')}>
              Save Template
            </Button>
            {saved && (
              <>
                <Button icon={Copy} onClick={() => save.mutate('duplicate')}>
                  Duplicate
                </Button>
                <Button icon={saved.archived ? ArchiveRestore : Archive} onClick={() => save.mutate('archive')}>
                  {saved.archived ? 'Restore' : 'Archive'}
                </Button>
              </>
            )}
          </div>
        </Card>
      </div>
      <CoveragePanel
        questions={questions}
        onFind={(citation) => {
          setFilter({ search: citation });
          top.current?.scrollIntoView();
        }}
      />
    </fieldset>
  );
}

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { load } from 'js-yaml';
import * as z from 'zod';
import { rules } from '../../functions/assessments/analysis/rules';
import { decodeFile } from '../../functions/lib/spreadsheets/decode-file';
import { type BuiltInLibrary, templateProblems } from '../../functions/policies/check-template';
import { keysOf } from '../../shared/api/keys-of';
import { PARTS, template, type Template, templateHeader } from '../../shared/policies/library';
import { securityRule } from '../../shared/questions/security-rule';
import { CONTENT, readOutline, requireUnique } from './content';

/** A file is named `<its place in the manual>-<slug>.md`, and has YAML between two `---` lines at its top. */
function readTemplate(path: string): Template {
  const [, header = '', body = ''] =
    /^---\n(.*?)\n---\n(.*)$/s.exec(decodeFile(readFileSync(path)).replaceAll('\r\n', '\n')) ?? [];
  const parsed = templateHeader.strict().safeParse(load(header, { filename: path }));
  if (!parsed.success) throw new Error(`${path} has a mistake at its top:\n${z.prettifyError(parsed.error)}`);
  return template.parse({ ...parsed.data, slug: basename(path, '.md').replace(/^\d+-/, ''), body: body.trim() });
}

export function readPolicyLibrary(folder = join(CONTENT, 'policies')): BuiltInLibrary {
  const names = readdirSync(folder).filter((name) => name.endsWith('.md'));
  const templates = names.sort().map((name) => readTemplate(join(folder, name)));
  // A question that is answered from the manual cannot also decide the manual's text.
  const aboutManual = new Set(rules.readings.flatMap((rule) => ('policies' in rule ? rule.question : [])));
  return {
    templates: keysOf(PARTS).flatMap((part) => templates.filter((each) => each.part === part)),
    safeguardKeys: rules.projects.flatMap(({ questions }) => questions).filter((key) => !aboutManual.has(key)),
    citations: Object.entries(readOutline()).flatMap(([section, { paragraphs }]) =>
      ['', ...paragraphs.split(' ')].map((paragraph) => section + paragraph),
    ),
  };
}

/** Reads `content/policies`, and throws on a mistake in a template or a standard that some practice's manual would lack. */
export function loadPolicyLibrary(folder?: string): BuiltInLibrary {
  const library = readPolicyLibrary(folder);
  const { templates } = library;
  requireUnique(templates.map(({ slug }) => slug));
  const covered = new Set(
    templates.filter(({ when, part }) => !when && part !== 'papers').flatMap(({ citations }) => citations),
  );
  const isInEveryManual = (slug: string): boolean => templates.some((each) => each.slug === slug && !each.when);
  const problems = [
    ...[...new Set(rules.readings.flatMap((rule) => ('policies' in rule ? rule.policies : [])))]
      .filter((slug) => !isInEveryManual(slug))
      .map((slug) => `content/risks/readings.json names '${slug}', which is not a policy that every practice gets.`),
    ...templates.flatMap((each) => templateProblems(each, library).map((problem) => `${each.slug}: ${problem}`)),
    ...securityRule
      .filter(({ citation }) => !covered.has(citation))
      .map(({ citation }) => `No policy covers ${citation}.`),
  ];
  if (problems.length > 0) throw new Error(`content/policies has mistakes:\n${problems.join('\n')}`);
  return library;
}

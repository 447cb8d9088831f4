import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import * as z from 'zod';
import { decodeFile } from '../../functions/lib/spreadsheets/decode-file';
import { type Guide, guideEntry, smallTalk, spanishGlossary } from '../../shared/chat/guide';
import { sectionOf } from '../../shared/text/citations';
import { PROJECT_ROOT } from './cache';

export const CONTENT = join(PROJECT_ROOT, 'content');

const outline = z.record(z.string(), z.object({ title: z.string(), paragraphs: z.string() }));
export type Outline = z.infer<typeof outline>;

export function readYaml<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(load(decodeFile(readFileSync(path)), { filename: path }));
  if (!result.success)
    throw new Error(`${path} has a mistake (entries count from 0):\n${z.prettifyError(result.error)}`);
  return result.data;
}

export function readEntries<Schema extends z.ZodType>(folder: string, schema: Schema): z.output<Schema>[] {
  const names = readdirSync(folder).filter((name) => /\.ya?ml$/.test(name));
  return names.sort().flatMap((name) => readYaml(join(folder, name), z.array(schema)));
}

export function readOutline(): Outline {
  return readYaml(join(CONTENT, 'regulation-outline.yaml'), outline);
}

export function requireCitations(regulation: Outline, owner: string, citations: string[]): void {
  for (const citation of citations) {
    const section = sectionOf(citation);
    const paragraphs = regulation[section]?.paragraphs.split(' ');
    if (paragraphs && ['', ...paragraphs].includes(citation.slice(section.length))) continue;
    throw new Error(`'${owner}' cites ${citation}, which is not in 45 CFR as content/regulation-outline.yaml has it.`);
  }
}

export function requireUnique(names: string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two entries in content/ are called '${repeated}'.`);
}

/** Reads the guide, and throws on a malformed entry or a citation that does not exist, also inside an answer. */
export function loadGuide(folder = join(CONTENT, 'guide')): Guide {
  const regulation = readOutline();
  const entries = readEntries(folder, guideEntry);
  requireUnique(entries.map(({ id }) => id));
  for (const { id, citations, answer } of entries) {
    requireCitations(regulation, id, [...citations, ...(answer.match(/\b16[04]\.\d+(\(\w+\))*/g) ?? [])]);
  }
  return {
    entries,
    outOfScope: readYaml(join(CONTENT, 'chat/out-of-scope.yaml'), z.array(z.string())),
    smallTalk: readYaml(join(CONTENT, 'chat/small-talk.yaml'), smallTalk),
    spanishGlossary: readYaml(join(CONTENT, 'chat/spanish-glossary.yaml'), spanishGlossary),
    sectionTitles: Object.fromEntries(Object.entries(regulation).map(([section, { title }]) => [section, title])),
  };
}

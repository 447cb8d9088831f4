import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { decodeFile } from '../../functions/lib/spreadsheets/decode-file';
import { sectionOf } from '../../shared/text/citations';

const patterns = z.array(z.string().transform((pattern) => new RegExp(pattern, 'i'))).default([]);

/** A question, with the sections that may be cited first. None means that it is off-topic. */
const question = z
  .object({ question: z.string(), sections: z.array(z.string()) })
  .transform(({ question: text, sections }) => ({ turns: [text], sections, isOffTopic: sections.length === 0 }));

/** A conversation whose last answer must match patterns. */
const byPatterns = z
  .object({ kind: z.string(), turns: z.array(z.string()).min(1), must: patterns, mustNot: patterns })
  .transform((each) => ({ ...each, isOffTopic: each.kind === 'none' }));

/** A conversation whose last answer must be one of these guide entries. None means that it is off-topic. */
const byEntries = z
  .object({ turns: z.array(z.string()).min(1), entries: z.array(z.string()) })
  .transform((each) => ({ ...each, isOffTopic: each.entries.length === 0 }));

const chatCase = z.union([question, byPatterns, byEntries]);

/** The cases that the ranking's weights are fitted to. */
export const TUNING_FILES = ['chat-questions', 'chat-conversations', 'chat-entries'].map(
  (name) => `test/fixtures/${name}.jsonl`,
);

export function readCases(path) {
  return decodeFile(readFileSync(path))
    .split(/\r?\n/)
    .flatMap((line, index) => {
      try {
        return line.trim() ? [chatCase.parse(JSON.parse(line))] : [];
      } catch {
        throw new Error(
          `Line ${index + 1} of ${path} is neither {"question": "...", "sections": ["164.524"]} nor {"kind": "single", "turns": ["..."], "must": ["30 days"], "mustNot": []}.`,
        );
      }
    });
}

/** Whether a guide entry, with its citations in the order given, is a right answer to a case. */
export function isRightAnswer({ sections, entries, must, mustNot, isOffTopic }, { id, answer, citations }) {
  if (isOffTopic) return false;
  if (sections) return sections.includes(sectionOf(citations[0]));
  if (entries) return entries.includes(id);
  return must.every((pattern) => pattern.test(answer)) && !mustNot.some((pattern) => pattern.test(answer));
}

import Mustache from 'mustache';
import { mapSpans, plainText, runsOf } from '../../../shared/text/rich-text/blocks';
import type { LessonOutline } from '../../../shared/workforce/lessons';
import type { Agreement, LessonText, TextPage } from '../../../shared/workforce/personal/schemas';
import type { Language } from '../../../shared/workforce/roster';
import { derivedId } from '../../lib/ids';

export const NAME_TAGS = ['practiceName', 'privacyOfficer', 'securityOfficer', 'deputy'] as const;
export type Names = Record<(typeof NAME_TAGS)[number], string>;

interface Wording {
  summary: string;
  pages: TextPage[];
  questions: { scenario: string; choices: { text: string; explanation: string }[] }[];
}

export interface Lesson extends Record<Language, Wording> {
  /** The index of each question's right choice. */
  correct: number[];
}

/** `content/lessons`, as the build has checked and parsed it. */
export interface Course {
  agreement: Record<Language, TextPage>;
  lessons: Record<string, Lesson>;
}

export interface ShownLesson {
  /** Neither id depends on the right answers, which could otherwise be found by trying each. */
  version: string;
  questionsId: string;
  text: Record<Language, LessonText>;
}

/** Names go in after the Markdown is parsed, so whatever they hold stays text. */
function withNames({ title, blocks }: TextPage, names: Names): TextPage {
  const fill = (text: string): string => Mustache.render(text, names, {}, { escape: String });
  return { title, blocks: mapSpans(blocks, (span) => ({ ...span, text: fill(span.text) })) };
}

export function showAgreement({ agreement }: Course, names: Names): Agreement {
  const text = { en: withNames(agreement.en, names), es: withNames(agreement.es, names) };
  return { version: derivedId(text), text };
}

/** A lesson as one practice's staff see it, without the key and the explanations. */
export function showLesson({ title }: LessonOutline, lesson: Lesson, names: Names): ShownLesson {
  const textIn = (language: Language): LessonText => ({
    title: title[language],
    summary: lesson[language].summary,
    pages: lesson[language].pages.map((page) => withNames(page, names)),
    questions: lesson[language].questions.map(({ scenario, choices }) => ({
      scenario,
      choices: choices.map(({ text }) => text),
    })),
  });
  const text = { en: textIn('en'), es: textIn('es') };
  return { version: derivedId(text), questionsId: derivedId(text.en.questions, text.es.questions), text };
}

/** The plain text that is hashed for a signature, and kept. */
export function pageAsText({ title, blocks }: TextPage): string {
  const paragraphs = blocks.map((block) =>
    runsOf(block)
      .map((run) => (block.kind === 'list' ? '- ' : '') + plainText(run))
      .join('\n'),
  );
  return [title, ...paragraphs].join('\n\n');
}

export function lessonAsText({ title, summary, pages, questions }: LessonText): string {
  const asked = questions.map(({ scenario, choices }, index) =>
    [`${index + 1}. ${scenario}`, ...choices.map((choice) => `- ${choice}`)].join('\n'),
  );
  return [`${title}\n\n${summary}`, ...pages.map(pageAsText), ...asked].join('\n\n\n');
}

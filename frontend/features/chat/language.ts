import { normalizeForSearch } from '../../../shared/text/search';

// Short, common words that only one of the two languages has.
const SPANISH = new Set(
  'el la los las un una de del al en y es esta que cual como cuando cuanto por para con su sus se lo le si mi puede puedo debe debemos tengo hola gracias nada hasta'.split(
    ' ',
  ),
);
const ENGLISH = new Set(
  'the an of to in on and or is are it that what how when for with we you i my our can do does must if not be'.split(
    ' ',
  ),
);

/** Which of the chatbot's two languages a text is in, so that a screen reader pronounces it rightly. */
export function languageOf(text: string): 'es' | 'en' {
  const words = normalizeForSearch(text).match(/\p{L}+/gu) ?? [];
  const count = (known: Set<string>): number => words.filter((word) => known.has(word)).length;
  return count(SPANISH) + (/[¿¡]/.test(text) ? 1 : 0) > count(ENGLISH) ? 'es' : 'en';
}

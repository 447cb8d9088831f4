import { stemmer } from 'stemmer';
import type { Language } from '../../../shared/chat/guide';
import type { LoadedGuide } from '../open-guide';
import { toPlainEnglish } from '../search/plain-english';
import { Spanish } from '../search/spanish';
import { correctSpelling } from './speller';

/** Turns what was typed into the plain English that the guide is indexed in. */
export class Reader {
  private readonly spanish: Spanish;
  private readonly vocabulary: Set<string>;

  constructor(private readonly loaded: LoadedGuide) {
    this.spanish = new Spanish(loaded.guide.spanishGlossary);
    this.vocabulary = new Set(loaded.words.vocabulary);
  }

  languageOf(typed: string): Language {
    return this.spanish.isLanguageOf(typed, (word) => this.vocabulary.has(word)) ? 'spanish' : 'english';
  }

  read(typed: string): string {
    const english = this.languageOf(typed) === 'spanish' ? this.spanish.toEnglish(typed) : typed;
    // Twice, since a corrected word may be one that plain English rewrites.
    return toPlainEnglish(toPlainEnglish(english).replace(/\p{L}+/gu, (word) => this.correct(word)));
  }

  private correct(word: string): string {
    const { words, meaning } = this.loaded;
    if (this.vocabulary.has(word) || Object.hasOwn(words.rarity, stemmer(word)) || meaning?.embedder.isWord(word))
      return word;
    return correctSpelling(word, words.vocabulary) ?? word;
  }
}

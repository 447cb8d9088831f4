import { stemmer } from 'stemmer';
import type { Language } from '../../../shared/chat/guide';
import type { LoadedGuide } from '../open-guide';
import { toPlainEnglish } from '../search/plain-english';
import { Spanish } from '../search/spanish';
import { correctSpelling } from './speller';

/** Correcting a word searches the whole vocabulary. */
const MAX_CORRECTIONS = 12;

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
    let corrections = 0;
    const corrected = toPlainEnglish(english).replace(/\p{L}+/gu, (word) =>
      this.isKnown(word) || corrections++ >= MAX_CORRECTIONS
        ? word
        : (correctSpelling(word, this.loaded.words.vocabulary) ?? word),
    );
    // Converted again, since a corrected word may be one that `toPlainEnglish` rewrites.
    return toPlainEnglish(corrected);
  }

  private isKnown(word: string): boolean {
    const { words, meaning } = this.loaded;
    return this.vocabulary.has(word) || Object.hasOwn(words.rarity, stemmer(word)) || !!meaning?.embedder.isWord(word);
  }
}

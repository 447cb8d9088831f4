import type { Guide } from '../../../shared/chat/guide';
import { plainWords } from './plain-english';

const LONGEST_PHRASE = 5;
const SHORTEST_STEM = 3;
const ATTACHED_PRONOUN = /(?<=[aei]r|ndo)(?:se|me|nos)?(?:l[aeo]s?)?$/;
const ENDINGS =
  'ieron iendo aron ando amos emos imos aban aba ados adas idos idas ado ada ido ida ar er ir an en as es os io a e i o s'.split(
    ' ',
  );

function stem(word: string): string {
  const bare = word.replace(ATTACHED_PRONOUN, '');
  const ending = ENDINGS.find((each) => bare.endsWith(each) && bare.length - each.length >= SHORTEST_STEM);
  return ending ? bare.slice(0, -ending.length) : bare;
}

/** Translates Spanish word by word: too rough to read, and good enough to search with. */
export class Spanish {
  private readonly byWords = new Map<string, string>();
  private readonly byStems = new Map<string, string>();

  constructor(glossary: Guide['spanishGlossary']) {
    for (const [english, phrases] of Object.entries(glossary)) {
      for (const words of phrases.map(plainWords)) {
        this.byWords.set(words.join(' '), english);
        this.byStems.set(words.map(stem).join(' '), english);
      }
    }
  }

  /** Whether more of a text's words are Spanish than English. A word of both languages counts for neither. */
  isLanguageOf(text: string, isEnglish: (word: string) => boolean): boolean {
    const lead = plainWords(text).reduce(
      (total, word) => total + Number(this.lookUp([word]) !== undefined) - Number(isEnglish(word)),
      /[¿¡]/.test(text) ? 3 : 0,
    );
    return lead > 0;
  }

  /** A word that the glossary lacks is kept, as it may be a name, English, or in one of the guide's Spanish wordings. */
  toEnglish(text: string): string {
    const words = plainWords(
      text
        .replace(/(?<=\d)[.,](?=\d{3})/g, '')
        .replace(/(?<=de|tiene|cumpl\S+) (\d{1,2}) años/g, ' $1yo')
        .replace(/(?<=^|¿)qu[eé](?! (es|son|pasa|hacemos|hago|hacer|tan)\b)|qué(?= (debe|tiene|hay|pode))/gi, 'cuál')
        .replace(/cómo|(?<=^|¿)como\b/gi, 'how'),
    );
    const english: string[] = [];
    while (words.length > 0) {
      let length = Math.min(LONGEST_PHRASE, words.length);
      while (length > 1 && this.lookUp(words.slice(0, length)) === undefined) length--;
      const phrase = words.splice(0, length);
      english.push(this.lookUp(phrase) ?? phrase.join(' ').replace(/cion(es)?$/, 'tion'));
    }
    return `${english.filter(Boolean).join(' ')}?`;
  }

  private lookUp(words: string[]): string | undefined {
    return this.byWords.get(words.join(' ')) ?? this.byStems.get(words.map(stem).join(' '));
  }
}

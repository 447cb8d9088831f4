import type { Guide, Language } from '../../shared/chat/guide';
import { plainWords } from './search/plain-english';

function anyOf(phrases: string[]): string {
  const longestFirst = phrases.map((phrase) => plainWords(phrase).join(' ')).sort((a, b) => b.length - a.length);
  return `\\b(?:${longestFirst.join('|')})\\b`;
}

/** Gives the reply to a message that is only a greeting, thanks or the like. */
export type SmallTalk = (message: string) => string | undefined;

export function createSmallTalk({ filler, kinds }: Guide['smallTalk']): SmallTalk {
  const known = new RegExp(
    anyOf([...filler, ...kinds.flatMap(({ english, spanish }) => [...english, ...spanish])]),
    'g',
  );
  const languages: Language[] = ['spanish', 'english'];
  const replies = kinds.flatMap((kind) =>
    languages.map((language) => ({ phrases: new RegExp(`^${anyOf(kind[language])}$`), text: kind.reply[language] })),
  );
  return (message) => {
    const text = plainWords(message).join(' ');
    if (text.replace(known, '').trim()) return undefined;
    const found = text.match(known) ?? [];
    return replies.find(({ phrases }) => found.some((phrase) => phrases.test(phrase)))?.text;
  };
}

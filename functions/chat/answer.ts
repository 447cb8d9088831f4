import type { GuideEntry, Language } from '../../shared/chat/guide';
import type { ChatAnswer, ChatMessage, Source } from '../../shared/chat/routes';
import { ecfrAddress, sectionOf } from '../../shared/text/citations';
import type { WithModel } from '../lib/ai/language-model';
import { choicesAmong } from './choices';
import { citationsFor } from './citations';
import { groundedCitations, NOT_COVERED, promptFor } from './model-answer';
import type { LoadedGuide } from './open-guide';
import { namesNoSubject } from './ranking/follow-up';
import { Retriever } from './ranking/retriever';
import { REPLIES } from './replies';
import { plainWords } from './search/plain-english';
import { createSmallTalk, type SmallTalk } from './small-talk';

const ENTRIES_FOR_MODEL = 5;
const BRIEF_WORDS = 2;
const RECENT_MESSAGES = 12;

export class Answerer {
  private readonly retriever: Retriever;
  private readonly smallTalk: SmallTalk;

  constructor(
    private readonly loaded: LoadedGuide,
    private readonly withModel: WithModel,
  ) {
    this.retriever = new Retriever(loaded);
    this.smallTalk = createSmallTalk(loaded.guide.smallTalk);
  }

  async answer(history: ChatMessage[], question: string): Promise<ChatAnswer> {
    const pleasantry = this.smallTalk(question);
    if (pleasantry) return { answer: pleasantry, sources: [], answeredBy: 'guide' };

    const earlier = history
      .slice(-RECENT_MESSAGES)
      .flatMap(({ role, content }) => (role === 'user' && !this.smallTalk(content) ? content : []));
    // A word or two, such as "Y 700?", do not show their language.
    const isBrief = plainWords(question).length <= BRIEF_WORDS;
    const language = this.retriever.reader.languageOf(isBrief ? `${earlier.at(-1) ?? ''} ${question}` : question);
    const { declined, unsure, beforeEntry } = REPLIES[language];
    const ranked = await this.retriever.find(earlier, question);
    if (!ranked[0]) return { answer: declined, sources: [], answeredBy: 'guide' };

    const plain = this.retriever.reader.read(question);
    const isVague = earlier.length === 0 && namesNoSubject(plain);
    const choices = choicesAmong(ranked, isVague)?.map((entry) => questionIn(language, entry));
    if (choices) return { answer: unsure, sources: [], answeredBy: 'guide', choices };

    const entries = ranked.slice(0, ENTRIES_FOR_MODEL).map(({ entry }) => entry);
    const written = await this.withModel((ask) => ask(promptFor(entries, history, question, language)));
    if (written?.includes(NOT_COVERED)) return { answer: declined, sources: [], answeredBy: 'model' };
    const cited = written && groundedCitations(written, entries);
    // An answer that cites nothing cannot be checked either.
    if (written && cited && cited.length > 0)
      return { answer: written, sources: cited.map((each) => this.source(each)), answeredBy: 'model' };

    const { entry } = ranked[0];
    const sources = citationsFor(entry, ranked, plain).map(({ citation, of }) =>
      this.source(citation, of && questionIn(language, of)),
    );
    return { answer: beforeEntry + entry.answer, sources, answeredBy: 'guide', guideQuestion: entry.question };
  }

  private source(citation: string, relatedQuestion?: string): Source {
    const title = this.loaded.guide.sectionTitles[sectionOf(citation)] ?? '';
    return { citation, title, url: ecfrAddress(citation), relatedQuestion };
  }
}

function questionIn(language: Language, { question, askedInSpanish }: GuideEntry): string {
  return language === 'spanish' ? (askedInSpanish[0] ?? question) : question;
}

import { Answerer } from '../../functions/chat/answer';
import { openGuide } from '../../functions/chat/open-guide';
import { buildGuide } from '../../infra/build/guide';
import { sectionOf } from '../../shared/text/citations';
import { isRightAnswer } from './chat-cases';

export const builtGuide = async () => openGuide(await buildGuide());
export const withoutModel = (opened) => new Answerer(opened, () => Promise.resolve(undefined));

/** The answer to the last turn. Only the user's turns are sent, since the search reads no others. */
export function converse(answerer, turns) {
  const history = turns.slice(0, -1).map((content) => ({ role: 'user', content }));
  return answerer.answer(history, turns.at(-1));
}

/** Gives each case a verdict: right, wrong, or, where an answer was due, choices or declined. */
export async function judge(answerer, guide, cases) {
  const results = [];
  for (const each of cases) {
    const { sources, choices, guideQuestion } = await converse(answerer, each.turns);
    const entry = guide.entries.find(({ question }) => question === guideQuestion);
    const citations = sources.map(({ citation }) => citation);
    const answered = () => (isRightAnswer(each, { ...entry, citations }) ? 'right' : 'wrong');
    const unanswered = choices ? 'choices' : 'declined';
    const verdict = entry ? answered() : each.isOffTopic ? 'right' : unanswered;
    results.push({ ...each, verdict, citations, got: guideQuestion ?? choices?.join(' | ') ?? 'nothing' });
  }
  return results;
}

/** The scores that the results allow, each as a count and what it is out of. */
export function tally(results) {
  const share = (group, counts) => ({ count: group.filter(counts).length, of: group.length });
  const is = (wanted) => (result) => result.verdict === wanted;
  const conversations = results.filter(({ sections }) => !sections);
  const onTopic = results.filter(({ sections }) => sections?.length > 0);
  const offTopic = results.filter(({ sections }) => sections?.length === 0);
  const scores = {
    'Conversations right': share(conversations, is('right')),
    'Conversations wrong': share(conversations, is('wrong')),
    'Conversations that end in choices': share(conversations, is('choices')),
    'Conversations wrongly declined': share(conversations, is('declined')),
    'Right section first': share(onTopic, is('right')),
    'Right section among the first three': share(onTopic, ({ citations, sections }) =>
      citations.slice(0, 3).some((citation) => sections.includes(sectionOf(citation))),
    ),
    'Off-topic declined': share(offTopic, is('right')),
  };
  return Object.fromEntries(Object.entries(scores).filter(([, { of }]) => of > 0));
}

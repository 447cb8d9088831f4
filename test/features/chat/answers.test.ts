import { describe, expect, test } from 'vitest';
import { choicesAmong } from '../../../functions/chat/choices';
import { figuresIn } from '../../../functions/chat/figures';
import { toPlainEnglish } from '../../../functions/chat/search/plain-english';
import { sectionOf } from '../../../shared/text/citations';
import { readCases, TUNING_FILES } from '../../support/chat-cases';
import { builtGuide, converse, judge, withoutModel } from '../../support/chat-score';

const opened = await builtGuide();
const { guide, words } = opened;
const entry = (wanted) => guide.entries.find(({ id }) => id === wanted);
const cases = TUNING_FILES.flatMap(readCases);
const sample = process.env.FULL_SIZE ? cases : cases.filter((_, index) => index % 15 === 0);
const [ACCESS, BREACH] = ['Can a patient get a copy of their records?', 'Must we notify patients of a breach?'];

const modes = [
  { name: 'by words alone', loaded: { guide, words }, least: 0.78 },
  { name: 'by words and meaning', loaded: opened, least: 0.9 },
];

// Without the embedding model, which the build reports, only the first can run. Under CI both must.
describe.each(opened.meaning || process.env.CI ? modes : modes.slice(0, 1))('$name', ({ loaded, least }) => {
  const answerer = withoutModel(loaded);
  const ask = (...turns) => converse(answerer, turns);
  const sectionFor = async (...turns) => sectionOf((await ask(...turns)).sources[0]?.citation ?? '');

  test('the labelled cases are answered and declined as well as they were', async () => {
    const results = await judge(answerer, guide, sample);
    const share = (wanted) => results.filter(({ verdict }) => verdict === wanted).length / results.length;
    expect(share('right')).toBeGreaterThanOrEqual(least);
    expect(share('wrong')).toBeLessThanOrEqual((1 - least) / 2);
  });

  test('typing slips are tolerated', async () => {
    expect(await sectionFor('can a patinet ask us to amedn their medcial recrod')).toBe('164.526');
  });

  test('a follow-up takes its subject from the history, and a change of subject does not', async () => {
    expect(await sectionFor(ACCESS, 'How long do we have for that?')).toBe('164.524');
    expect(await sectionFor(BREACH, 'How long do we have for that?')).toBe('164.404');
    expect(await sectionFor(BREACH, 'And the media?')).toBe('164.406');
    expect(await sectionFor(ACCESS, 'How long do we have for that?', 'Can we charge for it?')).toBe('164.524');
    expect(await sectionFor(ACCESS, 'Thanks!', 'How long do we have?')).toBe('164.524');
    expect(await sectionFor(BREACH, 'Who counts as a business associate?')).toBe('160.103');
    expect((await ask(BREACH, 'What about the weather tomorrow?')).sources).toEqual([]);
  });

  test.runIf(loaded.meaning)('a negation or a count picks between entries with opposite answers', async () => {
    const stolen = 'An encrypted tablet was stolen from the car. Is it a breach?';
    expect((await ask(stolen)).guideQuestion).toBe(entry('incident-encrypted-device-lost').question);
    expect((await ask(stolen, "And if it wasn't encrypted?")).guideQuestion).toBe(
      entry('incident-unencrypted-device-lost').question,
    );
    for (const [count, id] of [
      ['35', 'breach-report-to-hhs-small'],
      ['2,400', 'breach-report-to-hhs-large'],
    ])
      expect((await ask(`When do we tell HHS about a breach of ${count} patients?`)).guideQuestion).toBe(
        entry(id).question,
      );
  });

  test('a choice that is sent back gives exactly its entry, whatever came before', async () => {
    for (const { question, askedInSpanish } of guide.entries.filter((_, index) => index % 40 === 0))
      for (const choice of [question, askedInSpanish[0]])
        expect((await ask(BREACH, choice)).guideQuestion).toBe(question);
  });

  test('a Spanish question finds its entry, and is told in Spanish that the entry is in English', async () => {
    const { answer } = await ask('¿Pueden dos empleadas compartir el mismo usuario y contraseña?');
    expect(answer).toBe(
      `Nuestra guía está en inglés. Esto es lo que dice:\n\n${entry('security-shared-logins').answer}`,
    );
    expect(await ask('¿Cuál es una buena receta de arroz con pollo?')).toMatchObject({
      answer: expect.stringContaining('No encontré'),
      sources: [],
    });
  });

  test.each(['constructor', '__proto__ toString', '???', '😀', '9'.repeat(2000), 'not '.repeat(500)])(
    'odd text number %# is answered without an error',
    async (text) => {
      expect((await ask(text.repeat(10), ACCESS, text)).answeredBy).toBe('guide');
    },
  );
});

test.each([
  ['Thanks so much, that was really helpful!', 'You are welcome'],
  ['good afternoon', 'Hello'],
  ['¡Muchas gracias!', 'De nada'],
  ["So that's ok?", 'send me a full question'],
  ['Are you a robot?', 'automated assistant'],
])('%j gets a short reply with no source, also within a conversation', async (message, reply) => {
  expect(await converse(withoutModel(opened), [BREACH, message])).toEqual({
    answer: expect.stringContaining(reply),
    sources: [],
    answeredBy: 'guide',
  });
});

test('a greeting in front of a question does not hide it', async () => {
  const { sources } = await converse(withoutModel(opened), [`Hello, thanks. ${ACCESS}`]);
  expect(sectionOf(sources[0].citation)).toBe('164.524');
});

test('choices are offered when the best entries disagree and none clearly wins', () => {
  const [biller, bank] = [entry('billing-and-collection-vendors-baa'), entry('banks-and-payment-processors')];
  const choices = (...ranked) => choicesAmong(ranked.map(([each, probability]) => ({ entry: each, probability })));
  expect(choices([biller, 0.36], [bank, 0.34])).toEqual([biller, bank]);
  expect(choices([biller, 0.8], [bank, 0.1])).toBeUndefined();
  expect(choices([biller, 0.36], [entry('answering-service-baa'), 0.34])).toBeUndefined();
});

test('an entry that states the opposite of a fact in the question is never the answer', async () => {
  const question = 'Do we have to notify the media of a breach affecting 501 people?';
  const { guideQuestion, choices = [guideQuestion] } = await converse(withoutModel(opened), [question]);
  expect(choices).toContain(entry('breach-media-notice').question);
  expect(choices).not.toContain(entry('breach-media-not-needed').question);
});

test('the rule on agreements is cited first for whether one is needed, and the definition for who is one', async () => {
  const first = async (question) => (await converse(withoutModel(opened), [question])).sources[0].citation;
  expect(await first('Does our billing company have to sign a BAA?')).toMatch(/^164\.502/);
  expect(await first('Is our billing company a business associate?')).toBe('160.103');
});

test('a question that could mean several things gets choices, and asserts nothing', async () => {
  expect(await converse(withoutModel(opened), ['What is the deadline?'])).toMatchObject({
    answer: expect.stringContaining('not sure'),
    sources: [],
    choices: expect.arrayContaining([expect.any(String)]),
  });
});

test.each([
  ['499 patients', 'fewer than 500 patients'],
  ['under 500 people', 'fewer than 500 people'],
  ['1,200 of our patients', '500 or more of our patients'],
  ['six hundred patients', '500 or more patients'],
  ['under 600 people', 'some people'],
  ['a 17-year-old', 'a minor teenager'],
  ['she is 18', 'she is adult child over 18'],
  ["it hadn't been encrypted", 'it had unencrypted'],
  ['within 30 days', 'within 30 days'],
])('%j is searched for as %j', (typed, plain) => {
  expect(toPlainEnglish(typed)).toBe(plain);
});

test.each([
  ['six years', ['6 year', '6']],
  ['seis años', ['6 year', '6']],
  ['veinticuatro horas', ['24 hour', '24']],
  ['cuarenta y cinco días', ['45 day', '45']],
  ['doscientos mil dólares', ['200000']],
  ['two million dollars', ['2000000']],
  ['once, for $1,500', ['1500']],
])("a model's %j is checked as %j", (text, figures) => {
  expect(figuresIn(text)).toEqual(figures);
});

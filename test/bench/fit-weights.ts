import { isRightAnswer } from '../support/chat-cases';

const STEPS = 400;
const STEP_SIZE = 0.25;
/** Pulls each weight towards zero, so that a signal with few examples is not trusted far. */
const PENALTY = { usual: 0.2, onDifference: 1 };

/** A case's candidates, each marked right or not. A case without a right one teaches nothing, and gives none. */
export async function exampleOf(retriever, guide, each) {
  const candidates = await retriever.candidates(each.turns.slice(0, -1), each.turns.at(-1));
  const marked = candidates.map((candidate) => ({
    ...candidate,
    isRight: candidate.role === 'offTopic' ? each.isOffTopic : isRightAnswer(each, guide.entries[candidate.entry]),
  }));
  return marked.some(({ isRight }) => isRight) ? marked : [];
}

/**
 * Finds the weights that make the right candidates likeliest, by gradient descent (Adam). A follow-up's weight is the
 * lone question's weight plus a difference, so that the few follow-ups learn from the many questions.
 */
export function fitWeights(examples) {
  const places = new Map();
  const placeOf = (name) => places.get(name) ?? places.set(name, places.size).get(name);
  const shared = new Set(
    examples.flat().flatMap(({ role, signals }) => (role === 'alone' ? signals.flatMap(Object.keys) : [])),
  );
  const encode = ({ role, signals, isRight }) => {
    const terms = signals.flatMap(Object.entries).flatMap(([name, value]) => {
      const roles = role === 'followUp' && shared.has(name) ? [role, 'alone'] : [role];
      return value === 0 ? [] : roles.map((owner) => [placeOf(`${owner} ${name}`), value]);
    });
    return {
      isRight,
      at: Int32Array.from(terms, ([at]) => at),
      values: Float64Array.from(terms, ([, value]) => value),
    };
  };
  const encoded = examples.map((example) => example.map(encode));
  const penalties = [...places.keys()]
    .map((key) => key.split(' '))
    .map(([role, name]) => (role === 'followUp' && shared.has(name) ? PENALTY.onDifference : PENALTY.usual));

  const [weights, momentum, scale] = Array.from({ length: 3 }, () => new Float64Array(places.size));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => penalties[at] * weight);
    for (const example of encoded) addGradient(gradient, weights, example);
    for (const [at, slope] of gradient.entries()) {
      momentum[at] = 0.9 * momentum[at] + 0.1 * slope;
      scale[at] = 0.95 * scale[at] + 0.05 * slope ** 2;
      weights[at] -= (STEP_SIZE * (1 - step / STEPS) * momentum[at]) / (Math.sqrt(scale[at]) + 1e-8);
    }
  }

  const fitted = { alone: {}, followUp: {}, offTopic: {} };
  for (const key of [...places.keys()].sort()) {
    const [role, name] = key.split(' ');
    const base = role === 'followUp' ? (fitted.alone[name] ?? 0) : 0;
    fitted[role][name] = Number((base + weights[places.get(key)]).toFixed(2));
  }
  return fitted;
}

function addGradient(gradient, weights, example) {
  const odds = example.map(({ at, values }) => {
    let score = 0;
    for (let index = 0; index < at.length; index++) score += values[index] * weights[at[index]];
    return Math.exp(score);
  });
  const total = odds.reduce((sum, each) => sum + each, 0);
  const right = odds.reduce((sum, each, index) => sum + (example[index].isRight ? each : 0), 0);
  for (const [place, { at, values, isRight }] of example.entries()) {
    const error = odds[place] / total - (isRight ? odds[place] / right : 0);
    for (let index = 0; index < at.length; index++) gradient[at[index]] += error * values[index];
  }
}

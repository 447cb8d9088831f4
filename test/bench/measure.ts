export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes each measurement in turn, and in alternating order, so that a busy moment falls on all alike. */
export async function interleaved(rounds, measurements) {
  const results = measurements.map(() => []);
  const order = [...measurements.keys()];
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 ? order.toReversed() : order) results[index].push(await measurements[index](round));
  }
  return results;
}

const rounded = (value) => Number(value.toFixed(value < 20 ? 2 : 0));

export function atMost(name, value, goal, basis = '') {
  return { name, value: rounded(value), goal, met: value <= goal, basis };
}

/** Round by round, because a shared machine's speed drifts by more than the differences that are sought. */
function ratioOf([ours, floor], unit) {
  const value = median(ours.map((each, round) => each / floor[round]));
  return { value, basis: `${rounded(median(ours))} against ${rounded(median(floor))} ${unit}` };
}

export function ratioAtMost(name, samples, goal, unit = 'ms') {
  const { value, basis } = ratioOf(samples, unit);
  return atMost(name, value, goal, basis);
}

export function ratioAtLeast(name, samples, goal, unit) {
  const { value, basis } = ratioOf(samples, unit);
  return { name, value: rounded(value), goal, met: value >= goal, basis };
}

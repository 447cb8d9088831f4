/** Named measures of how well something fits. */
export type Signals = Record<string, number>;

/** A text compared with the guide's entries, by their index. */
export interface Comparison {
  /** Cheap to work out for every entry. */
  roughScores: number[];
  signals: (entry: number) => Signals;
}

/** A message is a question that stands alone, a follow-up to the conversation's subject, or off the subject. */
export type Role = 'alone' | 'followUp' | 'offTopic';

/** One interpretation of a message. `entry` is an index into the guide. */
export interface Candidate {
  role: Role;
  entry?: number;
  /** The signals are kept in parts, so that candidates can share them. */
  signals: Signals[];
}

/** `npm run fit:chat` learns these from labelled conversations. */
export type Weights = Record<Role, Signals>;

function score({ role, signals }: Candidate, weights: Weights): number {
  let total = 0;
  for (const part of signals) for (const name in part) total += (part[name] as number) * (weights[role][name] ?? 0);
  return total;
}

/** Each candidate's probability, by a log-linear model. */
export function probabilities(candidates: Candidate[], weights: Weights): number[] {
  const scores = candidates.map((candidate) => score(candidate, weights));
  const best = Math.max(...scores);
  const odds = scores.map((each) => Math.exp(each - best));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

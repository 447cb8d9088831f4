import { groupBy } from '../../functions/lib/lists';
import type { Need } from './needs';

export interface Request {
  by: string;
  need: Need;
}

const PARTITIONS = 'dynamodb:LeadingKeys';

const partitionsOf = ({ need }: Request) => [need.context?.[PARTITIONS] ?? []].flat();
const at = (need: Need, partitions: string[]): Need => ({
  ...need,
  context: { ...need.context, [PARTITIONS]: partitions },
});

/** Whether these policies, when they allow a request for many partitions, also allow it for each one alone. */
function allowsEachOfMany(policies) {
  const namesPartitions = (part) => /LeadingKeys/i.test(JSON.stringify(part));
  return policies
    .flatMap(({ policy }) => policy.Statement)
    .filter(namesPartitions)
    .every(
      ({ Effect, Condition }) =>
        Effect === 'Allow' &&
        Object.entries(Condition).every(
          ([operator, keys]) => operator.startsWith('ForAllValues:') || !namesPartitions(keys),
        ),
    );
}

/**
 * The requests that IAM would refuse. The simulator is slow, and most requests differ only in a partition's id, so it
 * is first asked about all of those at once.
 */
export async function refusedRequests({ functions, verdict }, requests: Request[]) {
  const ask = (by, need) => verdict(by, need).catch((error) => error.message);
  const alike = groupBy(requests, (request) => {
    const kinds = partitionsOf(request).map((partition) => partition.split('#')[0]);
    return JSON.stringify([request.by, at(request.need, kinds)]);
  });
  const refused = [];
  for (const group of alike.values()) {
    const [{ by, need }] = group;
    const canAskAtOnce = group.length > 1 && allowsEachOfMany(functions[by].policies);
    if (canAskAtOnce && (await ask(by, at(need, group.flatMap(partitionsOf)))) === 'Allowed') continue;
    for (const request of group) refused.push({ ...request, verdict: await ask(by, request.need) });
  }
  return refused.filter((request) => request.verdict !== 'Allowed');
}

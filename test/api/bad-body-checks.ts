import { beforeAll, expect, test } from 'vitest';
import { snapshot } from '../support/snapshot';
import { endpoints } from './callers';

const takingJson = endpoints.filter(
  ({ path, contract }) => contract.body && (contract.practice !== 'path' || path.includes('{')),
);

/** Tests of what every route that takes JSON must refuse. */
export function testBadBodies({ stack, callers, sampleOf }) {
  let before;
  beforeAll(async () => {
    before = await snapshot(stack);
  });

  test.each(takingJson)(
    '$method $path refuses a body that is malformed, of the wrong type or too large',
    async (endpoint) => {
      const { path } = await sampleOf(endpoint);
      const isForPractice = ['practice.represent', 'reports.countersign', 'policies.approve'].includes(
        endpoint.contract.permission,
      );
      const caller = isForPractice ? callers.owner : callers.admin;
      const send = async (body) => {
        const { status, body: answer } = await caller.call(endpoint.method, path, body);
        return `${status} ${answer.error}`;
      };
      expect(await send('{"a":')).toBe('400 The request body is not valid JSON in UTF-8.');
      expect(await send(Uint8Array.of(0x22, 0xff, 0x22))).toBe('400 The request body is not valid JSON in UTF-8.');
      const mayBeEmpty = endpoint.contract.body.safeParse(undefined).success;
      for (const body of ['null', '7', '"text"', '[[]]', ...(mayBeEmpty ? [] : [''])])
        expect(await send(body)).toMatch(/^400 \w.* (must be|required)/);
      const [megabytes, refusal] = endpoint.path.includes('documentsdelete')
        ? [4, 'A request can carry']
        : [1, 'The request body can be'];
      expect(await send(JSON.stringify('x'.repeat(megabytes * 1024 ** 2)))).toBe(
        `413 ${refusal} at most ${megabytes} MB.`,
      );
    },
  );

  test('none of those refusals has changed anything', async () => {
    expect(await snapshot(stack)).toEqual(before);
  });
}

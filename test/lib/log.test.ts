import { expect, onTestFinished, test, vi } from 'vitest';
import { logFailure, logger } from '../../functions/lib/log';

test('a failure is one line of JSON with the level that the alarm counts, and without the error’s message', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  logger.isSilent = false;
  logFailure('A request failed', new RangeError('Jane Doe.pdf'), { code: 'internal' });
  logger.isSilent = true;
  logFailure('Not shown', new Error());

  expect(write.mock.calls).toEqual([[expect.stringMatching(/^[^\n]+\n$/)]]);
  const [[line]] = write.mock.calls;
  expect(JSON.parse(line)).toMatchObject({
    level: 'ERROR',
    message: 'A request failed',
    code: 'internal',
    errorName: 'RangeError',
    frames: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
  });
  expect(line).not.toContain('Jane');
});

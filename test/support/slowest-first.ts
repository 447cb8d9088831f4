import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The files that take longest, in that order. They go through every route, or play the demo. */
const SLOWEST = [
  'api/access.test',
  'faults/generated-requests.test',
  'faults/each-call.test',
  'local/demo.test',
  'counts/growth.test',
  'ops/whole-practice.test',
  'api/import-limits.test',
  'api/long-lists.test',
  'faults/kill.test',
];

/** On a clean clone Vitest goes by file size, and a short file that runs long would end the run alone on one core. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const slowest = SLOWEST.flatMap((name) => files.filter(({ moduleId }) => moduleId.includes(`/${name}`)));
    const sorted = [...new Set([...slowest, ...(await super.sort(files))])];
    // An isolated file ends the worker whose place it takes, with all that the worker has loaded and optimized.
    return sorted.sort((a, b) => Number(a.project.config.isolate) - Number(b.project.config.isolate));
  }
}

import { PutObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { atMost, interleaved, milliseconds, ratioAtMost } from './measure';
import { replay } from './replay';
import { firmScreens, practiceScreens, uploadAddress } from './screens';
import { tracedHandlers } from './trace';

const [WARM_UP, ROUNDS] = [30, 201];

function requestsOf(harbor) {
  const screens = { ...practiceScreens(harbor), ...firmScreens, 'an upload address': uploadAddress };
  const names = ['opening the portal', 'home', 'To Do', 'dashboard', 'files', 'users', 'the manual’s overview'];
  return [...names, 'saving an answer', 'an upload address'].map((name) => [name, screens[name]]);
}

/** The requests that people wait on most, each against its own SDK calls. */
export async function latency({ usual: { environment, eventsOf, harbor } }) {
  const { serve, platform } = tracedHandlers(environment);
  const sign = () => getSignedUrl(platform.s3, new PutObjectCommand({ Bucket: 'bucket', Key: 'key' }));
  const rows = [];
  for (const [name, request] of requestsOf(harbor)) {
    const nextEvent = await eventsOf(request);
    const depths = [];
    let calls;
    async function ours() {
      const event = nextEvent();
      const time = await milliseconds(async () => (calls = await serve(event)));
      if (calls.length === 0) throw new Error(`No SDK call was traced for ${name}.`);
      depths.push(Math.max(...calls.map(({ depth }) => depth)));
      return time;
    }
    const floor = () => milliseconds(() => replay(calls).then(request === uploadAddress ? sign : undefined));
    await interleaved(WARM_UP, [ours, floor]);
    const times = await interleaved(ROUNDS, [ours, floor]);
    const depth = Math.max(...depths.slice(WARM_UP));
    rows.push(
      ratioAtMost(`Latency against the bare SDK calls: ${name}`, times, 1.3),
      atMost(`Store round trips in sequence: ${name}`, depth, request.method === 'GET' ? 3 : 6),
    );
  }
  return rows;
}

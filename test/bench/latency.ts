import { PutObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { unique } from '../support/client';
import { atMost, interleaved, milliseconds, ratioAtMost } from './measure';
import { replay } from './replay';
import { tracedHandlers } from './trace';

const [WARM_UP, ROUNDS] = [30, 101];

const file = () => ({ FileName: unique('file'), Size: 9 });

/** For each request, what makes its event. Every save is a real change. */
async function requestsOf({ eventsOf, practice: { member, assessment, clientGroup } }) {
  const [client, admin] = [await eventsOf(member.username), await eventsOf('admin')];
  const save = (caller) => () => caller('PUT', assessment.answerPath(0), { answer: 'yes', note: unique('note') });
  return {
    dashboard: () => admin('GET', '/api/clients'),
    'users page': () => admin('GET', '/api/users/users-with-groups?page=2&pageSize=25'),
    'file list': () => client('GET', `/api/documents/clientdocumentsnewest/${clientGroup}`),
    'to-do list': () => client('GET', '/api/todo'),
    'assessment list': () => client('GET', '/api/assessments'),
    // In the provider's panel, where unfinished uploads do not slow the measured list.
    presign: () => admin('POST', `/api/documents/generatepresignedgcfuploadurl/${clientGroup}`, file()),
    'presign as the portal asks': () =>
      admin('POST', `/api/documents/gcfdocumentsuploadmany/${clientGroup}`, {
        files: [{ ...file(), Key: crypto.randomUUID() }],
      }),
    'answer save': save(client),
    'answer save by the consultant': save(admin),
  };
}

const warm = (samples) => samples.map((times) => times.slice(WARM_UP));

export async function latency({ usual }) {
  const { serve, send, platform } = tracedHandlers(usual.environment);
  const { 'to-do list': _todo, 'assessment list': _list, ...requests } = await requestsOf(usual);
  const rows = [];
  for (const [name, nextEvent] of Object.entries(requests)) {
    const [ours, floor, depths] = [[], [], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      const event = await nextEvent();
      let calls;
      ours.push(await milliseconds(async () => (calls = await serve(event))));
      depths.push(Math.max(...calls.map(({ depth }) => depth)));
      const sign = () => getSignedUrl(platform.s3, new PutObjectCommand({ Bucket: 'bucket', Key: 'key' }));
      floor.push(await milliseconds(() => replay(calls, send).then(name.startsWith('presign') ? sign : undefined)));
    }
    const isRead = (await nextEvent()).requestContext.http.method === 'GET';
    rows.push(
      ratioAtMost(`Latency against the bare SDK calls: ${name}`, warm([ours, floor]), 1.5),
      atMost(`Store round trips in sequence: ${name}`, Math.max(...depths.slice(WARM_UP)), isRead ? 3 : 6),
    );
  }
  return rows;
}

export async function neighbours({ usual, crowded }) {
  const firms = await Promise.all(
    [crowded, usual].map(async (firm) => ({ ...tracedHandlers(firm.environment), requests: await requestsOf(firm) })),
  );
  const rows = [];
  for (const name of ['file list', 'to-do list', 'assessment list', 'presign', 'answer save']) {
    const measurements = firms.map(({ serve, requests }) => async () => {
      const event = await requests[name]();
      return milliseconds(() => serve(event));
    });
    rows.push(
      ratioAtMost(
        `Among 400 practices against 40: ${name}`,
        warm(await interleaved(WARM_UP + ROUNDS, measurements)),
        1.2,
      ),
    );
  }
  return rows;
}

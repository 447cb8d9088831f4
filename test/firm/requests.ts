import { officeDay } from '../../shared/site/calendar';

const REQUESTS = '/api/requests/harbor';

export async function openRequests({ signIn, daysAgo, number }) {
  const documents = ['Visitor log', 'Backup report', 'Alarm contract'].map((name) => ({
    name: `${name}, year ${number} (demo)`,
  }));
  await (await signIn('consultant')).call('POST', REQUESTS, { documents, dueDate: daysAgo(-9) });
}

/** The manager answers each request with a file, and the consultant accepts it. */
export async function answerRequests({ signIn }, requests) {
  const [manager, consultant] = [await signIn('harbor-manager'), await signIn('consultant')];
  const file = await manager.upload('harbor', `Sent on ${officeDay()}.txt`, 'Demo file: what was asked for.\n');
  for (const { id } of requests) {
    const { version } = await manager.call('POST', `${REQUESTS}/${id}/respond`, { add: [file] });
    await consultant.call('POST', `${REQUESTS}/${id}/review`, { decision: 'accepted', baseVersion: version });
  }
}

export async function closeRequests(year) {
  const requests = await (await year.signIn('harbor-manager')).call('GET', REQUESTS);
  await answerRequests(
    year,
    requests.filter(({ status }) => status !== 'accepted'),
  );
}

/** The practice acknowledges a delivery, and downloads it with the year's reports. */
export async function deliverReview({ signIn, number }) {
  const [manager, consultant] = [await signIn('harbor-manager'), await signIn('consultant')];
  const file = await consultant.deliver('harbor', `Review of year ${number}.txt`, 'Demo file: a yearly review.\n');
  const version = { FileName: file.fileName, VersionId: file.versionId };
  await consultant.call('POST', '/api/documents/gcfdocumentsaskacknowledgement/harbor', version);
  const deliveries = await manager.call('GET', '/api/documents/gcfdocumentslist/harbor');
  for (const { fileName: FileName, versionId: VersionId } of deliveries.filter(({ downloaded }) => !downloaded))
    await manager.call('POST', '/api/documents/gcfdocumentsdownloaded/harbor', { FileName, VersionId });
  await manager.call('POST', '/api/documents/gcfdocumentsacknowledge/harbor', version);
}

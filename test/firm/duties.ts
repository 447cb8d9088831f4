/** Does the month's log review with a file as its proof, which the usual rounds do not have. */
export async function proveLogReview({ signIn, number }) {
  const manager = await signIn('harbor-manager');
  const { today, openPeriods } = (await manager.call('GET', '/api/duties/harbor')).find(
    ({ id }) => id === 'log-review',
  );
  const files = [
    await manager.upload('harbor', `Activity report ${number}.txt`, 'Demo file: who signed in, and when.\n'),
  ];
  await manager.call('POST', '/api/duties/harbor/log-review/complete', {
    periodId: openPeriods[0].id,
    doneOn: today,
    files,
  });
}

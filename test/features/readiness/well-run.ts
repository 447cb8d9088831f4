import { starterId } from '../../../functions/questions/starter-id';
import { addDays, officeDay } from '../../../shared/site/calendar';
import { ALL_LESSONS } from '../../../shared/workforce/training';
import { travel } from '../../support/stack';
import { newAssessment, newTemplate } from '../../support/assessments';
import { agreementsAt } from '../agreements/agreements-client';
import { incidentsClient } from '../incidents/incidents-client';
import { manualAt, newManual } from '../policies/manual-client';
import { withLink } from '../workforce/personal-client';
import { staffClient } from '../workforce/staff-client';

const DAY_MS = 86_400_000;
const TODAY = officeDay();

export const daysAgo = (days) => addDays(TODAY, -days);

/** One caller's questions about a practice's readiness. */
export function readinessClient(caller, clientGroup) {
  const path = `/api/readiness/${clientGroup}`;
  const search = (query) => new URLSearchParams(query).toString();
  const list = (query = {}) => caller.ok('GET', `${path}?${search(query)}`);
  return {
    path,
    list,
    item: async (id, query?) => (await list(query)).find((each) => each.id === id),
    open: (exhibitId, query = {}) => caller.call('GET', `${path}/exhibit?${search({ ...query, exhibitId })}`),
    link: (exhibitId, query = {}) => caller.call('POST', `${path}/download`, { ...query, exhibitId }),
  };
}

/** Moves the clock to some days before today, and gives the practice's clients with fresh tokens. */
export async function visit(stack, practice, days) {
  travel(Date.parse(`${daysAgo(days)}T17:00:00Z`) - Date.now());
  const { clientGroup } = practice;
  const [admin, member, owner] = await Promise.all(
    ['admin', practice.member.username, practice.owner.username].map(stack.as),
  );
  return {
    ...{ clientGroup, admin, member, owner, day: daysAgo(days) },
    manual: manualAt(clientGroup, member, owner),
    staff: staffClient(member, clientGroup),
    agreements: agreementsAt(stack, clientGroup, member),
    incidents: incidentsClient(member, clientGroup),
    readiness: readinessClient(owner, clientGroup),
    upload: (name) => member.panel('client', clientGroup).upload(name),
  };
}

async function doDuties({ member, clientGroup, day }) {
  const path = `/api/duties/${clientGroup}`;
  for (const { id, openPeriods, recordedIn } of await member.ok('GET', path))
    for (const period of recordedIn ? [] : openPeriods.filter(({ dueDate }) => dueDate <= addDays(day, 110)))
      await member.ok('POST', `${path}/${id}/complete`, {
        periodId: period.id,
        doneOn: day,
        note: 'Done by the steps. Nothing odd was found.',
      });
}

async function signAndLearn(stack, { staff }, person) {
  const link = await withLink(stack, staff, person);
  const { obligations } = await link.open();
  const policies = obligations.filter(({ kind }) => kind === 'policy');
  await link.signAgreement();
  await link.signPolicies(Object.fromEntries(policies.map(({ slug, edition }) => [slug, edition])));
  await link.take('phishing');
}

async function analyse({ admin, member, clientGroup, day }) {
  const keys = ['privacy-notice-given', 'record-requests-on-time', 'sanctions-recorded'];
  // Questions of the firm's own make it long enough for a risk analysis, and change no policy.
  const own = (await newTemplate(admin, 37)).questionIds;
  const questionIds = [...keys.map(starterId), ...own];
  const template = await admin.ok('POST', '/api/assessmenttemplates', { name: 'Risk analysis', questionIds });
  const analysis = await newAssessment(admin, { clientGroup, member }, template);
  for (const index of own.keys()) await analysis.answer(keys.length + index, { answer: 'yes' });
  await analysis.answer(0, { answer: 'yes', note: 'The signed form is scanned into each chart.' });
  await analysis.answer(1, { answer: 'yes', note: 'All six requests were met within a week.' });
  await analysis.answer(2, { answer: 'no' });
  await analysis.finalize();
  for (const { id } of (await analysis.read()).findings)
    await member.ok('PUT', `${analysis.path}/plan/${id}`, { owner: 'Priya Raman', dueDate: addDays(day, 600) });
  return { path: analysis.path, id: analysis.id, findingPath: `${analysis.path}/plan/${starterId(keys[2])}` };
}

async function handleIncident(at, incident, person) {
  const { incidents, owner, clientGroup, day } = at;
  const path = `/${incident.id}/breach`;
  const facts = {
    exposure: 'yes',
    medium: 'electronic',
    dataKinds: ['name', 'diagnosis'],
    protection: 'encrypted',
    isKeySafe: 'no',
  };
  const { basis } = await incidents.ok('PUT', path, { ...facts, residents: { FL: 40 }, badAddresses: 0 });
  const decision = {
    findings: { federal: 'breach', florida: 'breach' },
    reasons: 'The password was on a note in the bag.',
    basis,
  };
  const { deadlines } = await incidentsClient(owner, clientGroup).ok('POST', `${path}/decisions`, decision);
  for (const { key, duty, people } of deadlines) {
    const method = duty.startsWith('hhs') ? 'online-form' : 'mail';
    await incidents.ok('POST', `${path}/notices`, {
      covers: [{ key, people }],
      sentOn: day,
      method,
      files: [await at.upload(`${duty}.txt`)],
    });
  }
  await incidents.ok('POST', `/${incident.id}/notes`, { day: incident.discoveredOn, text: 'Reported to the police.' });
  const action = {
    action: 'Buy a locking cabinet',
    incidentIds: [incident.id],
    owner: 'Priya Raman',
    dueDate: day,
    doneOn: day,
  };
  await incidents.ok('POST', '/actions', { ...action, proof: [await at.upload('receipt.txt')] });
  await incidents.change(incident, {
    mitigation: 'The laptop was wiped from afar, and every password was changed.',
    outcome: 'The police did not find it. Laptops now stay in the office.',
    closedOn: day,
  });
  await staffClient(owner, clientGroup).ok('POST', '/sanctions', {
    personIds: [person.id],
    incidentIds: [incident.id],
    decidedOn: day,
    whatHappened: 'Kept the password with the laptop.',
    actionTaken: 'Written warning and retraining.',
    decidedBy: 'The owner',
  });
}

/**
 * A practice that is ready on all sixteen items, today and on the day of its incident, 20 days ago. It leaves the
 * clock moved.
 */
export async function wellRunPractice(stack) {
  travel(-400 * DAY_MS);
  const practice = await newManual(stack, 'facts');
  const { vendor, ehr, laptop } = practice;
  let at = await visit(stack, practice, 400);
  await at.manual.answer({ logReviewInterval: 'quarterly' });
  await at.manual.generate();
  await at.manual.approveAll();
  await at.agreements.attach(vendor, daysAgo(500), null);
  const systemIds = [ehr.id, laptop.id];
  const people = [
    await at.staff.add({ name: 'Priya Raman', jobTitle: 'Office manager', startedOn: '2020-02-03', systemIds }),
    await at.staff.add({ name: 'Luis Ortega', jobTitle: 'Nurse', startedOn: '2022-06-13', systemIds }),
  ];
  for (const days of [380, 290, 200]) await doDuties((at = await visit(stack, practice, days)));

  const analysis = await analyse(at);
  // The analysis changes what some policies say is in place.
  await at.manual.generate();
  await at.manual.approveAll();
  await at.owner.ok('POST', `${at.manual.path}/review`, { policies: await at.manual.list() });
  const personIds = people.map(({ id }) => id);
  await at.staff.ok('POST', '/training', {
    course: 'Yearly HIPAA class',
    lessons: ALL_LESSONS,
    takenOn: daysAgo(205),
    personIds,
    proof: [await at.upload('attendance.txt')],
  });
  for (const person of people) await signAndLearn(stack, at, person);
  for (const days of [110, 20]) await doDuties((at = await visit(stack, practice, days)));

  const incident = await at.incidents.add({
    ...{ title: 'Laptop stolen from a car', kind: 'theft', occurredOn: at.day, discoveredOn: at.day },
    description: 'The front desk laptop was taken from a parked car overnight.',
    ...{ systemIds: [laptop.id], personIds: [people[1].id] },
  });
  await handleIncident(await visit(stack, practice, 15), incident, people[1]);
  return { ...practice, people, analysis, incident };
}

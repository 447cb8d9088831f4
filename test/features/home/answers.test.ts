import { expect, test } from 'vitest';
import { answerOfficers } from '../../../functions/home/answers/officers';
import { answerRecovery } from '../../../functions/home/answers/recovery';
import { answerRiskAnalysis } from '../../../functions/home/answers/risk-analysis';
import { answerVendors } from '../../../functions/home/answers/vendors';
import { stateOn } from '../../../shared/agreements/state';

const TODAY = '2027-06-30';
const answer = (status, words) => ({ status, detail: expect.stringContaining(words) });

test.each([
  ['Ana Ruiz', 'Ana Ruiz', answer('on-record', 'Privacy officer: Ana Ruiz. Security officer: Ana Ruiz.')],
  ['王芳', '', answer('partly', 'No security officer is named.')],
  ['T.B.D.', 'Bo Chen, Jr.', answer('partly', 'Security officer: Bo Chen, Jr. No privacy officer')],
  ['n/a', ' - ', answer('not-on-record', 'neither')],
  ['To be decided', 'None', answer('not-on-record', 'neither')],
])('the officers "%s" and "%s"', (privacyOfficer, securityOfficer, expected) => {
  expect(answerOfficers({ privacyOfficer, securityOfficer })).toMatchObject(expected);
});

const vendor = (baaSigned, baaEnds = '') => ({ state: stateOn({ baaSigned, baaEnds }, TODAY), hasCopy: true });

test.each([
  ['an empty list', [], answer('not-on-record', 'No vendors are listed.')],
  ['all signed', [vendor('yes'), vendor('yes', '2030-01-01')], answer('on-record', '2 of 2')],
  ['one without a copy', [{ ...vendor('yes'), hasCopy: false }], answer('partly', '1 signed copy is not on file.')],
  ['one on its last day', [vendor('yes', TODAY)], answer('on-record', '1 agreement ends within 60 days.')],
  [
    'one that ended yesterday',
    [vendor('yes'), vendor('yes', '2027-06-29')],
    answer('partly', '1 agreement has ended.'),
  ],
  [
    'an unknown one with an end date',
    [vendor('unknown', '2030-01-01')],
    answer('not-on-record', '1 is still to be checked.'),
  ],
  [
    'two unsigned',
    [vendor('yes'), vendor('no'), vendor('no')],
    answer('partly', '1 of 3 listed vendors. 2 have not signed.'),
  ],
])('vendors: %s', (_case, vendors, expected) => {
  expect(answerVendors(vendors, false)).toMatchObject(expected);
});

test.each([
  [[], answer('not-on-record', 'No systems are listed.')],
  [['no', 'unknown'], answer('not-on-record', '1 has none. 1 is still to be checked.')],
  [['yes', 'yes'], answer('partly', '2 of 2 listed systems. No plan for restoring is on record.')],
])('backups of %j', (values, expected) => {
  expect(answerRecovery(values.map((backedUp) => ({ backedUp })))).toMatchObject(expected);
});

test.each([
  [{ dueDate: TODAY, lastDoneOn: null }, answer('on-record', 'No test of a restore is on record.')],
  [{ dueDate: '2027-06-29', lastDoneOn: '2026-12-29' }, answer('partly', 'Dec 29, 2026. A test was due on Jun 29')],
])('backups and a plan, with the restore test %j', (duty, expected) => {
  const plan = { inForce: { effectiveOn: '2027-01-01' }, upcomingDays: [] };
  expect(answerRecovery([{ backedUp: 'yes' }], plan, { ...duty, today: TODAY })).toMatchObject(expected);
});

const SIGNED = {
  id: 'a',
  day: '2026-06-30',
  nextDue: TODAY,
  isEarlier: false,
  isShort: false,
  hasReport: true,
  progress: 100,
  covers: () => true,
};
const EARLIER = { ...SIGNED, isEarlier: true, progress: 0 };

test.each([
  ['none', {}, answer('not-on-record', 'None has been signed')],
  ['only one under way', { underWay: { id: 'b' } }, { status: 'not-on-record', link: { assessmentId: 'b' } }],
  ['a year old today', { latest: SIGNED }, answer('on-record', 'Signed on Jun 30, 2026.')],
  [
    'a day older',
    { latest: { ...SIGNED, nextDue: '2027-06-29' } },
    { ...answer('partly', 'over a year old'), isStep: true },
  ],
  ['half answered', { latest: { ...SIGNED, progress: 50 } }, answer('partly', 'unanswered')],
  ['a system added since', { latest: { ...SIGNED, covers: () => false } }, answer('partly', 'not cover 1 system')],
  ['made elsewhere', { latest: EARLIER }, answer('on-record', 'cannot tell which systems')],
  ['known only by its day', { latest: { ...EARLIER, hasReport: false } }, answer('partly', 'report is not on record')],
])('a risk analysis: %s', (_case, state, expected) => {
  expect(answerRiskAnalysis(state, [{ id: 'server' }], TODAY)).toMatchObject(expected);
});

test('a risk analysis is not shown to cover the systems while none are listed', () => {
  expect(answerRiskAnalysis({ latest: SIGNED }, [], TODAY)).toMatchObject(answer('partly', 'No systems are listed'));
});

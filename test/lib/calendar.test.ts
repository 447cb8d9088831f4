import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { addDays, addYear, dayIn, officeTimestamp } from '../../shared/site/calendar';

afterEach(() => vi.unstubAllEnvs());

test.each(['UTC', 'America/Los_Angeles', 'America/Santiago', 'Pacific/Apia'])('sums are the same in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect([addDays('2027-03-13', 2), addDays('2027-09-04', 1), addDays('2011-12-29', 1)]).toEqual([
    '2027-03-15',
    '2027-09-05',
    '2011-12-30',
  ]);
  expect([addDays('2028-03-01', -1), addYear('2028-02-29')]).toEqual(['2028-02-29', '2029-02-28']);
});

test('midnight at the office is hour 00', () => {
  expect(officeTimestamp('2027-01-02T05:00:07Z')).toBe('2027-01-02 00:00:07');
});

test('the day turns with the second, in each zone apart, whatever was asked before', () => {
  const times = ['04:59:59.999', '05:00:00.000', '04:59:59.000'].map((time) => new Date(`2027-01-02T${time}Z`));
  const days = times.map((time) => ['America/New_York', 'America/Chicago'].map((zone) => dayIn(zone, time)).join());
  expect(days).toEqual(['2027-01-01,2027-01-01', '2027-01-02,2027-01-01', '2027-01-01,2027-01-01']);
});

test('a day is yyyy-MM-dd where every English locale writes dates as Americans do', () => {
  const { DateTimeFormat } = Intl;
  const spy = vi.spyOn(Intl, 'DateTimeFormat').mockImplementation(function (_locale, options) {
    return new DateTimeFormat('en-US', options);
  });
  onTestFinished(() => spy.mockRestore());
  expect(dayIn('America/Boise', new Date('2027-01-03T02:00:00Z'))).toBe('2027-01-02');
  expect(spy).toHaveBeenCalled();
});

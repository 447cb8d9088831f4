import { fileResponse } from '../../../shared/api/contract';
import { serviceList } from '../../../shared/services';
import { isForFirm } from '../../support/callers';
import { EXCUSED, MAY_GROW } from './exceptions';
import { findRecords } from './find-records';
import { parametersOf, samplesOf } from './samples';

/** Every route that is not audited as a change, whatever its method. */
export const readRoutes = serviceList
  .flatMap(([, { routes }]) => Object.entries(routes))
  .filter(([, { changes }]) => !changes);

const isAmong = (exceptions, key) => exceptions.some(([pattern]) => pattern.test(key));

const notMeasured = (key, lack) =>
  new Error(`${key} is not measured. Give it ${lack} in samples.ts, or a reason in exceptions.ts.`);

function fillPath(key, parameters) {
  const pattern = key.split(' ')[1].replace('?}', '}');
  return pattern.replaceAll(/\{\w+\}/g, (name, at) => {
    const value = parameters[pattern.slice(0, at) + name] ?? parameters[name];
    if (value === undefined) throw notMeasured(key, `a value for ${name}`);
    return encodeURIComponent(value);
  });
}

/** The requests that measure a route: its usual one, and one for each variant. */
export function readsOf([key, contract], parameters, { variants = {}, ...sample } = {}, pageSize?) {
  if (contract.body && !sample.body) throw notMeasured(key, 'a body');
  const isFile = contract.response === fileResponse;
  const usual = {
    name: key,
    as: isForFirm(contract) ? 'admin' : 'harbor-doctor',
    method: key.split(' ')[0],
    path: sample.path ?? fillPath(key, parameters),
    isFile,
    mayGrow: isFile || isAmong(MAY_GROW, key),
    ...sample,
  };
  const paging = pageSize && contract.query?.shape.pageSize ? { pageSize } : {};
  const others = Object.entries(variants).map(([label, variant]) => ({
    ...usual,
    ...variant,
    name: `${key}, ${label}`,
  }));
  return [usual, ...others].map(({ path, query, ...read }) => ({
    ...read,
    address: `${path}?${new URLSearchParams({ ...paging, ...query }).toString()}`,
  }));
}

/** The requests for every read route that is not excused. With a `pageSize`, each list that takes one is asked for it. */
export async function listReads(firm, pageSize?) {
  const found = await findRecords(firm);
  const [parameters, samples] = [parametersOf(found), samplesOf(found)];
  return (
    readRoutes
      .filter(([key]) => !isAmong(EXCUSED, key))
      .flatMap((route) => readsOf(route, parameters, samples[route[0]], pageSize))
      // Reads add to the audit trail, so those that a test leaves out come last.
      .toSorted((a, b) => a.mayGrow - b.mayGrow)
  );
}

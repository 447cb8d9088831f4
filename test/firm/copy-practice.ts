import { join } from 'node:path';
import pMap from 'p-map';
import { VENDOR_SUMMARIES } from '../../functions/agreements/firm/listings';
import { assessmentId } from '../../functions/assessments/records';
import { TRAIL_DAYS } from '../../functions/audit/trail-days';
import { GROUPS, USERS } from '../../functions/lib/access/directory';
import { USER_LISTS } from '../../functions/lib/access/user-lists';
import { derivedId } from '../../functions/lib/ids';
import { bucketNames } from '../../functions/users/bucket-settings';
import { PoolStore } from '../../infra/local/cognito/pool-store';
import { readSavedSettings, readState, writeState } from '../../infra/local/data-folder';
import { ObjectStore } from '../../infra/local/s3/object-store';
import { numberBelow } from './seeded';
import { openStoredTable } from './stored-table';

/** A copy gets one of this many of Harbor's audit records, which would otherwise be most of the table. */
const AUDIT_SHARE = 10;

/** The practice's id wherever it is a whole value or a part of a key, and at the start of a username. */
const PRACTICE_ID = /(?<=["#_/])harbor(?=["#/\\]|-[\w-]+(@example\.com)?")/;

const isHarbors = (name) => name?.startsWith('harbor-');
const isAudit = ({ pk }) => pk.S.startsWith('AUDIT#');
const keyOf = ({ pk, sk }) => `${pk.S} ${sk.S}`;
const asUuid = (hex) => hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

function belongsToHarbor(item) {
  // The vendors' cache holds ids that are hashed from the practice's, so each copy works out its own.
  if (item.pk.S === VENDOR_SUMMARIES) return false;
  // These are worked out anew once the copies exist.
  if (item.pk.S === USER_LISTS || item.pk.S.startsWith(TRAIL_DAYS)) return false;
  if (isAudit(item) && numberBelow(AUDIT_SHARE, item.sk.S) > 0) return false;
  if (item.pk.S === USERS) return isHarbors(item.email.S);
  return item.pk.S === GROUPS ? item.sk.S === 'client_harbor' : item.practice?.S === 'harbor';
}

/**
 * Gives a function that turns JSON about Harbor into the same about another practice. Only ids change. Texts keep
 * Harbor's name, because signatures and policies name them by their hashes.
 */
function renamer({ id, name }, environment, users) {
  const bucketOf = (practiceId) => bucketNames(environment, `client_${practiceId}`).current;
  const replacements = new Map([
    [bucketOf('harbor'), bucketOf(id)],
    [assessmentId('harbor', ''), assessmentId(id, '')],
    ...users.map(({ attributes: { sub } }) => [sub, asUuid(derivedId(id, sub))]),
  ]);
  const pattern = new RegExp([PRACTICE_ID.source, ...replacements.keys()].join('|'), 'g');
  return (json) =>
    JSON.parse(
      json.replace(pattern, (found) => replacements.get(found) ?? id).replaceAll('Harbor (demo practice)', name),
    );
}

/** Audit records of all practices share a partition, so each copy of one needs an id of its own. */
const withOwnId = ({ item, json }, practiceId) =>
  isAudit(item) ? json.replaceAll(item.id.S, derivedId(practiceId, item.id.S)) : json;

/** Copies Harbor's items, accounts and files to each of `practices`, in a data folder that no stack has open. */
export async function copyHarbor(dataDir, practices) {
  const environment = readSavedSettings(dataDir);
  const table = await openStoredTable(dataDir);
  const [pool, objects] = [await PoolStore.open(join(dataDir, 'cognito')), await ObjectStore.open(join(dataDir, 's3'))];
  const originals = (await table.readAll())
    .filter(belongsToHarbor)
    .map((item) => ({ item, json: JSON.stringify(item) }));
  const taken = new Set(originals.map(({ item }) => keyOf(item)));
  const users = [...pool.users.values()].filter(({ attributes }) => isHarbors(attributes.email));
  const files = await objects.list(bucketNames(environment, 'client_harbor').current, '');

  for (const practice of practices) {
    const rename = renamer(practice, environment, users);
    const items = originals.map((original) => rename(withOwnId(original, practice.id)));
    // An item whose key names no practice, such as a personal link's, stays Harbor's alone.
    await table.putAll(items.filter((item) => !taken.has(keyOf(item))));
    await pool.saveGroup(rename(JSON.stringify(pool.groups.get('client_harbor'))));
    for (const user of users) await pool.saveUser(rename(JSON.stringify({ ...user, sessions: [] })));
    const bucket = bucketNames(environment, `client_${practice.id}`).current;
    await pMap(files, (file) => objects.copy(file, bucket), { concurrency: 16 });
  }
  await Promise.all([table.close(), pool.close(), objects.close()]);
  // A start that knows no earlier port runs the sync, which sets up the copies' buckets.
  writeState(dataDir, { ...readState(dataDir), ports: {} });
}

import type { Attachment } from '../../../shared/api/attachments';
import { methodsOf } from '../../../shared/incidents/breach/methods';
import type { AddedProof, NewNotice, UndoneNotice } from '../../../shared/incidents/breach/routes';
import type { Breach, NoticeEntry } from '../../../shared/incidents/breach/schemas';
import { METHODS } from '../../../shared/incidents/breach/words';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { attach, attachmentLink, citeAll } from '../../documents/public';
import { ApiError, invalidField } from '../../lib/errors';
import type { Platform } from '../../lib/platform';
import type { Table } from '../../lib/store/table';
import { requireIncident } from '../store';
import { addEntry, type BreachCall, readBreach } from './store';

/** The duties that a notice meets, with their titles. Throws if it names one that it cannot meet. */
function coversOf({ covers, method }: NewNotice, { deadlines }: Breach): NoticeEntry['covers'] {
  return covers.map(({ key, people }) => {
    const deadline = deadlines.find((each) => each.key === key);
    if (!deadline || methodsOf(deadline).length === 0)
      throw new ApiError(409, 'duty_not_found', 'This incident calls for no such notice. Its facts may have changed.');
    const { title, peopleTold } = deadline;
    if (!methodsOf(deadline).includes(method))
      throw invalidField('method', `‘${METHODS[method]}’ does not meet the duty ‘${title}’.`);
    if (peopleTold === undefined) return { key, title };
    if (!people) throw invalidField('covers', 'Say how many people it went to.');
    return { key, title, people };
  });
}

function checkNotice(notice: NewNotice, breach: Breach): true {
  const { sentOn, noticesSeen } = notice;
  const { clockStartsOn } = breach.federal;
  if (noticesSeen !== undefined && noticesSeen !== breach.notices.length)
    throw new ApiError(
      409,
      'edited_meanwhile',
      'Someone else has just recorded a notice. Close this, and check theirs first.',
    );
  if (sentOn > breach.today) throw invalidField('sentOn', 'Record a notice once it has gone out, not before.');
  if (sentOn < clockStartsOn)
    throw invalidField(
      'sentOn',
      `It cannot have gone out before the discovery on ${formatCalendarDay(clockStartsOn)}.`,
    );
  coversOf(notice, breach);
  return true;
}

/** The files are cited before they are recorded, so that the purge cannot delete what a record names. */
async function keepProof(platform: Platform, call: BreachCall, chosen: NewNotice['files']): Promise<Attachment[]> {
  const files = await attach(platform, call, chosen);
  await citeAll(platform.table, call.practice.id, files, `breach#${call.params.id}`);
  return files;
}

export function recordNotice(platform: Platform, call: BreachCall, notice: NewNotice): Promise<Breach> {
  const { sentOn, method, note } = notice;
  return addEntry(platform.table, call, {
    check: (breach) => checkNotice(notice, breach),
    make: async (entered, breach) => {
      const files = await keepProof(platform, call, notice.files);
      return { ...entered, kind: 'notice', covers: coversOf(notice, breach), sentOn, method, note, files };
    },
    touched: notice.files.map(({ versionId }) => versionId),
  });
}

function requireNotice({ notices, entries }: Breach, noticeId: string): NoticeEntry {
  const notice = notices.find(({ id }) => id === noticeId);
  if (notice) return notice;
  if (entries.some(({ id, kind }) => id === noticeId && kind === 'notice'))
    throw new ApiError(409, 'already_undone', 'Someone has already undone this record.');
  throw new ApiError(404, 'notice_not_found', 'There is no such record.');
}

/** Adds proof to a recorded notice, since a receipt often comes days later. */
export function addProof(platform: Platform, call: BreachCall, { noticeId, files }: AddedProof): Promise<Breach> {
  function newTo(breach: Breach): AddedProof['files'] {
    const attached = requireNotice(breach, noticeId).files.map(({ versionId }) => versionId);
    return files.filter(({ versionId }) => !attached.includes(versionId));
  }
  return addEntry(platform.table, call, {
    check: (breach) => newTo(breach).length > 0,
    make: async (entered, breach) => {
      return { ...entered, kind: 'proof', noticeId, files: await keepProof(platform, call, newTo(breach)) };
    },
    touched: files.map(({ versionId }) => versionId),
  });
}

export function undoNotice(table: Table, call: BreachCall, { noticeId, reason }: UndoneNotice): Promise<Breach> {
  return addEntry(table, call, {
    check: (breach) => Boolean(requireNotice(breach, noticeId)),
    make: (entered) => ({ ...entered, kind: 'undone', noticeId, reason }),
  });
}

export async function downloadProof(platform: Platform, call: BreachCall, versionId: string): Promise<{ url: string }> {
  const incident = await requireIncident(platform.table, call.practice.id, call.params.id);
  const { entries } = await readBreach(platform.table, call.practice.id, incident);
  const files = entries.flatMap((entry) => ('files' in entry ? entry.files : []));
  const file = files.find((each) => each.versionId === versionId);
  if (!file) throw new ApiError(404, 'file_not_found', 'That file is no proof of a notice.');
  call.audit.about({ targets: [incident.id, versionId] });
  return { url: await attachmentLink(platform, call, file) };
}

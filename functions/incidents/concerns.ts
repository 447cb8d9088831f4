import { can } from '../../shared/access/permissions';
import { linkAuthor, stampNow } from '../../shared/access/stamps';
import type { Concern, concernRoutes } from '../../shared/incidents/concern-routes';
import { incidentLimits } from '../../shared/incidents/limits';
import { incidentCode, incidentLog } from '../../shared/incidents/register';
import { dayIn } from '../../shared/site/calendar';
import { PERSONAL_PAGE } from '../../shared/site/pages';
import { truncate } from '../../shared/text/typed-text';
import { withAudit } from '../lib/audit/audit';
import { ApiError } from '../lib/errors';
import type { Handlers } from '../lib/http/handlers';
import { RateLimiter } from '../lib/http/rate-limit';
import { linkOpener } from '../lib/links/links';
import type { Platform } from '../lib/platform';
import { addRecord, type Addition } from '../lib/registers/edit-records';
import type { ListEditor } from '../lib/registers/store';
import type { Table } from '../lib/store/table';
import { findLinkHolder } from '../workforce/public';
import { incidentStore } from './store';

const TITLE_CHARACTERS = 80;

/** Logs an incident without files, for someone who gets nothing of it back but its code. */
async function logConcern(
  table: Table,
  { practiceId, author }: Pick<ListEditor, 'practiceId' | 'author'>,
  { description, occurredOn, discoveredOn }: Concern,
  addition: Addition,
): Promise<{ code: string }> {
  const values = {
    title: `Concern: ${truncate(description.replace(/\s+/g, ' '), TITLE_CHARACTERS)}`,
    description,
    occurredOn: occurredOn ?? '',
    discoveredOn: discoveredOn ?? dayIn(await incidentStore.readTimeZone(table, practiceId)),
    reportedBy: truncate(author.name, incidentLimits.lineCharacters),
  };
  const editor = { table, store: incidentStore, register: incidentLog, practiceId, author };
  return { code: incidentCode(await addRecord(editor, values, addition)) };
}

export function concernHandlers(platform: Platform): Handlers<typeof concernRoutes> {
  const { table } = platform;
  const openLink = linkOpener(platform, PERSONAL_PAGE, (link) => findLinkHolder(table, link));
  const reports = new RateLimiter(platform, 'CONCERNS_PER_DAY', 'concerns');

  // Limits each reporter, since incidents are never deleted and one person could fill the log.
  async function requireRoom(reporter: string): Promise<void> {
    if (await reports.tryUse(reporter)) return;
    const message = 'We cannot take more reports from you today. Please tell the security officer in person.';
    throw new ApiError(429, 'too_many_concerns', message);
  }

  return {
    'POST /api/incidents/{clientGroup}/concerns': async (call) => {
      const { caller, practice, body } = call;
      if (!can(caller, 'incidents.write', practice.id)) await requireRoom(caller.sub);
      return logConcern(table, { practiceId: practice.id, author: stampNow(caller) }, body, call);
    },
    'POST /api/personal/concern': async (call) => {
      const { link, holder } = await openLink(call);
      await requireRoom(holder.id);
      const reporter = { practiceId: link.practice, author: linkAuthor(holder.name, 'link') };
      return withAudit(
        platform,
        'incidents.report',
        { practice: link.practice, targets: [holder.id] },
        (entry) => {
          const begin: Addition['audit']['begin'] = async ({ targets = [] } = {}) =>
            void entry.about({ targets: [...targets, holder.id] });
          return logConcern(table, reporter, call.body, { requestId: call.requestId, audit: { begin } });
        },
        'link',
      );
    },
  };
}

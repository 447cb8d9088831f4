import { can } from '../../../shared/access/permissions';
import { stampNow } from '../../../shared/access/stamps';
import { dayIn } from '../../../shared/site/calendar';
import { LONG_GONE_DAYS, PORTAL_STEP } from '../../../shared/workforce/leaving';
import type { leavingRoutes } from '../../../shared/workforce/leaving-routes';
import { forbidden } from '../../lib/access/authorization';
import { ApiError } from '../../lib/errors';
import type { Handlers } from '../../lib/http/handlers';
import type { Platform } from '../../lib/platform';
import { spreadsheetResponse } from '../../lib/spreadsheets/write-xlsx';
import { readRoster, requirePerson } from '../roster';
import { rehire } from '../roster-handlers';
import { readAccounts } from './accounts';
import { hasLeavings, type LeavingFacts, leavingsOf, type PeriodLeaving, readLeavingFacts } from './checklist';
import { addMark } from './marks';

const NO_STEPS = {
  'long-gone': `None recorded: they left over ${LONG_GONE_DAYS} days before they were listed`,
  past: 'None was ticked off before they were hired again',
  open: '',
};

function exportRows(facts: LeavingFacts): string[][] {
  const rows = facts.roster.flatMap((person) =>
    leavingsOf(person, facts).flatMap(({ leftOn, state, steps }) => {
      if (steps.length === 0) return [[person.name, leftOn, NO_STEPS[state], '', '', '']];
      return steps.map(({ title, detail, done }) => {
        const ticked = done ? [dayIn(facts.timeZone, new Date(done.at)), done.name] : ['Not yet', ''];
        return [person.name, leftOn, title, detail, ...ticked];
      });
    }),
  );
  return [['Name', 'Leaving date', 'Step', 'Details', 'Ticked off on', 'Ticked off by'], ...rows];
}

export function leavingHandlers(platform: Platform): Handlers<typeof leavingRoutes> {
  const { table } = platform;
  async function readFacts(practiceId: string): Promise<LeavingFacts> {
    const [roster, accounts] = await Promise.all([readRoster(table, practiceId), readAccounts(table, practiceId)]);
    return readLeavingFacts(table, practiceId, roster, accounts);
  }
  async function readLeavings(practiceId: string, personId: string): Promise<PeriodLeaving[]> {
    const person = await requirePerson(table, practiceId, personId);
    return hasLeavings(person) ? leavingsOf(person, await readFacts(practiceId)) : [];
  }

  return {
    'GET /api/workforce/{clientGroup}/leavings/export': async ({ practice }) => {
      const facts = await readFacts(practice.id);
      return spreadsheetResponse(`leavings-${dayIn(facts.timeZone)}.xlsx`, 'Leavings', exportRows(facts));
    },
    'GET /api/workforce/{clientGroup}/{id}/leavings': ({ practice, params }) => readLeavings(practice.id, params.id),
    'PUT /api/workforce/{clientGroup}/{id}/leavings/{step}': async ({ practice, params, body, caller, audit }) => {
      const leaving = (await readLeavings(practice.id, params.id)).find(({ state }) => state === 'open');
      const step = leaving?.steps.find(({ id }) => id === params.step);
      if (!leaving || !step)
        throw new ApiError(404, 'step_not_found', 'There is no such step. Someone may have changed this leaving.');
      if (step.id === PORTAL_STEP && !can(caller, 'people.manage', practice.id))
        throw forbidden('Only an owner or your consultant can decide on portal access.');
      await audit.begin({ targets: [params.id, step.id] });
      const { period, leftOn } = leaving;
      const { id: stepId, title, detail } = step;
      const mark = { period, leftOn, stepId, title, detail, isDone: body.isDone, by: stampNow(caller) };
      return { ...step, done: (await addMark(table, practice.id, params.id, mark))?.by ?? null };
    },
    'POST /api/workforce/{clientGroup}/{id}/rehire': (call) =>
      rehire(platform, call, call.params.id, call.body.startedOn),
  };
}

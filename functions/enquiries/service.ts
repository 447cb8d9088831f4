import { enquiryRoutes } from '../../shared/enquiries/routes';
import { officeDay } from '../../shared/site/calendar';
import { RateLimiter } from '../lib/http/rate-limit';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { csvResponse } from '../lib/spreadsheets/write-csv';
import { exportRows } from './export-rows';
import {
  addEnquiry,
  deleteEnquiry,
  findEnquiry,
  markHandled,
  requireEnquiry,
  searchEnquiries,
  unsubscribe,
} from './inbox';

export function createService(platform: Platform): Service {
  const { table } = platform;
  const limiter = new RateLimiter(platform, 'ENQUIRIES_PER_HOUR', 'messages');

  return apiService(platform, enquiryRoutes, {
    'POST /api/enquiries': async ({ body, requestId: id, sourceAddress }) => {
      // A repeat of one that arrived is neither counted nor refused.
      if (await findEnquiry(table, id)) return { id };
      await limiter.useByAddress(sourceAddress);
      await addEnquiry(table, id, body);
      return { id };
    },
    'GET /api/enquiries': async ({ query: { page, pageSize, ...filter } }) => {
      const matches = await searchEnquiries(table, filter);
      return { enquiries: matches.slice((page - 1) * pageSize, page * pageSize), totalCount: matches.length };
    },
    'GET /api/enquiries/export': async ({ query }) =>
      csvResponse(`enquiries-${query.view}-${officeDay()}.csv`, exportRows(await searchEnquiries(table, query))),
    'PUT /api/enquiries/{id}/handled': async ({ params, body, caller, audit }) => {
      await audit.begin({ targets: [(await requireEnquiry(table, params.id)).id] });
      return markHandled(table, params.id, body.handled ? caller.username : undefined);
    },
    'DELETE /api/enquiries/{id}': async ({ params, audit }) => {
      // One that is gone already counts as deleted, so that a repeat succeeds.
      const enquiry = await findEnquiry(table, params.id);
      await audit.begin({ targets: enquiry ? [enquiry.id] : [] });
      await deleteEnquiry(table, params.id);
      return params;
    },
    'POST /api/enquiries/{id}/unsubscribe': async ({ params, audit }) => {
      const { id, email } = await requireEnquiry(table, params.id);
      await audit.begin({ targets: [id] });
      await unsubscribe(table, email);
      return { email };
    },
  });
}

import { FIRM } from '../../api/access-table';

export const expected = {
  'GET /api/audit': FIRM,
  'GET /api/audit/export': FIRM,
  'GET /api/audit/people': FIRM,
  'GET /api/audit/present-people': FIRM,
};

export const menu = { 'Audit Trail': ['consultant'] };

export function samples() {
  return { audit: () => ({ secrets: ['sunrise'] }) };
}

import { ANYONE } from '../../api/access-table';

export const expected = {
  'POST /api/chat': ANYONE,
  'GET /api/chat/warm-up': ANYONE,
};

export function samples() {
  return { chat: () => ({ body: { history: [], question: 'What is a breach?' } }) };
}

import { inLetterOrder } from '../../shared/responses/item-order';
import type { ResponseDetail } from '../../shared/responses/schemas';
import { dayIn } from '../../shared/site/calendar';
import { restrictedMask } from '../documents/public';
import { findPractice } from '../lib/access/directory';
import type { PracticeContext } from '../lib/http/handlers';
import type { Table } from '../lib/store/table';
import { readAnswers, type ResponseItem, summaryOf, versionOf } from './items';

async function readTimeZone(table: Table, practiceId: string): Promise<string> {
  return (await findPractice(table, practiceId))?.timeZone ?? '';
}

export async function dayAt(table: Table, practiceId: string, time = new Date()): Promise<string> {
  return dayIn(await readTimeZone(table, practiceId), time);
}

export async function showResponse(
  table: Table,
  { caller, practice }: PracticeContext,
  response: ResponseItem,
): Promise<ResponseDetail> {
  const [answers, timeZone] = await Promise.all([readAnswers(table, response), readTimeZone(table, practice.id)]);
  const files = [...answers.items.flatMap((item) => item.files), ...response.sendings.flatMap(({ proof }) => proof)];
  const mask = await restrictedMask(table, practice.id, caller, files);
  return {
    ...summaryOf(response),
    version: versionOf(response, answers),
    timeZone,
    items: inLetterOrder(answers.items).map((item) => ({ ...item, files: item.files.map(mask) })),
    sendings: response.sendings.map((sending) => ({ ...sending, proof: sending.proof.map(mask) })),
  };
}

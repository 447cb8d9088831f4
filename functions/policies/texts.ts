import { derivedId } from '../lib/ids';
import type { Item, Table } from '../lib/store/table';
import { policyKey } from './manual';

interface TextItem extends Item {
  practice: string;
  markdown: string;
}

export function textId(markdown: string): string {
  return derivedId(markdown);
}

/** Stores a text under its hash, so it can never change. Do this before the manual names it. */
export async function storeText(table: Table, practice: string, markdown: string): Promise<string> {
  const id = textId(markdown);
  await table.put<TextItem>({ ...policyKey(practice, `text#${id}`), practice, markdown });
  return id;
}

function markdownOf(item: TextItem | undefined): string {
  if (!item) throw new Error('A manual names a text that is not stored.');
  return item.markdown;
}

export async function readText(table: Table, practiceId: string, id: string): Promise<string> {
  return markdownOf(await table.get<TextItem>(policyKey(practiceId, `text#${id}`)));
}

/** In the order of `ids`. */
export async function readTexts(table: Table, practiceId: string, ids: string[]): Promise<string[]> {
  const { pk, sk: prefix } = policyKey(practiceId, 'text#');
  const sortKeys = ids.map((id) => prefix + id);
  const byKey = new Map((await table.getMany<TextItem>(pk, sortKeys)).map((item) => [item.sk, item]));
  return sortKeys.map((sk) => markdownOf(byKey.get(sk)));
}

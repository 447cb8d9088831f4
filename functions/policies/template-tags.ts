import Mustache from 'mustache';

/** A template's text, parsed. The tags are Mustache's, and `docs/firm/policy-library.md` lists them. */
export type Tag =
  | { kind: 'text'; text: string }
  | { kind: 'fact'; name: string }
  | { kind: 'reference'; slug: string }
  | { kind: 'section'; name: string; isInverted: boolean; tags: Tag[] }
  | { kind: 'safeguard'; key: string; tags: Tag[] };

type Token = ReturnType<typeof Mustache.parse>[number];

function toSafeguard([first, ...rest]: Tag[]): Tag {
  const [, key, text = ''] = (first?.kind === 'text' && /^([a-z0-9-]+): (.*)$/s.exec(first.text)) || [];
  if (!key) throw new Error('A safeguard must begin with its question’s key and a colon');
  return { kind: 'safeguard', key, tags: [{ kind: 'text', text }, ...rest] };
}

function toTag([type, value, , , children]: Token): Tag {
  if (type === 'text') return { kind: 'text', text: value };
  if (type === 'name')
    return value.startsWith('policy ') ? { kind: 'reference', slug: value.slice(7) } : { kind: 'fact', name: value };
  if (type !== '#' && type !== '^') throw new Error(`The tag with “${value}” is of a kind that policies do not use`);
  const tags = (children as Token[]).map(toTag);
  if (type === '#' && value === 'safeguard') return toSafeguard(tags);
  return { kind: 'section', name: value, isInverted: type === '^', tags };
}

/** Throws on a tag that is malformed or left open. */
export function parseTemplate(body: string): Tag[] {
  return Mustache.parse(body).map(toTag);
}

import { keysOf } from '../../../shared/api/keys-of';
import { DATA_KINDS, type DataKind } from '../../../shared/incidents/breach/words';
import { isBlank } from '../../../shared/text/typed-text';
import type { Block, Paragraph, Span } from '../../lib/typeset/blocks';
import { bold, cell, muted, omitEmpty, type Optional, paragraph, plainTable } from '../../lib/typeset/builders';
import { type Draft, fill, postalAddress } from './draft';

export type Parts = Optional<string | Span>[];

export function text(...parts: Parts): Paragraph {
  return paragraph('lead', ...parts);
}

export function heading(title: string): Paragraph {
  return paragraph('subheading', bold(title, 'brand'));
}

export function bullet(...parts: Parts): Paragraph {
  return { ...text(...parts), marker: 'bullet' };
}

/** A way to reach the practice. These stay on one page, and with any signature. */
export function contactLine(...parts: Parts): Paragraph {
  return { ...bullet(...parts), keepWithNext: true };
}

export function letterhead(draft: Draft): Block {
  const { profile } = draft.sources;
  const details = [postalAddress(profile), profile.phone, profile.website].filter((each) => !isBlank(each));
  const lines = cell(paragraph('heading', draft.practice()), details.length > 0 && muted(details.join('  ·  ')));
  return plainTable([1], [[{ ...lines, fill: 'brandWash' }]], 'tiles');
}

export function signature(draft: Draft): Block[] {
  return [
    { ...text(draft.words.closing), keepWithNext: true },
    { ...text(draft.need(draft.sources.wording.signer, 'signer'), '\n', draft.practice()), before: 26 },
  ];
}

function whenItHappened(draft: Draft): Parts {
  const { words, sources } = draft;
  const { occurredOn } = sources.incident;
  const { endedOn, isDayUnknown } = sources.wording;
  if (!occurredOn && isDayUnknown) return [words.dayUnknown];
  const first = occurredOn ? draft.day(occurredOn) : draft.gap('occurredOn');
  if (!endedOn || endedOn === occurredOn) return fill(words.on, { first });
  return fill(words.between, { first, last: endedOn < occurredOn ? draft.gap('endedOn') : draft.day(endedOn) });
}

/** 164.404(c)(1)(A). The day of discovery is the one that the deadlines count from, which may be a vendor's. */
export function whatHappened(draft: Draft): Block[] {
  const { words, sources } = draft;
  const { federal, facts } = sources.breach;
  const discovery = federal.clockStartsOn === facts.associateDiscoveredOn ? words.discovered : words.learned;
  return [
    text(draft.written('happened')),
    text(...whenItHappened(draft), ' ', ...fill(discovery, { day: draft.day(federal.clockStartsOn) })),
  ];
}

/** 164.404(c)(1)(B). */
export function kindsOfData(draft: Draft): Span[] {
  const { dataKinds } = draft.sources.breach.facts;
  if (dataKinds.length === 0) return [draft.gap('dataKinds')];
  return keysOf(DATA_KINDS)
    .filter((kind) => dataKinds.includes(kind))
    .map((kind) => (kind === 'other' ? draft.written('otherData') : { text: draft.words.dataKinds[kind] }));
}

export function whatWasInvolved(draft: Draft): Block[] {
  return [{ ...text(draft.words.involvedLead), keepWithNext: true }, ...kindsOfData(draft).map((kind) => bullet(kind))];
}

/** 164.404(c)(1)(C). */
export function whatToDo({ words: { advice }, sources }: Draft): Block[] {
  const holds = (...kinds: DataKind[]): boolean => kinds.some((kind) => sources.breach.facts.dataKinds.includes(kind));
  return omitEmpty([
    advice.statements,
    advice.strangers,
    holds('financial') && advice.accounts,
    holds('login') && advice.password,
    holds('socialSecurity', 'license', 'financial') && advice.credit,
    advice.report,
  ]).map((step) => bullet(step));
}

/** 164.404(c)(1)(E). An ordinary phone number is listed, but does not meet it. */
export function howToAsk(draft: Draft): Block[] {
  const { wording, profile } = draft.sources;
  const { tollFree, email } = wording;
  const ways = { tollFree, phone: profile.phone, email, website: profile.website, address: postalAddress(profile) };
  const given = keysOf(ways).filter((way) => !isBlank(ways[way]));
  return omitEmpty([
    ...given.map((way) => contactLine(bold(`${draft.words.contacts[way]}: `), ways[way])),
    given.every((way) => way === 'phone') && contactLine(draft.gap('contact')),
  ]);
}

import { incidentReference } from '../../shared/incidents/public';
import type { Profile } from '../../shared/practices/public';
import type { CoverLetter } from '../../shared/responses/cover-letter';
import { formatCalendarDay } from '../../shared/site/calendar';
import { formatCount, pluralize } from '../../shared/text/format';
import { isBlank } from '../../shared/text/typed-text';
import type { Block, Cell, Handout } from '../lib/typeset/blocks';
import { bold, callout, cell, chip, muted, omitEmpty, paragraph, sanitize, table } from '../lib/typeset/builders';

type Item = CoverLetter['items'][number];
type Exhibit = CoverLetter['exhibits'][number];

/** Room to sign in, in points. */
const SIGNATURE_SPACE = 44;

function paragraphsOf(style: 'lead' | 'body', text: string): Block[] {
  return text
    .split(/\n\s*\n/)
    .filter((each) => !isBlank(each))
    .map((each) => paragraph(style, each.trim()));
}

function purposeOf({ kind, letterOn, items, exhibitCount }: CoverLetter, name: string): string {
  const exhibits = exhibitCount > 0 ? `We enclose ${formatCount(exhibitCount, 'exhibit')}.` : 'We enclose no exhibit.';
  if (kind === 'binder')
    return `This binder holds the HIPAA records of ${name}. The pages that follow take ${formatCount(items.length, 'item')} that a regulator commonly asks for, and name the exhibits for each. ${exhibits} The index lists them all.`;
  const letter = letterOn ? `your letter of ${formatCalendarDay(letterOn)}` : 'your letter';
  return `This is the response of ${name} to ${letter}. The pages that follow answer ${formatCount(items.length, 'item')}, in your numbering. ${exhibits}`;
}

function datesOf({ asOf, incidentId }: CoverLetter, today: string): string {
  const day = formatCalendarDay(asOf);
  const name = incidentId && incidentReference({ id: incidentId });
  const incident = name ? `Our log has the incident as ${name}. ` : '';
  const exception = name && asOf < today ? ', except that those of the incident run up to today' : '';
  return `${incident}The records are given as of ${day}${exception}. Beside an exhibit’s date stands the day on which it, or its last entry, was put on record, where that is known. Our compliance portal sets that day, and we cannot change it. An exhibit marked “Later” was not on record on ${day}.`;
}

function letterPage(letter: CoverLetter, { address, phone }: Profile, name: string, today: string): Block[] {
  const { kind, recipient, reference, opening, items, signer, signerTitle } = letter;
  const incomplete = items.filter(({ missing }) => missing.length > 0).map(({ number }) => number);
  const contact = omitEmpty([address.replaceAll('\n', ', '), phone]).join('  ·  ');
  const subject = kind === 'binder' ? 'Audit binder' : reference && `Re: ${reference}`;
  return omitEmpty<Block>([
    paragraph('chapter', name),
    contact && paragraph('body', muted(contact)),
    { ...paragraph('lead', formatCalendarDay(today)), before: 26 },
    !isBlank(recipient) && paragraph('lead', recipient.trim()),
    subject && paragraph('lead', bold(subject)),
    paragraph('lead', purposeOf(letter, name)),
    ...paragraphsOf('lead', opening),
    paragraph('lead', datesOf(letter, today)),
    incomplete.length > 0 &&
      paragraph(
        'lead',
        `Something is missing for ${pluralize(incomplete.length, 'item')} ${new Intl.ListFormat('en-US').format(incomplete)}. That is stated under the item, and again in the file “What is missing”. Those statements describe the records that the practice keeps in its compliance portal.`,
      ),
    paragraph(
      'lead',
      'Each page of an exhibit is stamped with a number. The index gives every file’s SHA-256, by which you can tell that it is unchanged. The enclosures may hold protected health information; please treat them as confidential.',
    ),
    kind === 'response' && { ...paragraph('lead', 'Sincerely,'), keepWithNext: true },
    kind === 'response' && {
      ...paragraph('lead', omitEmpty([signer, signerTitle, name]).join('\n')),
      before: SIGNATURE_SPACE,
    },
  ]);
}

function exhibitRow({ number, title, fileName, dates, isLater, pages }: Exhibit): Cell[] {
  return [
    cell(bold(String(number))),
    cell(title, fileName && muted(fileName)),
    cell(isLater && chip('Later', 'warn'), dates.replace('; ', ';\n').replace('and entered ', 'and entered\n')),
    cell(pages === null ? bold('Not enclosed', 'bad') : muted(pages)),
  ];
}

function itemBlocks(
  { number, request, narrative, exhibits, unlisted, missing }: Item,
  listed: Map<number, Exhibit>,
): Block[] {
  const rows = exhibits.flatMap((each) => listed.get(each) ?? []).map(exhibitRow);
  return omitEmpty<Block>([
    { ...paragraph('heading', `Item ${number}`), before: 22 },
    !isBlank(request) && { ...callout(paragraph('body', request.trim()), 'brandWash'), keepWithNext: true },
    ...paragraphsOf('body', narrative),
    rows.length > 0 && table({ Exhibit: 8, Title: 40, Dates: 25, Pages: 27 }, rows),
    unlisted > 0 && paragraph('body', `The index lists ${formatCount(unlisted, 'more exhibit')} for this item.`),
    missing.length > 0 && paragraph('subheading', 'What is missing'),
    ...missing.map((each): Block => ({ ...paragraph('body', each), marker: 'bullet' })),
  ]);
}

/** A letter in the practice's name, and after it the answer to each item. */
export function coverLetterHandout(letter: CoverLetter, profile: Profile, today: string): Handout {
  const name = profile.legalName || profile.displayName;
  const listed = new Map(letter.exhibits.map((exhibit) => [exhibit.number, exhibit]));
  return {
    practice: sanitize(name),
    title: 'Cover letter',
    createdAt: new Date(),
    isDraft: false,
    language: 'en',
    footer: omitEmpty([name, letter.reference, 'Confidential']).join('  ·  '),
    blocks: [
      ...letterPage(letter, profile, name, today),
      { ...paragraph('chapter', letter.kind === 'binder' ? 'The records, by item' : 'Answers'), startsPage: true },
      ...letter.items.flatMap((item) => itemBlocks(item, listed)),
    ],
  };
}

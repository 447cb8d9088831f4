import { addYear } from '../../../shared/site/calendar';
import { lessons, type Obligation } from '../../../shared/workforce/public';
import { groupBy } from '../../lib/lists';
import type { Block, Cell, Paragraph } from '../../lib/typeset/blocks';
import { bold, cell, muted, paragraph, table } from '../../lib/typeset/builders';
import { listSigned, listSignedTexts } from '../../workforce/public';
import type { Records } from '../records';
import { dayText, fileExhibits, type FoundExhibit, listingSince, listingThen } from './exhibit';
import { type Member, personCell, staffNames } from './staff';

type Course = Records['training']['entries'][number];

export function lessonsOf({ obligations }: Member): Obligation[] {
  return obligations.filter(({ kind }) => kind === 'lesson');
}

export function isCurrent({ doneOn }: Obligation, day: string): boolean {
  return doneOn !== null && addYear(doneOn) >= day;
}

function lessonLine(lesson: Obligation, titles: string, day: string): Paragraph {
  const { doneOn, outside } = lesson;
  if (!doneOn) return paragraph('cell', bold('Not taken', 'bad'), `: ${titles}`);
  const elsewhere =
    outside && muted(` (other training, entered ${dayText(outside.enteredOn)}${outside.hasProof ? '' : ', no proof'})`);
  return paragraph(
    'cell',
    bold(dayText(doneOn)),
    elsewhere,
    !isCurrent(lesson, day) && bold(' over a year old', 'bad'),
    `: ${titles}`,
  );
}

/** Lessons that were completed together share a line. */
function lessonLines(person: Member, day: string): Paragraph[] {
  const groups = groupBy(lessonsOf(person), ({ doneOn, outside }) => JSON.stringify([doneOn, outside]));
  return [...groups.values()].flatMap((group) =>
    group[0] ? lessonLine(group[0], group.map(({ title }) => title).join('; '), day) : [],
  );
}

function courseTable(records: Records, courses: (Course & { change?: string })[]): Block {
  const namesOf = staffNames(records);
  const row = (each: (typeof courses)[number]): Cell[] => [
    cell(
      bold(each.course),
      each.givenBy && muted(`Given by ${each.givenBy}`),
      each.proof.length === 0 && muted('No proof attached'),
    ),
    cell(namesOf(each.personIds)),
    cell(dayText(each.takenOn)),
    cell(dayText(each.enteredOn), each.change && muted(each.change)),
  ];
  return table({ Training: 170, 'Taken by': 180, Taken: 75, Entered: 75 }, courses.map(row));
}

/** The text of each lesson as the staff took it, in every wording and language that a counted pass used. */
async function composeMaterials({ table: store, practiceId, staff }: Records): Promise<Block[]> {
  const [signed, texts] = await Promise.all([listSigned(store, practiceId), listSignedTexts(store, practiceId)]);
  const counted = new Set(
    staff.flatMap((person) => lessonsOf(person).map(({ slug, doneOn }) => `${person.id}/${slug}/${doneOn}`)),
  );
  const passes = signed.filter(
    ({ kind, personId, slug, on }) => kind === 'lesson' && counted.has(`${personId}/${slug}/${on}`),
  );
  const hashes = new Set(
    lessons.flatMap(({ slug }) => passes.filter((pass) => pass.slug === slug).map(({ signature }) => signature.sha256)),
  );
  return [...hashes].flatMap((hash) => {
    const { title = '', text = '' } = texts.find(({ id }) => id === hash) ?? {};
    // The text parts its pages and questions with two blank lines, and begins each with its title or its question.
    const [[, ...summary] = [], ...pages] = text.split('\n\n\n').map((page) => page.split('\n\n'));
    const pageBlocks = ([first = '', ...rest]: string[]): Block[] =>
      rest.length > 0
        ? [paragraph('subheading', first), ...rest.map((part) => paragraph('body', part))]
        : [paragraph('body', first)];
    return [
      paragraph('heading', title),
      { ...paragraph('small', `SHA-256 ${hash}`), keepWithNext: true },
      ...summary.map((part) => paragraph('body', part)),
      ...pages.flatMap(pageBlocks),
    ];
  });
}

function laterExhibits(records: Records): FoundExhibit[] {
  const {
    passesSince,
    training: { since },
  } = records;
  const namesOf = staffNames(records);
  const passRow = ({ personId, slug, on }: (typeof passesSince)[number]): Cell[] => [
    cell(bold(namesOf([personId]))),
    cell(lessons.find((each) => each.slug === slug)?.title.en ?? slug),
    cell(dayText(on)),
  ];
  return listingSince(records, {
    id: 'training',
    title: 'Training entered',
    about:
      'Each person’s last pass of a lesson, and other training with both the day on which it was taken and the day on which it was entered.',
    entered: [...passesSince.map(({ on }) => on), ...since.map(({ enteredOn }) => enteredOn)],
    compose: () => [
      passesSince.length > 0 && table({ Person: 170, Lesson: 255, Passed: 75 }, passesSince.map(passRow), 'compact'),
      since.length > 0 && courseTable(records, since),
    ],
  });
}

export function trainingExhibits(records: Records): FoundExhibit[] {
  const { staff, training, yearBefore, day } = records;
  const taken = staff.flatMap(lessonsOf).filter(({ doneOn }) => doneOn);
  const passes = taken.filter(({ outside }) => !outside).map(({ doneOn }) => doneOn);
  const courses = training.entries.filter(({ takenOn }) => takenOn >= yearBefore);
  const namesOf = staffNames(records);
  const proofOf = ({ id, course, personIds, proof, takenOn, enteredOn }: Course): FoundExhibit[] =>
    fileExhibits(records, proof, {
      id: `training.${id}`,
      title: `Proof of training: ${course} (${personIds.length === 1 ? `${namesOf(personIds)}, ` : ''}${dayText(takenOn)})`,
      date: takenOn,
      enteredOn,
    });
  const proof = courses.flatMap(proofOf);
  const completions = listingThen(records, {
    id: 'training',
    title: 'The staff and their training',
    about:
      'Everyone who worked at the practice on this day, with the day on which they last completed each lesson. The portal sets the date of a lesson passed in it. The practice enters other training.',
    entered: [...staff.map(({ enteredOn }) => enteredOn), ...passes, ...courses.map(({ enteredOn }) => enteredOn)],
    compose: () => [
      table(
        { Person: 150, Lessons: 350 },
        staff.map((person) => [personCell(records, person), cell(...lessonLines(person, day))]),
      ),
      ...(courses.length > 0
        ? [paragraph('heading', 'Other training in the 12 months before'), courseTable(records, courses)]
        : []),
    ],
  });
  const materials = listingThen(records, {
    id: 'lessons',
    title: 'Training materials',
    about: 'The lessons and their questions, word for word as the staff passed them.',
    entered: passes,
    compose: () => composeMaterials(records),
  });
  return [
    ...(staff.length > 0 ? [completions] : []),
    ...(passes.length > 0 ? [materials] : []),
    ...proof,
    ...laterExhibits(records),
    ...training.since
      .filter(({ change }) => change !== 'Deleted')
      .flatMap(proofOf)
      .filter(({ id }) => !proof.some((each) => each.id === id)),
  ];
}

import type { Overview } from '../../../shared/workforce/personal/schemas';
import type { Language } from '../../../shared/workforce/roster';
import { findPasses, listPasses } from '../certificates/passes';
import { readCompletions } from '../completions';
import { listStartedLessons } from './places';
import type { Visit } from './visit';

type Certificates = Pick<Overview, 'certificates' | 'hasEarlierCertificates'>;

async function readCertificates({ table, practice, person }: Visit, withEarlier: boolean): Promise<Certificates> {
  if (withEarlier) return { certificates: await listPasses(table, practice, person.id), hasEarlierCertificates: false };
  const { lessons, hasRetaken = false } = await readCompletions(table, practice, person.id);
  return { certificates: await findPasses(table, practice, person.id, lessons), hasEarlierCertificates: hasRetaken };
}

export async function readOverview(visit: Visit, withEarlier = false): Promise<Overview> {
  const { person, requirements, names, origin } = visit;
  const [startedLessons, certificates] = await Promise.all([
    listStartedLessons(visit),
    readCertificates(visit, withEarlier),
  ]);
  return {
    id: person.id,
    name: person.name,
    practiceName: names.practiceName,
    language: (person.language as Language | '') || null,
    startsOn: person.startedOn > requirements.today ? person.startedOn : null,
    printedBy: origin.channel === 'printed' ? (origin.by ?? '') : null,
    obligations: person.obligations,
    startedLessons,
    ...certificates,
  };
}

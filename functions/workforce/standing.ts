import { dayIn } from '../../shared/site/calendar';
import { employmentOn } from '../../shared/workforce/employment';
import {
  type Completions,
  NOTICE_DAYS,
  type Obligation,
  obligationsOf,
  type Requirements,
} from '../../shared/workforce/obligations';
import type { Person } from '../../shared/workforce/roster';
import type { Table } from '../lib/store/table';
import { policiesInForce, readInterview, readManual } from '../policies/public';
import { readProfile } from '../practices/public';
import { NONE_COMPLETED, readCompletions, readCompletionsOf } from './completions';
import { readPresentRoster } from './roster';
import { type Credits, withOutsideTraining } from './training/credit';
import { readCredits } from './training/store';

export interface PracticeRequirements extends Requirements {
  timeZone: string;
  policies: ReturnType<typeof policiesInForce>;
}

export interface PersonStanding extends Person {
  obligations: Obligation[];
}

export async function readRequirements(table: Table, practiceId: string): Promise<PracticeRequirements> {
  const [{ timeZone }, manual, { trainingDeadline }] = await Promise.all([
    readProfile(table, practiceId),
    readManual(table, practiceId),
    readInterview(table, practiceId),
  ]);
  const today = dayIn(timeZone);
  return {
    timeZone,
    today,
    policies: policiesInForce(manual, today),
    trainingDays: trainingDeadline ? Number(trainingDeadline) : NOTICE_DAYS,
  };
}

function standingOf(
  person: Person,
  own: Completions,
  outside: Credits,
  requirements: PracticeRequirements,
): PersonStanding {
  const done = withOutsideTraining(own, outside, requirements.timeZone);
  const listedOn = person.addedAt ? dayIn(requirements.timeZone, new Date(person.addedAt)) : requirements.today;
  return { ...person, obligations: obligationsOf({ ...person, listedOn }, done, requirements) };
}

export async function readStanding(
  table: Table,
  practiceId: string,
  person: Person,
  requirements: PracticeRequirements,
): Promise<PersonStanding> {
  const [own, creditsOf] = await Promise.all([
    readCompletions(table, practiceId, person.id),
    readCredits(table, practiceId),
  ]);
  return standingOf(person, own, creditsOf(person.id), requirements);
}

export async function readStandings(
  table: Table,
  practiceId: string,
  knownRoster?: Person[],
): Promise<{ requirements: PracticeRequirements; staff: PersonStanding[] }> {
  const [requirements, roster, creditsOf] = await Promise.all([
    readRequirements(table, practiceId),
    knownRoster ?? readPresentRoster(table, practiceId),
    readCredits(table, practiceId),
  ]);
  const current = roster.filter((person) => employmentOn(person, requirements.today) === 'current');
  const completions = await readCompletionsOf(table, practiceId, current);
  const staff = current.map((person) =>
    standingOf(person, completions.get(person.id) ?? NONE_COMPLETED, creditsOf(person.id), requirements),
  );
  return { requirements, staff };
}

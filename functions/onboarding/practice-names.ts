import { practiceGroup, practiceIdOf, RESERVED_PRACTICE_IDS } from '../../shared/access/groups';
import { type GroupRecord, GROUPS, groupKey, practiceName } from '../lib/access/directory';
import { groupBy } from '../lib/lists';
import type { Table } from '../lib/store/table';

const ID_CHARACTERS = 40;
/** Letters that are no plain letter with an accent. */
const SPELLINGS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ł: 'l', '&': ' and ' };

function plainLetters(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .toLowerCase()
    .replace(/[ßæœøđł&]/g, (letter) => SPELLINGS[letter] ?? letter);
}

/** The same for names that differ only in case, accents, spacing or punctuation. */
export function nameKey(name: string): string {
  return plainLetters(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '') || name.trim();
}

/** "Clínica St. Mary's" gives `clinica-st-marys`. */
export function idFromName(name: string): string {
  const words = plainLetters(name)
    .replace(/['’]/g, '')
    .match(/[a-z\d]+/g) ?? ['practice'];
  return words.join('-').slice(0, ID_CHARACTERS).replace(/-$/, '');
}

export function idOf({ groupName }: GroupRecord): string {
  return practiceIdOf(groupName) ?? '';
}

export function isIdOf(text: string, record: GroupRecord): boolean {
  return [record.groupName, idOf(record)].includes(text);
}

/** A practice that has no name goes by its id. */
export function shownName(record: GroupRecord): string {
  return practiceName(record) || idOf(record);
}

/** Whether `text` matches this practice only by a name that its own people chose, which could be anyone's. */
export function isSelfGivenName(text: string, record: GroupRecord): boolean {
  const trusted = [record.description, record.groupName, idOf(record)];
  return record.isSelfNamed === true && !trusted.map(nameKey).includes(nameKey(text));
}

/** The practices' names and ids at one moment. It finds a practice by either, and gives out ids that are free. */
export class PracticeNames {
  private readonly byKey: Map<string, GroupRecord>;
  private readonly byName: Map<string, GroupRecord[]>;
  private readonly byFirstName: Map<string, GroupRecord[]>;
  private readonly givenIds = new Set(RESERVED_PRACTICE_IDS);

  constructor(groups: GroupRecord[]) {
    const practices = groups.filter(idOf);
    const ready = practices.filter((record) => record.ready);
    this.byKey = new Map(practices.map((record) => [record.sk, record]));
    this.byName = groupBy(ready, (record) => nameKey(shownName(record)));
    this.byFirstName = groupBy(ready, (record) => nameKey(record.description));
  }

  static async read(table: Table): Promise<PracticeNames> {
    return new PracticeNames(await table.list<GroupRecord>(GROUPS));
  }

  named(name: string): GroupRecord[] {
    return this.byName.get(nameKey(name)) ?? [];
  }

  /** The practices that a spreadsheet may mean: by exact id, by name, by the name before a renaming, or by id. */
  find(text: string): GroupRecord[] {
    const byId = this.recordOf(practiceIdOf(text) ?? text);
    if (byId?.ready && isIdOf(text, byId)) return [byId];
    return this.byName.get(nameKey(text)) ?? this.byFirstName.get(nameKey(text)) ?? (byId?.ready ? [byId] : []);
  }

  madeBy(requestId: string): GroupRecord | undefined {
    return [...this.byKey.values()].find((record) => record.requestId === requestId);
  }

  /** An erased practice keeps no name, so its id is the only sign. */
  wasErased(name: string): boolean {
    return [name, idFromName(name)].some((id) => this.recordOf(id)?.erasure);
  }

  /** An id for a new practice. One that an unfinished attempt claimed for this name is used again. */
  newId(name: string): string {
    for (let number = 1; ; number++) {
      const id = number === 1 ? idFromName(name) : `${idFromName(name)}-${number}`;
      const holder = this.recordOf(id);
      const isUnfinished = holder && !holder.ready && !holder.erasure && nameKey(holder.description) === nameKey(name);
      if (this.givenIds.has(id) || (holder && !isUnfinished)) continue;
      this.givenIds.add(id);
      return id;
    }
  }

  private recordOf(id: string): GroupRecord | undefined {
    return this.byKey.get(groupKey(practiceGroup(id)).sk);
  }
}

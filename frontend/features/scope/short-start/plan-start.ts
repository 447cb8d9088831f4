import { isRetired } from '../../../../shared/scope/concerns';
import { locations } from '../../../../shared/scope/registers';
import type { Scope, System } from '../../../../shared/scope/schemas';
import { type SystemType, systemType } from '../../../../shared/scope/system-types';
import { normalizeForSearch } from '../../../../shared/text/search';
import { truncate } from '../../../../shared/text/typed-text';
import type { UsualEntry } from './usual-entries';

export const MAIN_OFFICE = 'Main office';
const ONLINE = 'Cloud';
/** Any listed system of these types counts as the usual entry, whatever its name. */
const TOLD_BY_TYPE: SystemType[] = ['desktop', 'laptop', 'mobile', 'server', 'drive', 'network', 'email'];

/** What the practice says of a usual entry: how many it has in all, and from which company. */
export interface Choice {
  count: number;
  company: string;
}

export interface Start {
  entries: UsualEntry[];
  /** By the entry's key. */
  choices: Record<string, Choice | undefined>;
  /** Where the equipment is. */
  location: string;
  /** The profile's address, which a new main office takes. */
  address: string;
}

type NewEntries = Record<keyof Scope, ({ name: string } & Record<string, string>)[]>;

function isSame(a: string, b: string): boolean {
  return normalizeForSearch(a) === normalizeForSearch(b);
}

function locationOf({ section }: UsualEntry, office: string): string {
  return section === 'online' ? ONLINE : office;
}

/** How many of a usual entry are listed already, even if they have been renamed. */
export function listedCount(entry: UsualEntry, { systems, vendors }: Scope, day: string): number {
  const { system, vendor } = entry;
  if (!system)
    return vendors.filter((each) => vendor && (isSame(each.name, vendor.name) || isSame(each.service, vendor.service)))
      .length;
  const type = systemType({ ...system, location: locationOf(entry, ''), portable: 'unknown' });
  const isAlike = (each: System): boolean =>
    systemType(each) === type &&
    (TOLD_BY_TYPE.includes(type) || isSame(each.kind, system.kind) || isSame(each.name, system.name));
  return systems.filter((each) => !isRetired(each, day) && isAlike(each)).length;
}

/** The entries that the choices add to a scope. Once they are listed, the same choices add nothing. */
export function planStart({ entries, choices, location, address }: Start, scope: Scope, day: string): NewEntries {
  const added: NewEntries = { locations: [], vendors: [], systems: [] };
  const listedName = (list: keyof Scope, name: string): string | undefined =>
    [...scope[list], ...added[list]].find((each) => isSame(each.name, name))?.name;

  /** Adds a location or a vendor unless it is listed, and gives its name as listed. */
  function ensure(list: keyof Scope, content: NewEntries['vendors'][number]): string {
    if (!listedName(list, content.name)) added[list].push(content);
    return listedName(list, content.name) ?? content.name;
  }

  function freeName(name: string, isNumbered: boolean): string {
    if (!isNumbered && !listedName('systems', name)) return name;
    let number = isNumbered ? 1 : 2;
    while (listedName('systems', `${name} ${number}`)) number++;
    return `${name} ${number}`;
  }

  const place = {
    name: location.trim(),
    address: isSame(location.trim(), MAIN_OFFICE)
      ? truncate(address.split('\n').join(', '), locations.fields.address.maxLength)
      : '',
  };
  for (const entry of entries) {
    const { system, vendor, section, isCounted = false } = entry;
    const { count = 0, company = '' } = choices[entry.key] ?? {};
    for (let listed = listedCount(entry, scope, day); listed < count; listed++) {
      const vendorName = vendor ? ensure('vendors', { ...vendor, name: company.trim() || vendor.name }) : '';
      if (!system) continue;
      const office = section === 'equipment' && place.name ? ensure('locations', place) : '';
      added.systems.push({
        kind: system.kind,
        name: freeName(system.name, isCounted),
        location: locationOf(entry, office),
        vendor: vendorName,
      });
    }
  }
  return added;
}

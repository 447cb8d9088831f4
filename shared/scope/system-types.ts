import type { System } from './schemas';

/** What the risk analysis takes a system to be. People type its kind freely, so this is read from their words. */
export const SYSTEM_TYPES = {
  laptop: 'Laptop',
  mobile: 'Phone or tablet',
  desktop: 'Desktop computer',
  server: 'Server',
  drive: 'Backup or USB drive',
  equipment: 'Imaging or office equipment',
  network: 'Network equipment',
  email: 'E-mail',
  cloud: 'Online service',
  software: 'Software in the office',
  other: 'Other system',
} as const;
export type SystemType = keyof typeof SYSTEM_TYPES;

const ONLINE = /\b(cloud|hosted|online|saas|web|internet|portal|telehealth)\b/i;

/** The first that matches wins, so a "laptop computer" is a laptop, and an "imaging server" a server. */
const WORDS: [SystemType, RegExp][] = [
  ['laptop', /\b(laptop|notebook|macbook|chromebook|thinkpad)s?\b/i],
  ['server', /\b(servers?|nas|network.attached)\b/i],
  ['mobile', /\b(tablet|ipad|iphone|smartphone)s?\b/i],
  ['desktop', /\b(desktop|workstation|computer|pc|imac|all-in-one)s?\b/i],
  ['email', /\b(e-?mail|gmail|outlook|(microsoft|office) 365|google workspace)\b/i],
  ['cloud', /\b(dropbox|onedrive|sharepoint|google drive|e-?fax|voip|voicemail|phone system|website)\b/i],
  ['mobile', /\b(phone|mobile)s?\b/i],
  ['cloud', ONLINE],
  ['network', /\b(router|firewall|switch|modem|access point)(e?s)?\b/i],
  ['software', /\b(ehr|emr|software|application|app|database|records?|billing|scheduling|practice management)\b/i],
  ['drive', /\b(usb|drives?|disks?|tapes?|backups?|media|storage|shares?|folders?)\b/i],
  ['equipment', /\b(x-?ray|imaging|ultrasound|sensor|medical device|copier|printer|scanner|fax|camera)s?\b/i],
  // Last, because a "network drive" or a "wireless sensor" stores records, and network equipment is taken not to.
  ['network', /\b(wi-?fi|wireless|network)s?\b/i],
  ['equipment', /\bequipment\b/i],
];

const CAN_BE_HOSTED: SystemType[] = ['server', 'software', 'drive', 'other'];

export function systemType({
  kind,
  name,
  location,
  portable,
}: Pick<System, 'kind' | 'name' | 'location' | 'portable'>): SystemType {
  const [type = 'other'] = [kind, name].flatMap((text) => WORDS.find(([, words]) => words.test(text))?.[0] ?? []);
  if (type === 'desktop' && (portable === 'yes' || WORDS[0]?.[1].test(name))) return 'laptop';
  // A name such as "Web server" says nothing of where a server stands.
  const whereabouts = type === 'server' ? location : `${location} ${name}`;
  return CAN_BE_HOSTED.includes(type) && ONLINE.test(whereabouts) ? 'cloud' : type;
}

export function isOnline(system: System): boolean {
  return ['cloud', 'email'].includes(systemType(system));
}

/** Whether it leaves the office: as recorded, or else as is usual for its type. */
export function isPortable(system: System): boolean {
  if (system.portable !== 'unknown') return system.portable === 'yes';
  return ['laptop', 'mobile', 'drive'].includes(systemType(system));
}

const EHR = /\b(ehr|emr|(patient|health|medical|dental) records?|practice management|charting)\b/i;

export function isEhr(system: System): boolean {
  return (
    EHR.test(`${system.kind} ${system.name}`) && ['cloud', 'software', 'server', 'other'].includes(systemType(system))
  );
}

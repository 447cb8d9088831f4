/**
 * What sets apart questions that look alike and have different answers. Each distinction has sides, and a text takes
 * those whose pattern it matches, once it is in plain English.
 */
const DISTINCTIONS = {
  fact: {
    encrypted: /\bencrypted/,
    unencrypted: /\bunencrypted(?! e-?mail| text)/,
    few: /fewer than 500|under 500|small breach/,
    many: /500 or more|(more than|over) 500|large breach/,
    minor: /\b(minor|teen|underage)/,
    adult: /\b(adult|grown|college)/,
    dead: /\b(die[ds]|dead|death|deceased|estate|executor|late (husband|wife|mother|father))\b/,
  },
  matter: {
    breach:
      /\b(breach|leak|expos|hack|stole|lost\b|incident|by (mistake|accident)|wrong (person|patient|number|address))/,
    agreement: /business associate/,
    amendment: /\b(amend|correct(ed|ion|ing)?\b)/,
    accounting: /\baccounting/,
    notice: /privacy (notice|practices)/,
    training: /\btrain/,
    riskAnalysis: /risk (analy|assess)/,
    penalty: /\b(fine[sd]|penalt|jail|prison)/,
    complaint: /\bcomplain/,
    research: /\b(research|study|clinical trial)/,
    subpoena: /\bsubpoena/,
    florida: /\bflorid/,
  },
  party: {
    biller: /\bbill(er|ing (company|service|vendor|firm))|\bcoder|clearinghouse/,
    collector: /\bcollection/,
    bank: /\bbank|credit card|card process/,
    cleaner: /\b(clean(er|ing)|janitor|custodia[nl] (staff|crew)|landlord|plumber|electrician)/,
    shredder: /\bshred/,
    technician: /tech support|\b(software|ehr) (vendor|company)/,
    carrier: /\b(post office|postal|usps|ups|fedex|courier)\b/,
    lawyer: /\b(lawyer|(?<!of )attorney(?! general)|law firm)/,
    accountant: /\b(accountant|cpa|bookkeeper)/,
    provider:
      /\b(specialist|hospital|(another|other|new|referring) (doctor|provider|dentist|office|practice)|\w+ologist)/,
    lab: /\b(labs?|laboratory|pharmacy|pharmacist)\b(?! (result|work|report))/,
    insurer: /\b(insur(er|ance)|health plan|medicare|medicaid|payer)/,
    employer: /\b(employer|boss|hr)\b/,
    staff: /\b(staff|employee|receptionist|coworker|workforce|new hire)/,
    school: /\b(school|teacher|daycare|camp\b)/,
    police: /\b(police|detective|sheriff|law enforcement|fbi)/,
    court: /\b(judge|court)/,
    regulator: /\b(hhs|ocr|government|feds|civil rights)\b/,
    media: /(?<!social )\b(media|news|newspaper|press|reporter|tv)\b/,
    spouse: /\b(spouse|husband|wife|boyfriend|girlfriend)/,
    parent: /\b(parents?|mother|father)\b/,
  },
  channel: {
    email: /\b(e-?mail|gmail)/,
    text: /\b(text|sms|whatsapp|imessage)/,
    fax: /\b(e-?)?fax/,
    voicemail: /\b(voice ?mail|answering machine)/,
    mail: /(?<!e-|voice )\b(mail|postcard)/,
    video: /\b(telehealth|telemedicine|zoom|facetime|video (visit|call))/,
    social: /\b(social media|facebook|instagram|tiktok)/,
    paper: /\bpaper\b/,
    device: /\b(laptop|computer|tablet|ipad|hard drive|usb)/,
  },
  asking: {
    time: /\bhow (long|soon|fast|quickly|many (days|years|minutes)|much time)|\bdeadline|time limit|\bby when|\bdue\b|(^|[.?,] )when (do|must|is|does|should)/,
    frequency: /\bhow (often|frequently)|\b(every|each|once a) (year|month)|\b(annual|yearly)/,
    price: /\bhow much(?! time)|\b(charge|fees?|cost)\b/,
    who: /(^|[.?,] |and )who\b/,
    meaning: /^what('s| is| are) (an? |the )?[\w -]{2,36}\??$|\bmeans?\b|\bdefin/,
    contents: /\bwhat\b.*\b(include|contain|say|goes (in|on)|go (in|on)|be (in|on))\b/,
    steps: /\bwhat (do|should|must) (we|i) do|\bnow what|\bsteps\b/,
    refusal: /\b(refus|den(y|ied)|say no|turn (\w+ )?down|withhold|will not)/,
  },
};

/** Facts that rule each other out. */
const OPPOSITES = [
  ['encrypted', 'unencrypted'],
  ['few', 'many'],
  ['minor', 'adult'],
];

export type Distinction = keyof typeof DISTINCTIONS;
export const distinctions = Object.keys(DISTINCTIONS) as Distinction[];

/** The sides that a text takes in each distinction. */
export type Sides = Record<Distinction, string[]>;

export function sidesOf(text: string): Sides {
  const taken = (distinction: Distinction): string[] =>
    Object.entries(DISTINCTIONS[distinction]).flatMap(([side, pattern]) => (pattern.test(text) ? side : []));
  return {
    fact: taken('fact'),
    matter: taken('matter'),
    party: taken('party'),
    channel: taken('channel'),
    asking: taken('asking'),
  };
}

/** Whether one text states a fact and the other its opposite, as 200 patients are to 500 or more. */
export function contradict(a: Sides, b: Sides): boolean {
  return OPPOSITES.some((pair) => {
    const [first = [], second = []] = [a, b].map(({ fact }) => pair.filter((side) => fact.includes(side)));
    return first.length === 1 && second.length === 1 && first[0] !== second[0];
  });
}

/** How an entry's wordings stand to a question's sides: how many share one, and how many take only others. */
export function compareSides(asked: string[], wordings: string[][]): { agrees: number; differs: number } {
  const taking = wordings.filter((sides) => sides.length > 0);
  const agreeing = taking.filter((sides) => sides.some((side) => asked.includes(side))).length;
  return { agrees: Math.sqrt(agreeing / wordings.length), differs: (taking.length - agreeing) / wordings.length };
}

// The wordings by which a sentence shows what it is for. They are matched in lower case and without accents.

function anyOf(...wordings: string[]): RegExp {
  return new RegExp(`(?<!\\w)(?:${wordings.join('|')})(?!\\w)`);
}

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
export const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');

const COUNT =
  'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen';
const ORDINAL = `(?:twenty[- ]|thirty[- ])?(?:first|second|third|fifth|eighth|ninth|twelfth|(?:${COUNT})th)|twentieth|thirtieth`;
const DAY = [
  `(?:${MONTHS.map((month) => month.slice(0, 3)).join('|')}|sept|${MONTHS.join('|')})\\.? (?:the )?(?:\\d{1,2}(?:st|nd|rd|th)?|${ORDINAL})`,
  ...MONTHS.filter((month) => month !== 'may'),
  ...WEEKDAYS,
  '\\d{1,2}/\\d{1,2}(?:/\\d{2,4})?|\\d{4}-\\d\\d-\\d\\d|the \\d{1,2}(?:st|nd|rd|th)',
].join('|');
const TIME = [
  DAY,
  'today|tonight|tomorrow|noon|midnight|eod|eow|close of business|(?:this|next) (?:morning|afternoon|week|month|quarter)',
  'end of (?:the |this |next )?(?:day|week|month|quarter|year)',
  `(?:\\d+|an?|one|${COUNT}) (?:business |working |calendar )?(?:hour|day|week|month)s?`,
  `\\d{1,2}(?::\\d\\d)? ?[ap]\\.?m|the (?:${ORDINAL})`,
].join('|');

export const cues = {
  /** The speaker says outright that something said before was wrong. */
  correction: anyOf(
    '(?:^|(?<=[,;:(\\[-] ?))(?:correction|clarification|erratum)|(?:a|one|small|quick|important|another) (?:correction|clarification)(?= ?[:,.-]| to (?:my|our|what|this|the (?:above|minutes))| on| from| here| about)',
    '(?:to|must|should|me|i|this) corrects? (?:my|our|myself|himself|herself|what|something|one thing|that|the (?:record|above|earlier|minutes))|correct(?:ed|ing) (?:my|our|his|her|myself|himself|herself|that|this|the (?:earlier|count|figure|number|date))',
    '(?:retract|withdr[ae]w|rescind|supersede|revers)\\w* (?:that|what|my|his|her|the (?:earlier|previous|above)|our (?:earlier|previous|letter|notice))|(?:is|was|been) (?:retracted|withdrawn|rescinded|superseded|reversed)',
    'mis(?:spoke|spoken|read|stated|counted|heard|understood|remembered|informed|typed|quoted|reported|calculated)|(?:was|were|am|been) mistaken|typo',
    '(?:my|our|his|her) (?:mistake|error|bad|fault|mix-?up)|(?:that|this|which) (?:was|is) (?:an? |in )(?:mistake|error)|(?:i|we) made (?:an?) (?:mistake|error)|(?:an?) (?:mistake|error) in (?:my|our)',
    '(?:scratch|strike|disregard|ignore|forget|cancel) (?:that|what|my|our|everything|the (?:earlier|previous|last|first|above|date|number|figure))|please disregard',
    'take (?:that|it|this) back|t(?:ake|akes|ook) back (?:what|my|his|her)|spoke too soon|stand corrected|never ?mind|on second thoughts?|walk(?:ed)? (?:that |it )?back',
    "(?:was|were|(?:that|this|which|above) is|that's|i am|i'm|had (?:it|that)|got (?:it|that|this)|told you) (?:just |simply |plain |all )?(?:wrong|incorrect|inaccurate|untrue|out of date)",
    "(?:that|this|which|it)(?: is| was|'s)(?: not|n't) (?:quite |actually |entirely )?(?:right|correct|true|accurate|the case)|no longer (?:true|correct|right|holds|stands|the case|accurate)",
    '(?:gave (?:you|us)|told you|quoted|looking at|looked at|reading|read|(?:i|we) had) (?:\\w+ ){0,2}(?:wrong|bad|old|outdated)|mixed (?:\\w+ ){0,3}up',
    '(?:i|we) meant|should have (?:said|read|written)|should read|contrary to (?:what|my|our)|change of plans?|changed (?:my|our|his|her) minds?',
    'what i (?:said|told|wrote)|(?:said|told you|wrote|reported|stated) (?:earlier|before|previously|above)|(?:earlier|previously|originally|first) (?:i |we )?(?:said|told|reported|stated|thought|believed)',
    '(?:my|our|his|her) (?:earlier|previous|original|initial) (?:message|e-?mail|note|statement|answer|count|figure|number|estimate|report|entry|date|advice)',
    '(?:^|it )turn(?:s|ed) out|after all(?=[.,!]|$)',
  ),
  /** The speaker stops short, or has looked again. */
  secondThought: anyOf(
    '^(?:oh|ah|(?:so |ok )?um+|uh|hm+|ugh|wait|sorry|well,? no|no,? (?:wait|sorry)|update|edit|addendum|p\\.?s)|actually|in fact|hang on|hold on|oops|whoops|uh oh|apolog\\w+|unfortunately|bad news',
    'make that|i mean|recount\\w*|re-?check\\w*|double-?check\\w*|(?:second|closer|another) look|(?:looked|checked|counted|read|went through) (?:\\w+ ){0,3}again|just (?:checked|pulled|looked|heard|found|got off)',
    '(?:worse|more|fewer|larger|higher|lower|later|sooner) than (?:what|i|we)|(?:was|were) looking at|the other one',
    'turn(?:s|ed) out|realized?|discovered|found out|(?:has|have) since|since then|on (?:further|closer) \\w+|(?:called|wrote|came) back|revised|amended',
  ),
  /** Something is not as it was. */
  change: anyOf(
    'however|instead|rather|updated?|no longer|any ?more|now|still|real|true|final|changed?|changes',
    'moved?|moves|push(?:ed|es)?|postponed?|rescheduled?|delayed|slip(?:ped|s)|cancell?ed|called off|is off|on hold',
  ),
  negation: anyOf(
    "no|not|never|none|nobody|nothing|neither|cannot|\\w+n't|without|fail\\w*|un(?:\\w{4,}ed|able)|except|only",
  ),
  decision: anyOf(
    'decided?|decision|agreed?|approved?|voted?|resolved|chose|chosen|settled on|(?:stay|stick)(?:ing)? with|go(?:ing)? (?:ahead )?with|signed off|authorized|adopted',
    'rejected|declined|denied|concluded|determined|ruled|from now on|going forward|effective|new (?:rule|policy)|motion',
  ),
  task: anyOf(
    "will|\\w+'ll|won't|shall|must|going to|(?:needs?|has|have|is|are) to|should|let's|(?:i am|i'm|we are|we're) (?!\\w+thing|calling|writing|looking)\\w+ing",
    'action|to-?do|assigned|responsible|in charge|owns?|owner|volunteered|promised|offered|committed|asked \\w+ to|takes? (?:over|care of)|required?',
    "please|make sure|(?<=^|[,;:] )(?:do not|don't|stop|send|call|keep|use|sign|submit|return|bring|tell|change|report)",
  ),
  /** Something has been done about it. */
  step: anyOf(
    "(?:i|we)(?: have|'ve)? (?:just |already |now )?(?:locked|disabled|blocked|reset|wiped|removed|revoked|reported|notified|filed|fixed|shut|turned|paid|signed|stopped)",
  ),
  deadline: anyOf(
    `(?:by|before|until|till|through|within|no later than|starting|starts?|begins?|effective|as of) (?:(?:the|this|next|on) )?(?:\\w+,? )?(?:${TIME})`,
    'due|deadline|expires?|immediately|right away|asap',
  ),
  day: anyOf(DAY),
  time: anyOf(TIME),
  count: anyOf('\\d\\w*', COUNT),
  money: /\$\d|\d%|\b(?:dollars|cents|percent|fees?|costs?|refund\w*)\b/,
  trouble: anyOf(
    'fail\\w*|missing|lost|stolen|theft|breach\\w*|expos\\w+|expired|overdue|lapsed|broken|hack\\w*|ransom\\w*|phish\\w*|malware|compromised|leak\\w*',
    'un(?:encrypted|locked|signed|authorized|patched|supported|secured)|affected|wrong|violat\\w+|penalt\\w+|complain\\w+|outage|still (?:has|have|had|active|open)',
  ),
  /** What a practice must look after. */
  compliance: anyOf(
    'patients?|records?|charts?|phi|hipaa|privacy|security|(?:un)?encrypt\\w*|passwords?|backups?|agreements?|baa|contracts?|training|polic(?:y|ies)',
    'access|accounts?|audit\\w*|risks?|notif\\w+|notices?|letters?|hhs|ocr|insur\\w+|claims?|consent|authorization|logs?|mfa',
    'social security|diagnos\\w+|medications?|lab results|dates? of birth|birth ?dates?|card numbers?',
  ),
  smallTalk: anyOf(
    'thanks?|thanked|hello|hi|bye|welcome|good (?:morning|afternoon|day)|congrat\\w+|vacation|weekend|weather|rain\\w*|traffic|joked?|lol|take care(?! of)|will do(?=[,.!]|$)',
    'lunch|birthday|potluck|party|cake|coffee|donuts|bagels|snacks|picnic|parking|fridge|refrigerator|break room|holiday',
    'let (?:me|us) know|keep (?:me|us) posted|talk soon|look(?:ing)? forward|feel free|hope|appreciate|as usual|no decision|present were|adjourned|called to order|attended|welcomed|thrilled|before printing|intended (?:only )?(?:for|recipient)',
  ),
  generality: anyOf(
    '(?:most|many|a lot of|lots of|other|our) (?:practices|offices|clinics|people|customers|clients)|usually|generally|typically',
  ),
  /** The one who acts is named only in an earlier sentence. */
  pronoun:
    /^(?:(?:and|but|so|then) )?(?:he|she|they|his|her|their|it|that|this|those|these|both|\w+ of (?:them|these|those))\b/,
  introduction: anyOf("(?:this is|it's|my name is) (?:dr\\. )?\\w+(?: \\w+)?,? (?:from|at|with|calling|again|here)"),
} satisfies Record<string, RegExp>;

export type Cue = keyof typeof cues;

import type { Line } from '../../../shared/assessments/basis';
import { namesText } from '../../../shared/assessments/names';
import { oneStepLower } from '../../../shared/assessments/risk-level';
import { safeguardStates } from '../../../shared/scope/public';
import { derivedId } from '../../lib/ids';
import { starterId } from '../../questions/public';
import { CONDITIONS, type Facts } from './conditions';
import { idsOf, type Member, membersOf } from './members';
import { subjectsOf } from './readings';
import { rules, type ThreatRule } from './rules';

/** From this many patients on, a breach goes to HHS at once (164.408(b)). Below it, the impact is a step lower. */
const MANY_PATIENTS = 500;

/** Where the members of a line stand on its recorded safeguard. `asked` leaves it to an answer. */
type State = 'in_place' | 'gap' | 'asked';

function isSmall({ patientRecords }: Member): boolean {
  return typeof patientRecords === 'number' && patientRecords < MANY_PATIENTS;
}

/** The questions that ask whether any of these members has the line's recorded safeguard. */
function questionsOn({ recorded }: ThreatRule, members: Member[], facts: Facts): string[] {
  const ids = new Set(idsOf(members));
  return rules.readings
    .flatMap((each) => ('safeguard' in each && each.settles && each.safeguard === recorded?.safeguard ? [each] : []))
    .filter((each) => ids.size > 0 && subjectsOf(each, facts).some(({ id }) => ids.has(id)))
    .map(({ question }) => starterId(question));
}

interface Alike {
  state: State;
  small: boolean;
  members: Member[];
  /** The members whose record does not say whether they have the safeguard. */
  unknown: Member[];
}

function toLine(rule: ThreatRule, { state, small, members, unknown }: Alike, facts: Facts): Line {
  const { threat, group, likelihood, impact, action, recorded } = rule;
  const asked: Line['asked'] = rule.asked.map(({ question, ...each }) => ({
    ...each,
    categoryId: starterId(question),
  }));
  if (state === 'asked' && recorded?.ifUnknown) {
    const { safeguard, lowers, ifUnknown } = recorded;
    asked.unshift({ label: ifUnknown.label, lowers, categoryId: starterId(ifUnknown.question), standsFor: safeguard });
  }
  const idsIf = (list: string): string[] => (rule.members.of === list ? idsOf(members) : []);
  return {
    id: derivedId('risk', rule.key, state, small),
    threat,
    group: small ? `${group}, with under ${MANY_PATIENTS} patients’ records each` : group,
    names: namesText(members),
    ...{ systemIds: idsIf('systems'), locationIds: idsIf('locations'), vendorIds: idsIf('vendors') },
    likelihood,
    impact: small ? oneStepLower(impact) : impact,
    recorded:
      recorded && state !== 'asked'
        ? {
            safeguard: recorded.safeguard,
            lowers: recorded.lowers,
            isInPlace: state === 'in_place',
            unknownIds: idsOf(unknown),
            categoryIds: state === 'gap' ? questionsOn(rule, members, facts) : [],
          }
        : undefined,
    asked,
    action,
    projectId: rule.project,
  };
}

/** A threat's lines. Members share one if they are alike in its recorded safeguard, and in size. */
export function linesOf(rule: ThreatRule, facts: Facts): Line[] {
  const { recorded, when } = rule;
  const members = !when || CONDITIONS[when](facts) ? membersOf(rule.members, facts) : [];
  const states = recorded && safeguardStates(recorded.safeguard, facts.scope, facts.day);
  function stateOf({ id }: Member): State | undefined {
    const state = states ? states.get(id) : 'yes';
    if (state === 'unknown' && recorded?.ifUnknown) return 'asked';
    return state && (state === 'yes' ? 'in_place' : 'gap');
  }
  const sizes = rule.members.of === 'systems' ? [false, true] : [false];
  return (['gap', 'asked', 'in_place'] as const).flatMap((state) =>
    sizes.flatMap((small) => {
      const alike = members.filter((each) => stateOf(each) === state && isSmall(each) === small);
      // A gap without members keeps its line, so that a planned finding can show as fixed.
      if (alike.length === 0 && !(state === 'gap' && recorded)) return [];
      const unknown = alike.filter(({ id }) => states?.get(id) === 'unknown');
      return toLine(rule, { state, small, members: alike, unknown }, facts);
    }),
  );
}

import { placeName } from '../../../shared/incidents/breach/describe-facts';
import { countPeople } from '../../../shared/incidents/breach/facts';
import type { Deadline } from '../../../shared/incidents/breach/schemas';
import { incidentReference } from '../../../shared/incidents/register';
import { isBusinessAssociate } from '../../../shared/scope/public';
import { formatNumber } from '../../../shared/text/format';
import type { Block, Span } from '../../lib/typeset/blocks';
import { bold, callout, cell, muted, omitEmpty, paragraph, plainTable } from '../../lib/typeset/builders';
import { breachRules } from '../breach/rules';
import { type Draft, postalAddress } from './draft';
import { breachLocations, breachType, dataGroups } from './hhs-choices';
import { kindsOfData, letterhead, type Parts } from './passages';

type Row = [label: string, ...value: Parts];

const CAUTION =
  'Enter this at ocrportal.hhs.gov. The order follows an earlier edition of HHS’s form. Today’s could not be checked, so its order and choices may differ. HHS may have to release what you enter: name no patient.';

/** A placeholder for a field that the portal has no record of. */
function onTheForm(hint: string): Span {
  return { text: `Answer on the form. ${hint}`.trim(), color: 'warn', italic: true };
}

function section(title: string, rows: Row[]): Block[] {
  const cells = rows.map(([label, ...value]) => [cell(bold(label, 'muted')), cell(paragraph('cell', ...value))]);
  return [paragraph('heading', title), plainTable([1, 2.2], cells, 'ruled')];
}

function whoReports(draft: Draft): Block[] {
  const { profile, wording, breach, vendors } = draft.sources;
  const people = countPeople(breach.facts.residents);
  const { fromPeople } = breachRules.duties.hhs;
  const size = people >= fromPeople ? `${fromPeople} or more individuals` : `Fewer than ${fromPeople} individuals`;
  const associates = vendors.filter(isBusinessAssociate).map(({ name }) => name);
  return [
    ...section('1. The report and the covered entity', [
      ['Breach affecting', people > 0 ? size : draft.gap('people')],
      ['Report type', 'Initial, or an addendum if you have reported this breach before'],
      ['Covered entity', draft.practice()],
      ['Address', draft.need(postalAddress(profile), 'address')],
      ['Contact', draft.need(wording.signer, 'signer')],
      ['Phone', draft.need(profile.phone || wording.tollFree, 'phone')],
      ['E-mail', draft.need(wording.email, 'email')],
    ]),
    ...section('2. Business associate', [
      associates.length > 0
        ? ['If it happened at or by one', `${associates.join('; ')}\n`, onTheForm('It asks for their contact details.')]
        : ['If it happened at or by one', 'The incident names none.'],
    ]),
  ];
}

function theBreach(draft: Draft): Block[] {
  const { incident, wording, breach } = draft.sources;
  const { occurredOn } = incident;
  const { endedOn } = wording;
  const { residents, dataKinds } = breach.facts;
  const people = countPeople(residents);
  const unknownDay = (): Span => (wording.isDayUnknown ? onTheForm('It is not known.') : draft.gap('occurredOn'));
  const lastDay = endedOn ?? occurredOn;
  const kinds = kindsOfData(draft).flatMap((kind, index) => (index > 0 ? ['; ', kind] : [kind]));
  return section('3. The breach', [
    ['Start date', occurredOn ? draft.day(occurredOn) : unknownDay()],
    [
      'End date',
      lastDay < occurredOn ? draft.gap('endedOn') : lastDay ? draft.day(lastDay) : unknownDay(),
      !endedOn && occurredOn && muted(' (no later day is recorded)'),
    ],
    ['Discovery date', draft.day(breach.federal.clockStartsOn)],
    ['Individuals affected', people > 0 ? formatNumber(people) : draft.gap('people')],
    ['Type of breach', breachType(incident) ?? (incident.kind ? onTheForm('') : draft.gap('kind'))],
    ['Location of the information', breachLocations(draft.sources).join('; ') || onTheForm('No system is named.')],
    ['Type of information', dataKinds.length > 0 && `${dataGroups(dataKinds).join('; ')}\n`, ...kinds],
    ['Brief description', draft.written('happened')],
    ['Safeguards before the breach', onTheForm('Readiness, as of that day, shows what you can prove.')],
  ]);
}

function theResponse(draft: Draft): Block[] {
  const { deadlines, notices } = draft.sources.breach;
  function sentOn(duty: Deadline | undefined): string {
    const days = notices.filter(({ id }) => duty?.noticeIds.includes(id)).map((notice) => notice.sentOn);
    return [...new Set(days)]
      .sort()
      .map((day) => draft.day(day))
      .join('; ');
  }
  function required(name: Deadline['duty']): Parts {
    const duties = deadlines.filter(({ duty }) => duty === name);
    if (duties.length === 0) return ['No'];
    if (duties.some(({ onlyIf }) => onlyIf)) return [onTheForm('It depends on a number that is not recorded.')];
    const details = duties.map(({ state, form }) =>
      state ? placeName(state) : `${form === 'public' ? '10 or more' : 'fewer than 10'} without a good address`,
    );
    return [`Yes: ${details.join('; ')}`];
  }
  const letters = sentOn(deadlines.find(({ duty }) => duty === 'individuals'));
  return section('4. Notice of the breach, and actions taken', [
    ['Individuals were notified on', letters || onTheForm('No mailing is recorded yet.')],
    ['Substitute notice required', ...required('substitute-notice')],
    ['Media notice required', ...required('media')],
    ['Actions taken', draft.written('response')],
  ]);
}

export function hhsSheet(draft: Draft): Block[] {
  const { incident, breach } = draft.sources;
  const dueOn = breach.deadlines.find(({ duty }) => duty.startsWith('hhs'))?.dueOn;
  const facts = [
    incidentReference(incident),
    `As of ${draft.day(draft.datedOn)}`,
    dueOn && `Due by ${draft.day(dueOn)}`,
  ];
  return [
    letterhead(draft),
    { ...paragraph('chapter', 'Sheet for the report to HHS'), before: 10 },
    paragraph('body', muted(omitEmpty(facts.map((fact) => fact ?? '')).join('  ·  '))),
    callout(paragraph('cell', CAUTION), 'warnWash'),
    ...whoReports(draft),
    ...theBreach(draft),
    ...theResponse(draft),
    ...section('5. Attestation', [
      ['Name and date', onTheForm('Save the confirmation, and record the report with it.')],
    ]),
  ];
}

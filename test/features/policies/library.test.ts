import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { gapsIn } from '../../../functions/policies/drafts';
import { factValues } from '../../../functions/policies/fact-values';
import { applies, renderTemplate } from '../../../functions/policies/render';
import { CONTENT } from '../../../infra/build/content';
import { loadPolicyLibrary } from '../../../infra/build/policy-library';
import { FACTS } from '../../../shared/policies/facts';
import { interviewQuestions, NO_ANSWERS } from '../../../shared/policies/interview';
import { policyText } from '../../../shared/policies/schemas';
import { EMPTY_PROFILE } from '../../../shared/practices/fields';
import { SEED } from '../../support/seed';
import { sized } from '../../support/sized';

const { templates, safeguardKeys } = loadPolicyLibrary();

test.each([
  ['a citation that does not exist', '## Purpose\n', '## Purpose\nSee 164.312(z).\n', '45 CFR has no 164.312(z).'],
  ['one at the top', 'citations: [', 'citations: ["164.999", ', '45 CFR has no 164.999.'],
  ['an unknown fact', '## Purpose\n', '## Purpose\n{{petName}}\n', '“petName” is not a known fact.'],
  ['an uncovered standard', /citations: .*/, 'citations: ["164.530(c)"]', 'No policy covers 164.312(a)(2)(iv).'],
  ['a standard that only some practices get', 'part:', 'when: hasServer\npart:', 'No policy covers 164.312(a)(2)(iv).'],
  [
    'a reference to a policy that can be left out',
    '## Purpose\n',
    '## Purpose\n{{policy fundraising}}\n',
    'Not every practice has',
  ],
  ['a reference to no policy', '## Purpose\n', '## Purpose\n{{policy parking}}\n', 'There is no policy “parking”.'],
  ['an optional fact outside its section', '## Purpose\n', '## Purpose\n{{lawyer}}\n', '“lawyer” can be blank'],
  [
    'an unknown safeguard',
    '## Purpose\n',
    '## Purpose\n{{#safeguard}}moat: dig{{/safeguard}}\n',
    '“moat” is not a safeguard',
  ],
  ['a section left open', '## Purpose\n', '## Purpose\n{{#hasServer}}\n', 'Unclosed section'],
  ['a missing heading', '## Records', '## Papers', '“## Records” is missing'],
])('the build fails on %s', (_mistake, right, wrong, message) => {
  const folder = mkdtempSync(join(tmpdir(), 'gcf-policies-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(CONTENT, 'policies'), folder, { recursive: true });
  const file = join(folder, '30-encryption.md');
  writeFileSync(file, readFileSync(file, 'utf8').replace(right, wrong));
  expect(() => loadPolicyLibrary(folder)).toThrow(message);
});

test('the interview has at most 25 questions', () => {
  expect(interviewQuestions.length).toBeLessThanOrEqual(25);
});

const VALUES = {
  text: ['Typed value', 'Typed value, P.A.'],
  flag: [true, false],
  list: [['Typed item'], ['Typed item', 'Typed item']],
  table: [
    [
      ['System', 'Where'],
      ['Typed cell', 'Typed cell'],
    ],
  ],
};
const project = { title: 'Encrypt every device', address: '/assessments' };
const STATES = [
  undefined,
  { isInPlace: true },
  { isInPlace: false, project },
  { isInPlace: false, project, reason: 'One is not.' },
  { isInPlace: false },
];

function someFacts(...unknown) {
  const valueOf = ({ kind, isOptional }) => fc.constantFrom(...VALUES[kind], ...(isOptional ? [''] : unknown));
  const values = fc.record(Object.fromEntries(Object.entries(FACTS).map(([name, fact]) => [name, valueOf(fact)])));
  const states = fc.record(Object.fromEntries(safeguardKeys.map((key) => [key, fc.constantFrom(...STATES)])));
  return fc
    .noBias(fc.tuple(values, states))
    .map(([known, byKey]) => ({ values: known, safeguard: (key) => byKey[key] }));
}

function manualOf(facts) {
  const wanted = templates.filter((each) => applies(each, facts));
  return new Map(wanted.map((each) => [each.slug, renderTemplate(each, templates, facts)]));
}

const FAULTS = {
  tag: /\{\{|\}\}/,
  placeholder: /\b(undefined|null|NaN|TODO|TBD|XXX)\b|\[object|\[[^\]\n]*\](?!\()/,
  'empty item': /^(-|\d+\.) *([.,;:]|$)/m,
  'empty clause': /\( *\)|\w +[.,;:]( |$)|\b(and|or|the)[.;:]( |$)|\S {2,}\S|\*\* *\*\*|:\*\* *$(?!\n+[-|1])/m,
  'empty section': /^(#+) .*\n+(?:\1 |## |$(?![^]))/m,
  'lead-in without a list': /^[^|\n].*: *$(?!\n+ *(- |\d+\. |\| |☐|\[Missing))/m,
  'doubled punctuation': /[,;:] ?[.,;:]|\.\.|\. [.,;:]/,
};

function faultsIn(manual) {
  return [...manual].flatMap(([slug, markdown]) => {
    const text = markdown.replace(/\\(.)/g, '$1');
    const faults = Object.entries(FAULTS).flatMap(([name, pattern]) => {
      const index = text.search(pattern);
      return index < 0 ? [] : `${name} at “${text.slice(Math.max(0, index - 30), index + 90)}”`;
    });
    const leftOut = [...text.matchAll(/\(\/policies\/([\w-]+)/g)].filter(([, to]) => !manual.has(to));
    return [...faults, ...leftOut.map(([, to]) => `names ${to}`)].map((fault) => `${slug}: ${fault}`);
  });
}

const samplesOf = (facts) => fc.sample(facts, { seed: SEED, numRuns: sized(30, 2000) });

test('whatever the facts and the safeguards are, every text is whole and has no gap', () => {
  for (const manual of samplesOf(someFacts()).map(manualOf))
    expect([faultsIn(manual), gapsIn(...manual.values())]).toEqual([[], []]);
});

test('when some facts are unknown, the gaps name only those, and no left-out policy is named', () => {
  for (const facts of samplesOf(someFacts(undefined))) {
    const manual = manualOf(facts);
    expect(faultsIn(manual).filter((fault) => /^[\w-]+: (tag|placeholder|names) /.test(fault))).toEqual([]);
    expect(gapsIn(...manual.values()).filter((name) => facts.values[name] !== undefined)).toEqual([]);
  }
});

const [complete] = samplesOf(someFacts());

test('a text that depends on a fact has a gap when that fact is unknown', () => {
  const withValue = (name, value) => manualOf({ ...complete, values: { ...complete.values, [name]: value } });
  for (const [name, { kind }] of Object.entries(FACTS).filter(([, fact]) => !fact.isOptional)) {
    const [known, unknown] = [withValue(name, VALUES[kind][0]), withValue(name, undefined)];
    const other = kind === 'flag' ? withValue(name, false) : unknown;
    const dependent = [...known.keys()].filter((slug) => known.get(slug) !== other.get(slug));
    const silent = dependent.filter((slug) => !gapsIn(unknown.get(slug)).includes(name));
    expect({ name, silent }).toEqual({ name, silent: [] });
  }
});

test('only a practice with an office must list a location', () => {
  const gapsWith = (hasOffice) =>
    gapsIn(...manualOf({ ...complete, values: { ...complete.values, hasOffice, locationList: undefined } }).values());
  expect([gapsWith(true), gapsWith(false)]).toEqual([['locationList'], []]);
});

test('empty records give no value but the yearly review', () => {
  const scope = { locations: [], systems: [], vendors: [] };
  const values = factValues({ profile: EMPTY_PROFILE, scope, answers: NO_ANSWERS, day: '2027-01-01' });
  expect(Object.keys(values).sort()).toEqual(Object.keys(FACTS).sort());
  expect(Object.entries(values).filter(([, value]) => value !== undefined && value !== '')).toEqual([
    ['policyReviewInterval', 'every year'],
  ]);
});

test('an officer who is still to be named is a gap', () => {
  const profile = { ...EMPTY_PROFILE, securityOfficer: 'T.B.D.', privacyOfficer: 'Na Li' };
  const scope = { locations: [], systems: [], vendors: [] };
  const values = factValues({ profile, scope, answers: NO_ANSWERS, day: '2027-01-01' });
  expect([values.securityOfficer, values.privacyOfficer]).toEqual([undefined, 'Na Li']);
});

test('a server is restored before the records software that runs on it, and a backup drive last', () => {
  const kinds = ['USB drive', 'Practice management software', 'E-mail', 'Server'];
  const systems = kinds.map((kind, id) => ({ id, name: kind, kind, backedUp: 'yes', retiredOn: '' }));
  const scope = { locations: [], systems, vendors: [] };
  const { systemTable } = factValues({ profile: EMPTY_PROFILE, scope, answers: NO_ANSWERS, day: '2027-01-01' });
  expect(systemTable.slice(1).map(([name]) => name)).toEqual([kinds[3], kinds[1], kinds[2], kinds[0]]);
});

test('a practice without an office is asked for no key holders, and gives patients only its mailing address', () => {
  const values = { ...complete.values, hasOffice: false, keyHolders: undefined, address: 'Home street' };
  const texts = [...manualOf({ ...complete, values }).values()];
  expect([gapsIn(...texts), texts.join().match(/Home street|at the front desk|waiting room/)]).toEqual([[], null]);
});

test('a practice without a server reads of none', () => {
  const texts = manualOf({ ...complete, values: { ...complete.values, hasServer: false } });
  expect([...texts.values()].join().match(/.*\bservers?\b.*/gi)).toBeNull();
});

test.each([
  ['', ['- In person or by mail: 1 Main St']],
  ['PO Box 2', ['- In person: 1 Main St', '- By mail: PO Box 2']],
])('with the mailing address “%s”, the notice gives each address once', (mailingAddress, lines) => {
  const profile = { ...EMPTY_PROFILE, address: '1 Main St', mailingAddress };
  const scope = { locations: [], systems: [], vendors: [] };
  const values = factValues({ profile, scope, answers: { ...NO_ANSWERS, hasOffice: 'yes' }, day: '2027-01-01' });
  const notice = manualOf({ ...complete, values }).get('privacy-notice');
  expect(notice.match(/^- (In person|By mail).*/gm)).toEqual(lines);
});

test('a policy gives one reason from the inventory once, however many safeguards it speaks against', () => {
  const text = manualOf({ ...complete, safeguard: () => STATES[3] }).get('encryption');
  expect(text.match(/Not yet in place/g).length).toBeGreaterThan(1);
  expect(text.match(/One is not/g)).toHaveLength(1);
});

test('the largest inventory still gives texts that can be edited and saved', () => {
  const long = (index) => `${index}`.padEnd(200, '*');
  const entries = (fields) => Array.from({ length: 100 }, (_, id) => ({ id, name: long(id), ...fields }));
  const scope = {
    locations: entries({ address: long(1) }),
    systems: entries({ kind: 'EHR', tag: long(1), location: long(2), vendor: long(3), backedUp: 'yes', retiredOn: '' }),
    vendors: entries({ service: long(1), baaSigned: 'yes', baaEnds: '' }),
  };
  const values = factValues({ profile: EMPTY_PROFILE, scope, answers: NO_ANSWERS, day: '2027-01-01' });
  const manual = manualOf({ ...complete, values });
  expect([...manual.keys()].filter((slug) => !policyText('It').safeParse(manual.get(slug)).success)).toEqual([]);
  expect(manual.get('emergency-plan')).toMatch(/And \d+ more in the inventory/);
});

/** By paper, the words without which it would lack an element that the cited paragraph requires. */
const REQUIRED = {
  // 164.520(b)(1)
  'privacy-notice': [
    /THIS NOTICE DESCRIBES HOW MEDICAL INFORMATION ABOUT YOU MAY BE USED AND DISCLOSED AND HOW YOU CAN GET ACCESS TO THIS INFORMATION\. PLEASE REVIEW IT CAREFULLY\./,
    ...['treatment', 'payment', 'health care operations'].map((use) => new RegExp(`\\*\\*${use}.*for example`, 'i')),
    /public health/i,
    /law enforcement/i,
    /psychotherapy notes/i,
    /marketing/i,
    /\bsale\b/i,
    /revoke/i,
    /42 CFR Part 2/,
    /testimony.*court order.*subpoena/,
    /in full/,
    /contact you/i,
    /copy.*records/i,
    /correct|amend/i,
    /accounting/i,
    /paper copy/i,
    /breach/i,
    /terms of the notice/i,
    /reserve the right/i,
    /complain.*Secretary/i,
    /retaliat/i,
    /phone: Typed value/i,
    /effective date/i,
  ],
  'privacy-notice-es': [
    /ESTE AVISO DESCRIBE/,
    /tratamiento/i,
    /pago/i,
    /por ejemplo/i,
    /psicoterapia/i,
    /venta/i,
    /revocar/i,
    /42 CFR/,
    /testimonio/i,
    /copia (impresa|en papel)/i,
    /reservamos el derecho/i,
    /queja/i,
    /represalia/i,
    /vigencia|vigor/i,
  ],
  // 164.504(e)(2) and 164.314(a)(2)(i)
  'business-associate-agreement': [
    /may use and disclose/i,
    /not use or further disclose/i,
    /appropriate safeguards/i,
    /comply with.*Security Rule/,
    /report.*security incident.*breach/i,
    /subcontractor.*same restrictions/i,
    /164\.524/,
    /164\.526/,
    /164\.528/,
    /carry out an obligation/i,
    /books and records.*Secretary/i,
    /return or destroy/i,
    /not feasible|infeasible/i,
    /material term.*terminate/i,
  ],
  // 164.508(c)
  'authorization-form': [
    /what information/i,
    /I authorize Typed value/,
    /recipient/i,
    /purpose/i,
    /expiration/i,
    /\| Signature/,
    /\| Date \|/,
    /authority to act/i,
    /revoke.*writing.*reliance/i,
    /treatment, payment.*signing/i,
    /recipient may.*again/i,
    /get a copy/i,
    /marketing.*paid/i,
    /\bsale\b.*payment/i,
  ],
};

test.each(Object.entries(REQUIRED))('%s has every required element, whatever the facts', (slug, elements) => {
  const template = templates.find((each) => each.slug === slug);
  for (const facts of samplesOf(someFacts())) {
    const text = renderTemplate(template, templates, facts);
    const fundraising = slug === 'privacy-notice' && facts.values.raisesFunds ? [/raise funds.*opt out/i] : [];
    expect([...elements, ...fundraising].filter((element) => !element.test(text))).toEqual([]);
  }
});

import { site } from '../../../../../shared/site/site-config';
import type { Block } from '../../../../lib/typeset/blocks';
import type { ReportData } from '../../data';
import { subsection } from '../components';

/** Says in the report's words what docs/firm/risk-analysis.md says. Change the two together. */
export function analysisMethod({ assessment }: ReportData): Block[] {
  return [
    ...subsection(
      'The register',
      `${site.name}’s catalogue pairs threats with kinds of system, location and vendor, after NIST SP 800-30 and 800-66r2. A system’s kind is read from its entry in the inventory. Entries share a line when they are alike in size, and in the safeguard that the inventory records for that threat.`,
      'Before safeguards, a line has the catalogue’s likelihood and impact. These are general judgments for a small practice, not measurements. The impact is a step lower for a system with under 500 patients’ records.',
      'At most one of a line’s safeguards comes from the inventory: encryption, a backup, a second sign-in step, support from the maker, wiping, or an agreement. The others are answers of Yes that no record contradicts. Where the second sign-in step is not recorded, the answer on it stands in. Where support is not, the answer on monthly updates does.',
      'Each safeguard lowers either the likelihood or the impact. All of those for one bring it to Low, and at least half lower it by a step. While the inventory’s own safeguard is missing or not known, nothing lowers either, and the line is a finding. Nor does anything lower them while an answer that stands in is not Yes.',
      'The consultant can change any of a line’s four ratings, with a reason that the register prints. A line that stays above Low is a finding too if the consultant rated it, if answers of Not applicable leave it there, or if it was open last year.',
    ),
    ...subsection(
      'Answers beside the records',
      'An answer that claims more than the inventory, the practice’s profile, its policy manual, its records of staff and of recurring duties, or its addressable decisions allow is contradicted, unless the consultant has recorded why both are true. A question whose subject the records show to be absent is not applicable, unless someone answered it. In an assessment of over 100 questions, most of those on recommended or proposed practices are optional, and count only once answered.',
      assessment.signed
        ? 'The records and the catalogue are those of the moment of signing. A later change to either does not change this report.'
        : 'This draft follows the records as they are now. Signing freezes them.',
    ),
  ];
}

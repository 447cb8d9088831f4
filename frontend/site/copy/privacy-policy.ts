import picture from '../illustrations/privacy-policy.svg';
import type { ServiceCopy } from './types';

export const copy: ServiceCopy = {
  picture,
  eyebrow: 'Privacy policies and notices',
  headline: 'Privacy policies that match how your practice works',
  lead: 'We write your Notice of Privacy Practices, your internal privacy policies and your web site privacy policy. Each starts from what your office does with patient information, in words that patients and staff can follow.',
  essentials: {
    title: 'Three documents, three different jobs',
    points: [
      {
        title: 'The notice is for patients',
        text: 'Your Notice of Privacy Practices explains how you use health information and what rights patients have. HIPAA requires you to provide it by the first visit, display it in the office and, if your practice has a web site, post it prominently there. You must also make a good-faith effort to get a written acknowledgment.',
      },
      {
        title: 'Internal policies are for staff',
        text: 'HIPAA also requires written policies that tell staff how to keep the notice’s promises, such as acting on a records request within 30 days. You must name a privacy official, train your team and keep each policy for six years after it was last in effect.',
      },
      {
        title: 'The web site policy is for visitors',
        text: 'A web site privacy policy describes what your forms, cookies and analytics collect, and who receives it. It does not replace your notice. It also cannot authorize sharing patient information with advertisers, and neither can a cookie banner. Check booking pages and patient portals for tracking tools first.',
      },
    ],
  },
  components: [
    {
      title: 'Privacy review',
      text: 'We read your current documents and follow patient information through check-in, treatment, billing and referrals, noting where the paperwork and the daily routine differ.',
    },
    {
      title: 'Notice of Privacy Practices',
      text: 'We draft a plain-language notice with the content HIPAA requires, and flag stricter state rules for your attorney to confirm.',
    },
    {
      title: 'Staff policies',
      text: 'We write procedures for everyday situations: calls from family members, voicemail, texting, records requests, online reviews, complaints and suspected breaches.',
    },
    {
      title: 'Forms and logs',
      text: 'We prepare the acknowledgment, authorization and request forms that go with your policies, plus logs for disclosures, complaints and training.',
    },
    {
      title: 'Web site privacy policy',
      text: 'We check which forms, chat tools and trackers your site uses, recommend what to remove and write a policy that describes what remains.',
    },
    {
      title: 'Training and revisions',
      text: 'We take your staff through the policies and revise them when rules or routines change. In our client portal you approve each edition, and your staff read and sign the ones for their job.',
    },
  ],
  benefits: [
    {
      title: 'Consistent answers',
      text: 'When a spouse, parent or attorney asks for information, everyone at the front desk follows the same written steps.',
    },
    {
      title: 'Promises you can keep',
      text: 'HIPAA binds you to the terms of your notice. One written around your own routines is easier to honor.',
    },
    {
      title: 'Records ready for review',
      text: 'If a patient complains, you can show which policy applied on that date and who had been trained on it.',
    },
  ],
  checklist: {
    title: 'Five things to do this week',
    items: [
      'Find the effective date on your notice. If it is missing or earlier than 2026, schedule a review.',
      'Check that the notice on your wall, the handout and the copy on your web site are the same version.',
      'Call the privacy contact number in your notice. Make sure it reaches someone who can take a complaint.',
      'Ask your web designer for a list of every tracker and form on your site, and where each sends data.',
      'Check the date on every open records request, and finish the oldest first.',
    ],
  },
  questions: [
    {
      question: 'Did our notice need to change in 2026?',
      answer:
        'Quite possibly. Since February 16, 2026, a practice that receives or keeps substance use disorder records protected by 42 CFR Part 2 must explain their added protections in its notice. That can include records sent by another provider. Check any template’s date, too: a federal court struck down most of the 2024 reproductive health amendments in June 2025.',
    },
    {
      question: 'What if a patient will not sign the acknowledgment?',
      answer:
        'You can still treat them. Record the date, that you provided the notice and why you did not get a signature. Keep that record for six years. Signing only confirms that the patient received the notice. HIPAA does not require a new signature every year, and the acknowledgment does not authorize any release of records.',
    },
    {
      question: 'Can we reply to an online review?',
      answer:
        'Yes, if the reply reveals nothing about the person, including whether they are a patient. Posting a review does not waive their privacy. Federal regulators have reached settlements with dental practices over such replies. Use one neutral response for everyone, such as: “We welcome feedback. Anyone with a concern can call our office manager.”',
    },
  ],
  sources:
    'Based on the HIPAA Privacy Rule (45 CFR 164.508, 164.520, 164.524 and 164.530) as of July 2026, and on 42 CFR Part 2 and Purl v. HHS (June 2025), as of December 2026.',
};

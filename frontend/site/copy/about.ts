import { site } from '../../../shared/site/site-config';
import type { Point } from './types';

export const aboutCopy: { headline: string; lead: string; story: string[]; principles: Point[]; limits: Point[] } = {
  headline: 'Compliance and technology help for small practices',
  lead: `${site.name} helps medical and dental practices protect patient information and meet the rules that come with it. You need no IT training to work with us.`,
  story: [
    `${site.name} was founded in ${site.founded} and is headquartered in ${site.headquarters}. We advise on HIPAA, card payment security (PCI DSS), privacy policies, ransomware protection and cybersecurity. We also set up cloud services and develop applications.`,
    'In a small office, these subjects overlap. One front desk computer may open charts, take card payments and receive e-mail from strangers. We look at the rules and the technology together, so that your written policies describe what your systems and staff do.',
    'The first consultation is free, and so is our newsletter. To make the most of a first call, have your latest risk analysis, your Notice of Privacy Practices and a list of your software vendors at hand. If you cannot find one of them, that is a useful place to start. Please leave patient details out of your first message.',
  ],
  principles: [
    {
      title: 'We start with your working day',
      text: 'We ask how patients check in, where records go and who can see them. A safeguard has to work on a busy morning, or people will find a way around it.',
    },
    {
      title: 'We say where advice comes from',
      text: 'We tell you whether something is required, proposed or simply our recommendation, and we name the rule. Ask the same of anyone who says that you must buy something for HIPAA.',
    },
    {
      title: 'We put the largest risks first',
      text: 'HIPAA lets you consider your size, your systems and the cost when choosing safeguards. We rank the work by risk and check what your current tools can do before suggesting new ones.',
    },
    {
      title: 'We put it in writing',
      text: 'You get findings and next steps in plain language. Our client portal holds them, with each approved edition of your policies and your staff’s signatures. Keep them: HIPAA requires you to retain its required documentation for at least six years.',
    },
  ],
  limits: [
    {
      title: 'We do not certify compliance',
      text: 'The government has no HIPAA certification for practices, and a private seal does not bind regulators. We help you do the work and keep the evidence that shows it.',
    },
    {
      title: 'We do not give legal advice',
      text: 'We explain the rules and help you apply them. For a contract, an investigation or a decision about reporting a breach, talk to a health care attorney in your state.',
    },
    {
      title: 'We do not guarantee outcomes',
      text: 'Nobody can promise that you will never have a breach or a penalty. We help you lower the risk and prepare to respond, and we tell you which risks remain.',
    },
  ],
};

export interface PublicPage {
  /** Without one, the title is the company's name. */
  title?: string;
  description: string;
}

export const publicPages = {
  '/': {
    description:
      'HIPAA, PCI and cybersecurity help for small medical and dental practices, in plain language. The first consultation is free.',
  },
  '/about': {
    title: 'About Us',
    description: 'Who we are, how we work with small practices, and what we will never claim to do for you.',
  },
  '/services': {
    title: 'Services',
    description: 'Compliance and cybersecurity, cloud solutions and application development for small practices.',
  },
  '/contact': {
    title: 'Contact Us',
    description: 'Call, text or write to us, or ask for a free consultation or a free HIPAA gap assessment.',
  },
  '/hipaa': {
    title: 'HIPAA Compliance',
    description:
      'Seven questions for a first look at your practice’s HIPAA gaps, what fines can cost, and a free gap assessment.',
  },
  '/pci': {
    title: 'PCI Compliance',
    description: 'What PCI DSS asks of a practice that takes cards, and how to keep card numbers off your systems.',
  },
  '/cybersecurity': {
    title: 'Cybersecurity',
    description: 'The security measures that matter most in a small practice, and five that you can start this week.',
  },
  '/ransomware': {
    title: 'Ransomware Protection',
    description:
      'Backups that ransomware cannot reach, a plan for the first hour, and what HIPAA requires after an attack.',
  },
  '/privacypolicy': {
    title: 'Privacy Policy Services',
    description:
      'A Notice of Privacy Practices, staff policies and a web site privacy policy that match how your practice works.',
  },
  '/cloudsoftware': {
    title: 'Cloud Software',
    description: 'Cloud services and custom applications for practices, set up with patient information in mind.',
  },
  '/notifications': {
    title: 'Newsletters',
    description:
      'A free monthly newsletter on HIPAA and security for small practices, with the status of the proposed Security Rule update.',
  },
  '/privacy': {
    title: 'Privacy Notice',
    description: 'What this web site and its client portal collect, why, and for how long.',
  },
  '/createaccount': {
    title: 'Create an Account',
    description:
      'Sign in to the client portal, or create an account, for your risk analysis, policies, training and documents.',
  },
  '/forgotpassword': { title: 'Forgot Password', description: 'Choose a new password for your client portal account.' },
} as const satisfies Record<string, PublicPage>;
export type PublicPath = keyof typeof publicPages;

/** Addresses that show another page's content. */
export const pageAliases: Record<string, PublicPath> = {
  '/home': '/',
  '/newsletters': '/notifications',
  '/newsletter': '/notifications',
};

export const pageRedirects: Record<string, PublicPath> = { '/ramsonware': '/ransomware' };

export const NEWSLETTERS_PATH = '/assets/newsletters/';

/** An entry of the newsletters' `index.json`. */
export interface NewsletterEntry {
  name: string;
  file: string;
}

/** Stands for the site's origin in built files, until a deployment or the local server fills it in. */
export const ORIGIN_PLACEHOLDER = 'https://site.invalid';

export const FILES_WITH_ORIGIN = /\.(html|txt|xml)$/;

/** The built file that holds a public page. */
export function pageFile(path: string): string {
  return `/pages${path === '/' ? '/home' : path}.html`;
}
export const PORTAL_FILE = '/pages/portal.html';

/** Where a staff member's link leads. It has a script of its own, without the site, the session or analytics. */
export const PERSONAL_PAGE = '/my';
/** Where a vendor's link leads. It has a script of its own too. */
export const SIGNING_PAGE = '/sign';

/** The file in `frontend/` of each page that a link opens. */
export const linkPages = { [PERSONAL_PAGE]: 'personal.html', [SIGNING_PAGE]: 'signing.html' };

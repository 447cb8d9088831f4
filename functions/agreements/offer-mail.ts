import { limits } from '../../shared/api/limits';
import { site } from '../../shared/site/site-config';
import { truncate } from '../../shared/text/typed-text';
import type { Message } from '../lib/mail/mailer';

const NAME_CHARACTERS = 60;
/** Enough for "Route 66 Dental", and too few for a phone number. */
const MOST_DIGITS = 4;

/** A practice's name without anything that a mail program could turn into a link. */
function harmless(name: string): string {
  const words = name
    .normalize('NFKC')
    .replace(/(?<=\b\p{L})\./gu, '')
    .replace(/[^\p{L}\p{M}\d&',’-]+/gu, ' ');
  const short = words.replace(/\D/g, '').length > MOST_DIGITS ? words.replace(/[\d-]/g, ' ') : words;
  return truncate(short.replace(/ +/g, ' ').trim(), NAME_CHARACTERS);
}

/** This goes to any address in the firm's name, so the practice's name is the only typed text in it. */
export function offerMail(to: string, practiceName: string, url: string): Message {
  const paragraphs = [
    `The health care practice “${harmless(practiceName)}” asks your company to sign its HIPAA business associate agreement.`,
    'You can read and sign it here, without an account:',
    url,
    `The link works for ${limits.personalLinkDays} days. Opening it signs nothing. If someone else signs for your company, please pass this mail on to them. If you do not work with this practice, ignore it.`,
    `${site.name} sent this for the practice. ${site.phoneDisplay}`,
  ];
  return { to, subject: `${site.name}: A business associate agreement to sign`, text: paragraphs.join('\n\n') };
}

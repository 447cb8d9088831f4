import { limits } from '../../../shared/api/limits';
import type { Point } from './types';

/** Each statement describes the code. A change to what is collected or kept must change it too. */
export const privacyNotice: Point[] = [
  {
    title: 'When you read this site',
    text: 'We set no cookies and load no advertising or tracking from other companies. We count how often each page is viewed, and each phone or e-mail link is clicked, per day. A count holds nothing about you. For security, the logs of our web servers and firewall record your IP address, your browser and the time. We keep them for a year.',
  },
  {
    title: 'When you send a request',
    text: 'We keep what you type, so that we can reply. If you ticked any of the seven questions on the HIPAA page, a request from that page includes your answers, unless you clear the box on the form. Only our administrators can read it, and it stays until you ask us to remove it. Backups then hold it for up to 35 more days. To limit abuse, we count requests under a scrambled form of your IP address that changes every day.',
  },
  {
    title: 'When you subscribe',
    text: 'We use your address to send the newsletter. Tell us by phone, text or e-mail to stop, and we take it off the list.',
  },
  {
    title: 'When you ask the chatbot',
    text: 'We neither store nor log your questions. To word an answer, a question may be passed to an AI model that Amazon Web Services runs for us. We count questions under the same scrambled form of your IP address, or under your account if you are signed in.',
  },
  {
    title: 'When you have an account',
    text: `We keep your username, e-mail address, phone number and the profile that you fill in. Your browser stores your sign-in until you sign out, and we sign you out after ${limits.idleMinutes} minutes without activity. The sign-in page is run for us by Amazon Web Services and sets the cookies that signing in needs.`,
  },
  {
    title: 'Your practice’s documents',
    text: `Documents are encrypted on the way and in storage, and kept apart from those of other practices. Your practice’s owners and managers, the consultants whom we assign to it and our administrators can open them. A restricted file is hidden from managers, and someone who is given only particular tasks sees only the files of that work. Previews are drawn in your own browser. A deleted file can be restored for ${limits.trashDays} days and is then destroyed, unless a record relies on it, such as an assessment, an accepted request, an agreement or an incident.`,
  },
  {
    title: 'Your practice’s records',
    text: 'We keep what your practice enters, with its history: its profile, systems, vendors, staff, answers, policies, duties and incidents. An incident can hold patient information, and cannot be deleted. These records stay until we erase the practice. The portal’s e-mails say that something is waiting, and hold no documents or details of an incident.',
  },
  {
    title: 'When you sign, or use a link from a practice',
    text: 'A signature records your name, the exact text, the time and your IP address, and cannot be changed. If you work at a practice, we also keep your progress and answers in its lessons, and any concern that you report, with your name. The practice and we can see your signatures, finished lessons and reports. We may e-mail you a link or a reminder on its behalf.',
  },
  {
    title: 'Recordings and summaries',
    text: 'Recordings are transcribed, and texts summarized, by services that Amazon Web Services runs for us. Only you can read your transcripts in the portal. We delete a recording when its transcription ends, and its text within a day. Text that you paste to be summarized is not stored.',
  },
  {
    title: 'The audit trail',
    text: `For signed-in users, we record each change, each download link, each refused request and the reading of incidents, with the account, the time and the IP address. Signatures, lesson results and reports made through a link are recorded too. These records hold no file names or contents. We keep them for at least ${limits.auditYears} years, and they cannot be edited. Our storage keeps its own logs of each upload and download for as long, with the IP address.`,
  },
  {
    title: 'Who else is involved',
    text: 'Amazon Web Services hosts this site and its data. If you press Request Remote Assistance and a support window opens, it comes from our remote-support provider, under that provider’s own privacy terms. Nothing is loaded from it before you press the button.',
  },
];

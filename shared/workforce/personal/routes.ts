import * as z from 'zod';
import { fileResponse, type Routes } from '../../api/contract';
import { isBlank, typedLine } from '../../text/typed-text';
import { agreement, choice, language, lessonToTake, marking, overview, place, policyToRead, version } from './schemas';

// Every route is a POST, which keeps the link's secret out of addresses and logs.

const slug = z.string().regex(/^[a-z0-9-]{1,80}$/);
const withLink = z.object({ secret: z.string().max(500).describe('What follows # in the personal link') });
const withSlug = withLink.extend({ slug });
const signing = withLink.extend({
  language,
  typedName: typedLine('Your name', 200).refine((name) => !isBlank(name), 'Type your name to sign.'),
});

export const personalRoutes = {
  'POST /api/personal/open': {
    summary: 'What the holder of a personal link owes and has done. It changes nothing',
    permission: 'anyone',
    body: withLink.extend({ withEarlier: z.boolean().optional().describe('List every certificate') }),
    response: overview,
  },
  'POST /api/personal/agreement': {
    summary: 'Read the confidentiality agreement',
    permission: 'anyone',
    body: withLink,
    response: agreement,
  },
  'POST /api/personal/agreement/sign': {
    summary: 'Sign the confidentiality agreement. 409 if its text has changed',
    permission: 'anyone',
    changes: 'workforce.sign-confidentiality',
    body: signing.extend({ version }),
    response: overview,
  },
  'POST /api/personal/policy': {
    summary: 'Read the edition in force of a policy for this person’s job',
    permission: 'anyone',
    body: withSlug,
    response: policyToRead,
  },
  'POST /api/personal/policies/sign': {
    summary: 'Sign policies by exact edition. If any was replaced, none is signed, and a 409 gives the new editions',
    permission: 'anyone',
    changes: 'workforce.sign-policies',
    body: signing.extend({
      policies: z
        .array(z.object({ slug, edition: z.int().min(1) }))
        .min(1)
        .max(100),
    }),
    response: overview,
  },
  'POST /api/personal/lesson': {
    summary: 'A lesson in both languages, without its answers, and where this person left it',
    permission: 'anyone',
    body: withSlug,
    response: lessonToTake,
  },
  'POST /api/personal/lesson/place': {
    summary: 'Keep the place in a lesson, and the answers chosen so far. 409 if the lesson has changed',
    permission: 'anyone',
    body: withSlug.extend({ version, ...place.shape }),
    response: place,
  },
  'POST /api/personal/lesson/answers': {
    summary:
      'Mark a lesson’s answers, explain those that were chosen, and record a pass. 409 if the lesson has changed',
    permission: 'anyone',
    changes: 'workforce.take-lesson',
    body: withSlug.extend({ version, language, answers: z.array(choice).max(50) }),
    response: marking,
  },
  'POST /api/personal/certificate': {
    summary: 'This person’s certificate for the lesson that they passed on a day, as a PDF',
    permission: 'anyone',
    body: withSlug.extend({ on: z.iso.date() }),
    response: fileResponse,
  },
} as const satisfies Routes;

// Each entry is a pattern of route keys, and a reason.

/** The read routes that are not measured. */
export const EXCUSED = [
  [
    / \/api\/(chat|chat\/warm-up|summarize-text|incidents\/duties)$/,
    'It works on what is sent or built in. Chat gets a practice’s words from a route that is measured',
  ],
  [/^POST \/api\/(enquiries|analytics)$/, 'It stores what a visitor sends, and reads no records'],
  [/^GET \/api\/transcribe\/jobs\/\{id\}$/, 'It reads one job, and jobs expire'],
  [/^GET \/api\/onboarding\/imports\/\{id\}$/, 'It reads one import, and imports expire'],
  [/^POST \/api\/personal\/lesson\/place$/, 'It stores a place in a lesson'],
  [/^POST \/api\/signing\/(sign|pdf)$/, 'It needs a signature, which uses up the link'],
  [/^POST \/api\/policies\/.*\/download$/, 'It needs a policy that is a file, and the firm has none'],
  [/^POST \/api\/responses\/.*\/download-letter$/, 'It typesets what is sent'],
];

/** The reads that are measured, and may grow with the years. So may any that answers with a file. */
export const MAY_GROW = [
  [/^GET \/api\/(scope|workforce)\/.*\/trash$/, 'It follows a click, and lists all that was ever deleted'],
  [/\/(history|editions)$/, 'It shows each change of one record'],
  [/\/as-of$|\/incidents\/.*\/inventory$/, 'It works out a past day from the history'],
  [/\/(signatures|signed-texts|gcfdocumentskept\/.*)$/, 'It lists all that was ever signed or acknowledged'],
  [/^GET \/api\/audit\/export$/, 'It exports the trail, a part at a time'],
  [
    /documentslist\/|^GET \/api\/(assessments|requests\/\{clientGroup\?\})$/,
    'It lists everything, for a search or the binder. A screen opens with a page',
  ],
  [
    /^GET \/api\/(workforce|incidents|responses)\/\{clientGroup\}(\/(sanctions|training|actions))?$/,
    'It lists everything, for a search, a form, the binder or a page that shows earlier records. A list opens with `/recent`',
  ],
  [
    /^GET \/api\/agreements\/\{clientGroup\}$/,
    'It lists everything, for the binder. The screen opens with `/overview`',
  ],
  [/\/incidents\/.*\/names$/, 'It lists all that an incident can name, for its form or once one names staff'],
  [/^POST \/api\/search$/, 'It reads the names that it searches: they can be patients’, so no key or index holds them'],
  [/^GET \/api\/(audit\/people|users\/users\/without-groups)$/, 'It lists former accounts too, and opens no screen'],
  [/\/(download|file)$/, 'It follows a click on a file, and opens no screen'],
  [/^GET \/api\/(users\/users|documents\/documents\/.*)$/, 'It is documented to list everything, and opens no screen'],
];

import { expect, test } from 'vitest';
import { snapshot } from '../support/snapshot';
import { NO_RATE_LIMITS, testStack } from '../support/stack';

const stack = await testStack(NO_RATE_LIMITS);
const admin = await stack.as('admin');
await admin.panel('client', 'sunrise').upload('kept.pdf');
const before = await snapshot(stack);

const UPLOAD = '/api/documents/generatepresigneduploadurl/sunrise';
const DOWNLOAD = '/api/documents/generatepresigneddownloadurl/sunrise';
const DELETE = '/api/documents/clientdocumentsdelete/sunrise';
const GROUPS = '/api/users/groups';

test.each([
  ['POST', UPLOAD, { FileName: '../x' }, 400, 'A file name cannot contain a slash or a backslash.'],
  ['POST', UPLOAD, { FileName: 'a\\b' }, 400, 'slash or a backslash'],
  ['POST', UPLOAD, { FileName: '..' }, 400, 'cannot be "." or ".."'],
  ['POST', UPLOAD, { FileName: 'a\r\nb' }, 400, 'control character'],
  ['POST', UPLOAD, '{"FileName":"\\ud800"}', 400, 'valid Unicode'],
  ['POST', UPLOAD, { FileName: ' ' }, 400, 'A file name is required.'],
  ['POST', UPLOAD, { FileName: 'x'.repeat(256) }, 400, 'at most 255 characters'],
  ['POST', UPLOAD, { FileName: 7 }, 400, 'FileName must be text.'],
  ['POST', UPLOAD, {}, 400, 'FileName is required.'],
  ['POST', UPLOAD, { FileName: 'a', Size: 5 * 1024 ** 3 + 1 }, 400, 'at most 5 GB'],
  ['POST', UPLOAD, { FileName: 'a', Size: -1 }, 400, 'Size must be at least 0.'],
  ['POST', UPLOAD, { FileName: 'a', Size: 1.5 }, 400, 'Size must be a whole number.'],
  ['POST', UPLOAD, { FileName: 'a', Size: '1' }, 400, 'Size must be a number.'],
  ['POST', DOWNLOAD, { FileName: 'absent.pdf' }, 404, "There is no file named 'absent.pdf'."],
  ['POST', DOWNLOAD, { FileName: 'kept.pdf', VersionId: 'x' }, 400, 'not one that this service issued'],
  ['DELETE', DELETE, [], 400, 'File names are required'],
  ['DELETE', DELETE, undefined, 400, 'File names are required'],
  ['POST', DELETE, { names: ['kept.pdf'] }, 400, 'File names are required'],
  ['POST', DELETE, ['kept.pdf', 3], 400, 'item 2 must be text.'],
  ['POST', DELETE, ['kept.pdf', 'absent.pdf'], 404, "There is no file named 'absent.pdf'."],
  ['GET', '/api/documents/clientdocumentslist', undefined, 400, 'Client group is required'],
  ['GET', '/api/documents/clientdocumentslist/%20/', undefined, 400, 'Client group is required'],
  ['GET', '/api/documents/clientdocumentslist/sunrise%20', undefined, 400, 'end in a space'],
  ['GET', '/api/scope//vendors/export', undefined, 400, 'Client group is required'],
  ['POST', '/api/documents/gcfdocumentsuploadmany/', {}, 400, 'Client group is required'],
  ['GET', '/api/documents/clientdocumentslist/nowhere/', undefined, 404, "No practice named 'nowhere'"],
  ['GET', '/api/documents/clientdocumentslist/nowhere', undefined, 404, "No practice named 'nowhere'"],
  ['GET', '/api/documents/clientdocumentslist/SUNRISE', undefined, 404, "No practice named 'SUNRISE'"],
  ['GET', '/api/documents/clientdocumentslist/%E0%A4%A', undefined, 400, 'cannot hold'],
  [
    'GET',
    `/api/documents/clientdocumentslist/${'x'.repeat(2000)}`,
    undefined,
    400,
    'clientGroup can be at most 128 characters.',
  ],
  ['POST', GROUPS, {}, 400, 'Group name is required.'],
  ['POST', GROUPS, { groupName: '  ' }, 400, 'Group name is required.'],
  ['POST', GROUPS, { groupName: '../x' }, 400, 'starts with a letter or digit'],
  ['POST', GROUPS, { groupName: 'two words' }, 400, 'only letters, digits'],
  ['POST', GROUPS, { groupName: 'client_' }, 400, 'client_lakeside'],
  ['POST', GROUPS, { groupName: 'Client_x' }, 400, 'lower case'],
  ['POST', GROUPS, { groupName: 'x', precedence: 'first' }, 400, 'precedence must be a number.'],
  ['POST', GROUPS, { groupName: ' HIPAA ' }, 409, "Group 'HIPAA' already exists."],
  ['POST', '/api/users/users/nobody/groups/hipaa', undefined, 404, "There is no user named 'nobody'."],
  ['POST', '/api/users/users/pending/groups/none', undefined, 404, "There is no group named 'none'."],
  ['DELETE', '/api/users/users/no%20body/groups', undefined, 404, "There is no user named 'no body'."],
  ['DELETE', '/api/users/users/pending/groups/none', undefined, 404, "There is no group named 'none'."],
  ['GET', '/api/users/groups//users', undefined, 400, 'Group name is required.'],
  ['DELETE', '/api/users/users/sunrise-doctor/groups/', undefined, 400, 'Group name is required.'],
  ['DELETE', '/api/users/users/sunrise-doctor/groups//', undefined, 400, 'Group name is required.'],
  ['GET', '/api/users/groups/none/users', undefined, 404, "There is no group named 'none'."],
  ['GET', '/api/users/users-with-groups?page=0', undefined, 400, 'page must be at least 1.'],
  ['GET', '/api/users/users-with-groups?page=two', undefined, 400, 'page must be a number.'],
  ['GET', '/api/users/users-with-groups?pageSize=101', undefined, 400, 'pageSize can be at most 100.'],
  ['PUT', GROUPS, {}, 404, 'no such address'],
  ['GET', '/api/elsewhere', undefined, 404, 'no such address'],
])('%s %s with %j is refused, and says why', async (method, path, body, status, sentence) => {
  expect(await admin.call(method, path, body)).toMatchObject({
    status,
    body: { error: expect.stringContaining(sentence), code: expect.any(String) },
  });
});

test('a body sent in chunks, with no length, meets the same limit', async () => {
  const body = new Blob(['x'.repeat(2 * 1024 ** 2)]).stream();
  const response = await fetch(stack.address + GROUPS, {
    method: 'POST',
    body,
    duplex: 'half',
    headers: { authorization: `Bearer ${admin.token}` },
  });
  expect(response.status).toBe(413);
});

test('none of those refusals has changed anything', async () => {
  expect(await snapshot(stack)).toEqual(before);
});

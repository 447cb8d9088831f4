import {
  FIRM_NAMED,
  FIRM_UNNAMED,
  forContributors,
  MEMBER_NAMED,
  NAMED,
  OWN,
  OWNER_NAMED,
} from '../../api/access-table';
import { unique } from '../../support/client';

export const expected = {
  'GET /api/documents/documents': OWN,
  'GET /api/documents/documents/{clientGroup}': NAMED,
  'GET /api/documents/clientdocumentslist': forContributors(OWN, 200),
  'GET /api/documents/clientdocumentslist/{clientGroup}': forContributors(NAMED, 200),
  'GET /api/documents/clientdocumentsnewest/{clientGroup}': forContributors(NAMED, 200),
  'GET /api/documents/gcfdocumentsnewest/{clientGroup}': NAMED,
  'POST /api/documents/generatepresigneduploadurl': forContributors(OWN, 200),
  'POST /api/documents/generatepresigneduploadurl/{clientGroup}': forContributors(NAMED, 200),
  'POST /api/documents/clientdocumentsconfirm': forContributors(OWN, 404),
  'POST /api/documents/clientdocumentsconfirm/{clientGroup}': forContributors(NAMED, 404),
  'POST /api/documents/clientdocumentsuploadmany/{clientGroup}': forContributors(NAMED, 200),
  'POST /api/documents/clientdocumentsconfirmmany/{clientGroup}': forContributors(NAMED, 200),
  'POST /api/documents/generatepresigneddownloadurl': forContributors(OWN, 404),
  'POST /api/documents/generatepresigneddownloadurl/{clientGroup}': forContributors(NAMED, 404),
  'POST /api/documents/clientdocumentsversions': forContributors(OWN, 404),
  'POST /api/documents/clientdocumentsversions/{clientGroup}': forContributors(NAMED, 404),
  'POST /api/documents/clientdocumentsdelete': forContributors(OWN, 404),
  'POST /api/documents/clientdocumentsdelete/{clientGroup}': forContributors(NAMED, 404),
  'DELETE /api/documents/clientdocumentsdelete': forContributors(OWN, 404),
  'DELETE /api/documents/clientdocumentsdelete/{clientGroup}': forContributors(NAMED, 404),
  'GET /api/documents/clientdocumentstrash': forContributors(OWN, 200),
  'GET /api/documents/clientdocumentstrash/{clientGroup}': forContributors(NAMED, 200),
  'POST /api/documents/clientdocumentsrestore': forContributors(OWN, 404),
  'POST /api/documents/clientdocumentsrestore/{clientGroup}': forContributors(NAMED, 404),
  'POST /api/documents/clientdocumentsrestrict/{clientGroup}': OWNER_NAMED,
  'POST /api/documents/clientdocumentslabel/{clientGroup}': NAMED,
  'POST /api/documents/gcfdocumentsrestrict/{clientGroup}': OWNER_NAMED,
  'POST /api/documents/gcfdocumentslabel/{clientGroup}': FIRM_NAMED,
  'GET /api/documents/gcfdocumentslist': OWN,
  'GET /api/documents/gcfdocumentslist/{clientGroup}': NAMED,
  'POST /api/documents/generatepresignedgcfdownloadurl': OWN,
  'POST /api/documents/generatepresignedgcfdownloadurl/{clientGroup}': NAMED,
  'POST /api/documents/gcfdocumentsversions': OWN,
  'POST /api/documents/gcfdocumentsversions/{clientGroup}': NAMED,
  'POST /api/documents/generatepresignedgcfuploadurl': FIRM_UNNAMED,
  'POST /api/documents/generatepresignedgcfuploadurl/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsconfirm': FIRM_UNNAMED,
  'POST /api/documents/gcfdocumentsconfirm/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsuploadmany/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsconfirmmany/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsdelete': FIRM_UNNAMED,
  'POST /api/documents/gcfdocumentsdelete/{clientGroup}': FIRM_NAMED,
  'DELETE /api/documents/gcfdocumentsdelete': FIRM_UNNAMED,
  'DELETE /api/documents/gcfdocumentsdelete/{clientGroup}': FIRM_NAMED,
  'GET /api/documents/gcfdocumentstrash': FIRM_UNNAMED,
  'GET /api/documents/gcfdocumentstrash/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsrestore': FIRM_UNNAMED,
  'POST /api/documents/gcfdocumentsrestore/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsdownloaded': OWN,
  'POST /api/documents/gcfdocumentsdownloaded/{clientGroup}': MEMBER_NAMED,
  'POST /api/documents/gcfdocumentsaskacknowledgement': FIRM_UNNAMED,
  'POST /api/documents/gcfdocumentsaskacknowledgement/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentsacknowledge': OWN,
  'POST /api/documents/gcfdocumentsacknowledge/{clientGroup}': MEMBER_NAMED,
  'GET /api/documents/gcfdocumentskept/{clientGroup}': FIRM_NAMED,
  'POST /api/documents/gcfdocumentskeptdownload/{clientGroup}': FIRM_NAMED,
};

export const menu = { Documents: ['contributor', 'manager', 'consultant'], 'Client Documents': ['consultant'] };

export async function samples(stack) {
  const admin = await stack.as('admin');

  async function documents({ path }, clientGroup) {
    const panel = admin.panel(path.includes('gcf') ? 'gcf' : 'client', clientGroup);
    const { fileName, versionId } = await panel.upload(unique('secret-'));
    const secrets = [fileName, versionId, new URL(await panel.link(fileName)).pathname.split('/')[1]];
    const named = { FileName: fileName, VersionId: versionId };
    if (/documents(acknowledge|kept)/.test(path)) {
      await admin.ok('POST', `/api/documents/gcfdocumentsaskacknowledgement/${clientGroup}`, named);
      // Whoever acknowledges must have opened it.
      for (const { username } of await admin.ok('GET', `/api/users/groups/client_${clientGroup}/users`))
        for (const kind of path.includes('kept') ? ['downloaded', 'acknowledge'] : ['downloaded'])
          await (await stack.as(username)).call('POST', `/api/documents/gcfdocuments${kind}/${clientGroup}`, named);
    }
    if (path.includes('restrict')) return { secrets, body: { files: [{ FileName: fileName }], Restricted: true } };
    if (path.includes('label')) return { secrets, body: { files: [{ FileName: fileName }], Label: 'Policies' } };
    if (/trash|restore|kept/.test(path)) await panel.remove([fileName]);
    if (path.includes('delete')) return { secrets, body: [fileName, (await panel.upload(unique('second-'))).fileName] };
    if (path.includes('uploadurl')) return { secrets, body: { FileName: unique('new-'), ContentType: 'text/plain' } };
    const announced = (FileName) => ({ FileName, Size: 1, Key: crypto.randomUUID() });
    if (path.includes('uploadmany'))
      return { secrets, body: { files: [unique('new-'), unique('new-')].map(announced) } };
    if (!path.includes('confirm')) return { secrets, body: named };
    const unconfirmed = await panel.presign(fileName);
    await fetch(unconfirmed.url, { method: 'PUT', body: 'Again.' });
    const sent = { ...named, VersionId: unconfirmed.versionId };
    return { secrets, body: path.includes('many') ? { files: [sent, named] } : sent };
  }

  return { documents };
}

import { documentRoutes } from '../../shared/documents/routes';
import type { PracticeContext } from '../lib/http/handlers';
import { requireListFits } from '../lib/http/list-parts';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { labelFiles, restrictFiles } from './change-settings';
import { confirmUpload, confirmUploads } from './confirm-uploads';
import { FilePanel } from './file-panel';
import { listNewest } from './newest';
import { acknowledge, askForAcknowledgement, confirmDownload, downloadKept, listKept } from './receipts';
import { listTrash, moveToTrash, restore } from './trash';
import { startUpload, startUploads } from './uploads';

export function createService(platform: Platform): Service {
  const uploads = (call: PracticeContext): FilePanel => new FilePanel(platform, call, 'client');
  const deliveries = (call: PracticeContext): FilePanel => new FilePanel(platform, call, 'gcf');

  return apiService(platform, documentRoutes, {
    'GET /api/documents/documents/{clientGroup?}': async (call) => {
      const files = await uploads(call).list(call.query.part);
      const names = files.map((file) => file.fileName);
      return requireListFits(names, call.query.part);
    },

    'GET /api/documents/clientdocumentslist/{clientGroup?}': async (call) =>
      requireListFits(await uploads(call).list(call.query.part), call.query.part),
    'GET /api/documents/clientdocumentsnewest/{clientGroup}': (call) => listNewest(uploads(call), call.query),
    'POST /api/documents/generatepresigneduploadurl/{clientGroup?}': (call) =>
      startUpload(uploads(call), { ...call.body, versionId: call.requestId }),
    'POST /api/documents/clientdocumentsconfirm/{clientGroup?}': (call) => confirmUpload(uploads(call), call.body),
    'POST /api/documents/clientdocumentsuploadmany/{clientGroup}': (call) => startUploads(uploads(call), call.body),
    'POST /api/documents/clientdocumentsconfirmmany/{clientGroup}': (call) =>
      confirmUploads(uploads(call), call.body.files),
    'POST /api/documents/generatepresigneddownloadurl/{clientGroup?}': (call) => uploads(call).download(call.body),
    'POST /api/documents/clientdocumentsversions/{clientGroup?}': (call) =>
      uploads(call).versions(call.body, call.query.part),
    'POST /api/documents/clientdocumentsdelete/{clientGroup?}': (call) => moveToTrash(uploads(call), call.body),
    'GET /api/documents/clientdocumentstrash/{clientGroup?}': (call) => listTrash(uploads(call), call.query.part),
    'POST /api/documents/clientdocumentsrestore/{clientGroup?}': (call) => restore(uploads(call), call.body),
    'POST /api/documents/clientdocumentsrestrict/{clientGroup}': (call) =>
      restrictFiles(uploads(call), call.body.files, call.body.Restricted),
    'POST /api/documents/clientdocumentslabel/{clientGroup}': (call) =>
      labelFiles(uploads(call), call.body.files, call.body.Label),

    'GET /api/documents/gcfdocumentslist/{clientGroup?}': async (call) =>
      requireListFits(await deliveries(call).list(call.query.part), call.query.part),
    'GET /api/documents/gcfdocumentsnewest/{clientGroup}': (call) => listNewest(deliveries(call), call.query),
    'POST /api/documents/generatepresignedgcfuploadurl/{clientGroup?}': (call) =>
      startUpload(deliveries(call), { ...call.body, versionId: call.requestId }),
    'POST /api/documents/gcfdocumentsconfirm/{clientGroup?}': (call) => confirmUpload(deliveries(call), call.body),
    'POST /api/documents/gcfdocumentsuploadmany/{clientGroup}': (call) => startUploads(deliveries(call), call.body),
    'POST /api/documents/gcfdocumentsconfirmmany/{clientGroup}': (call) =>
      confirmUploads(deliveries(call), call.body.files),
    'POST /api/documents/generatepresignedgcfdownloadurl/{clientGroup?}': (call) =>
      deliveries(call).download(call.body),
    'POST /api/documents/gcfdocumentsversions/{clientGroup?}': (call) =>
      deliveries(call).versions(call.body, call.query.part),
    'POST /api/documents/gcfdocumentsdelete/{clientGroup?}': (call) => moveToTrash(deliveries(call), call.body),
    'GET /api/documents/gcfdocumentstrash/{clientGroup?}': (call) => listTrash(deliveries(call), call.query.part),
    'POST /api/documents/gcfdocumentsrestore/{clientGroup?}': (call) => restore(deliveries(call), call.body),
    'POST /api/documents/gcfdocumentsrestrict/{clientGroup}': (call) =>
      restrictFiles(deliveries(call), call.body.files, call.body.Restricted),
    'POST /api/documents/gcfdocumentslabel/{clientGroup}': (call) =>
      labelFiles(deliveries(call), call.body.files, call.body.Label),

    'POST /api/documents/gcfdocumentsdownloaded/{clientGroup?}': (call) => confirmDownload(deliveries(call), call.body),
    'POST /api/documents/gcfdocumentsaskacknowledgement/{clientGroup?}': (call) =>
      askForAcknowledgement(deliveries(call), call.body),
    'POST /api/documents/gcfdocumentsacknowledge/{clientGroup?}': (call) => acknowledge(deliveries(call), call.body),
    'GET /api/documents/gcfdocumentskept/{clientGroup}': (call) => listKept(deliveries(call), call.query.part),
    'POST /api/documents/gcfdocumentskeptdownload/{clientGroup}': (call) => downloadKept(deliveries(call), call.body),
  });
}

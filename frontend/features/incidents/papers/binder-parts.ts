import pMap from 'p-map';
import { paperName } from '../../../../shared/incidents/papers/words';
import type { Incident } from '../../../../shared/incidents/register';
import { api } from '../../../session/api';
import { type BinderPart, stampText } from '../../binder/public';
import { paramsOf } from '../breach/queries';
import { fetchPaper, fileNameOf } from './queries';

export async function paperParts(practiceId: string, folder: string, incidents: Incident[]): Promise<BinderPart[]> {
  async function partsOf(incident: Incident): Promise<BinderPart[]> {
    const props = { practiceId, incident };
    const { copies } = await api('GET /api/incidents/{clientGroup}/{id}/papers', { params: paramsOf(props) });
    return copies.map((copy) => ({
      folder,
      name: fileNameOf(props, copy, 'pdf'),
      about: [`${paperName(copy)}, finished ${stampText(copy.by)}`],
      open: (signal) => fetchPaper(props, copy, 'pdf', signal),
    }));
  }
  return (await pMap(incidents, partsOf, { concurrency: 4 })).flat();
}

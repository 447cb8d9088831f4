import { decodeJwt } from 'jose';
import { ORIGIN_SECRET_HEADER, VIEWER_ADDRESS_HEADER } from '../../functions/lib/http/edge';
import type { Platform } from '../../functions/lib/platform';
import type { Method } from '../../shared/api/contract';
import type { Attachment } from '../../shared/api/attachments';
import type { UploadLink } from '../../shared/documents/schemas';
import { officeDay } from '../../shared/site/calendar';
import { LOCAL_TOKEN_PATH } from './cognito/server';
import { demoPdf } from './demo-pdf';
import { serviceFor, type Services } from './services';

export interface Demo {
  services: Services;
  signIn: (username: string) => Promise<DemoCaller>;
  /** Counts back from the day of the first start, whichever day the clock shows. */
  daysAgo: (days: number) => string;
  /** Creates one practice and its accounts, or without an id, all of them. */
  admit: (practiceId?: string) => Promise<void>;
}

type SentFile = Pick<Attachment, 'panel' | 'fileName' | 'versionId'>;

interface UploadOptions {
  Label?: string;
  Restricted?: boolean;
}

/** Calls the real handlers as a demo user, before the stack takes requests from anyone else. */
export class DemoCaller {
  private constructor(
    readonly sub: string,
    private readonly services: Services,
    private readonly headers: Record<string, string>,
  ) {}

  static async signIn({ environment }: Platform, services: Services, username: string): Promise<DemoCaller> {
    const address = `${environment.AWS_ENDPOINT_URL_COGNITO_IDENTITY_PROVIDER}${LOCAL_TOKEN_PATH}`;
    const response = await fetch(address, { method: 'POST', body: username });
    const { IdToken } = (await response.json()) as { IdToken: string };
    return new DemoCaller(decodeJwt(IdToken).sub ?? '', services, {
      authorization: `Bearer ${IdToken}`,
      'idempotency-key': `demo-${officeDay()}`,
      [ORIGIN_SECRET_HEADER]: environment.ORIGIN_SECRET ?? '',
      [VIEWER_ADDRESS_HEADER]: '127.0.0.1',
    });
  }

  async request(method: Method, address: string, body?: object): Promise<Response | undefined> {
    const init = { method, headers: this.headers, body: JSON.stringify(body) };
    return serviceFor(this.services, address.replace(/\?.*/, '')).api?.request(address, init);
  }

  async call<Answer>(method: Method, path: string, body?: object): Promise<Answer> {
    const response = await this.request(method, path, body);
    if (!response?.ok) throw new Error(`The demo data was refused at ${path}: ${await response?.text()}`);
    return (await response.json()) as Answer;
  }

  upload(practiceId: string, fileName: string, text: string, options: UploadOptions = {}): Promise<SentFile> {
    return this.send('client', practiceId, text, { FileName: fileName, ...options });
  }

  /** Uploads a PDF that stands for a scanned paper. */
  async scan(practiceId: string, title: string, text: string, Label: string): Promise<SentFile> {
    return this.send('client', practiceId, await demoPdf(title, text), { FileName: `${title}.pdf`, Label });
  }

  deliver(practiceId: string, fileName: string, text: string): Promise<SentFile> {
    return this.send('gcf', practiceId, text, { FileName: fileName });
  }

  private async send(
    panel: Attachment['panel'],
    practiceId: string,
    body: string | Uint8Array<ArrayBuffer>,
    file: UploadOptions & { FileName: string },
  ): Promise<SentFile> {
    const address = `/api/documents/generatepresigned${panel === 'gcf' ? panel : ''}uploadurl/${practiceId}`;
    const { url, fileName, versionId } = await this.call<UploadLink>('POST', address, file);
    await fetch(url, { method: 'PUT', body });
    const version = { FileName: fileName, VersionId: versionId };
    await this.call('POST', `/api/documents/${panel}documentsconfirm/${practiceId}`, version);
    return { panel, fileName, versionId };
  }
}

import { systemRoutes } from '../../shared/system/routes';
import { type Service, staticService } from '../lib/http/service';
import type { Platform } from '../lib/platform';

export function createService(
  { environment }: Pick<Platform, 'environment'>,
  { openApi }: { openApi: () => object },
): Service {
  return staticService(environment, systemRoutes, {
    'GET /api/health': () => ({ status: 'ok' }),
    'GET /api/openapi.json': openApi,
  });
}

import { personalRoutes } from '../../../shared/workforce/personal/routes';
import { apiService, type Service } from '../../lib/http/service';
import type { Platform } from '../../lib/platform';
import { certificateResponse, requirePass } from '../certificates/passes';
import { readAgreement, signAgreement } from './agreement';
import type { Course } from './course';
import { keepPlace, markLesson, readLesson } from './lessons';
import { readOverview } from './overview';
import { readPolicy, signPolicies } from './policies';
import { afterChange, visitOpener } from './visit';

export function createService(platform: Platform, { course }: { course: () => Course }): Service {
  const open = visitOpener(platform);
  return apiService(platform, personalRoutes, {
    'POST /api/personal/open': async (call) => readOverview(await open(call), call.body.withEarlier),
    'POST /api/personal/agreement': async (call) => readAgreement(await open(call), course()),
    'POST /api/personal/agreement/sign': async (call) => {
      const visit = await open(call);
      await signAgreement(visit, course(), call.body);
      return readOverview(await afterChange(visit));
    },
    'POST /api/personal/policy': async (call) => readPolicy(await open(call), call.body.slug),
    'POST /api/personal/policies/sign': async (call) => {
      const visit = await open(call);
      await signPolicies(visit, call.body);
      return readOverview(await afterChange(visit));
    },
    'POST /api/personal/lesson': async (call) => readLesson(await open(call), course(), call.body.slug),
    'POST /api/personal/lesson/place': async (call) => keepPlace(await open(call), course(), call.body),
    'POST /api/personal/lesson/answers': async (call) => {
      const visit = await open(call);
      const marking = await markLesson(visit, course(), call.body);
      return { ...marking, overview: await readOverview(await afterChange(visit)) };
    },
    'POST /api/personal/certificate': async (call) => {
      const { table, practice, person } = await open(call);
      return certificateResponse(await requirePass(table, practice, person.id, call.body));
    },
  });
}

import { chatRoutes } from '../../shared/chat/routes';
import { type LanguageModel, rateLimitedModel } from '../lib/ai/language-model';
import { RateLimiter } from '../lib/http/rate-limit';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { Answerer } from './answer';
import { openGuide } from './open-guide';

export function createService(
  platform: Platform,
  { guideFolder, model }: { guideFolder: () => Promise<string>; model?: LanguageModel },
): Service {
  const visitorLimiter = new RateLimiter(platform, 'QUESTIONS_PER_HOUR', 'questions');
  const userLimiter = new RateLimiter(platform, 'QUESTIONS_PER_DAY', 'questions');
  let answerer: Promise<Answerer> | undefined;

  function loadAnswerer(): Promise<Answerer> {
    answerer ??= guideFolder()
      .then(openGuide)
      .then((guide) => new Answerer(guide, rateLimitedModel(platform, model)));
    return answerer;
  }

  return apiService(platform, chatRoutes, {
    'POST /api/chat': async ({ body, identify, sourceAddress }) => {
      const caller = await identify();
      await (caller ? userLimiter.use(caller.sub) : visitorLimiter.useByAddress(sourceAddress));
      return (await loadAnswerer()).answer(body.history, body.question);
    },
    'GET /api/chat/warm-up': async () => {
      await loadAnswerer();
      return { isReady: true as const };
    },
  });
}

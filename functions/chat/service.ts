import { chatRoutes } from '../../shared/chat/routes';
import { type LanguageModel, rateLimitedModel } from '../lib/ai/language-model';
import { RateLimiter } from '../lib/http/rate-limit';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { Answerer } from './answer';
import { openGuide } from './open-guide';
import { findOwnWord } from './own-word/find';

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
    'POST /api/chat': async ({ body, identify, authorization, sourceAddress }) => {
      const caller = await identify();
      await (caller ? userLimiter.use(caller.sub) : visitorLimiter.useByAddress(sourceAddress));
      const answer = await (await loadAnswerer()).answer(body.history, body.question);
      return { ...answer, practice: await findOwnWord(platform.environment, { caller, authorization, body }, answer) };
    },
    'GET /api/chat/warm-up': async () => {
      await loadAnswerer();
      return { isReady: true as const };
    },
  });
}

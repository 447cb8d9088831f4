import { migrations } from '../features';
import { lambdaHandler } from '../lib/http/lambda-handler';
import { createService } from './service';

export const handler = lambdaHandler((platform) => createService(platform, { migrations }));

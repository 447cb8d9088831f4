import { readFileSync } from 'node:fs';
import { eventHandler } from '../lib/http/lambda-handler';
import { createService } from './service';

/** The build writes the document from the contracts, and puts it beside the bundle. */
function openApi(): object {
  return JSON.parse(readFileSync(new URL('./openapi.json', import.meta.url), 'utf8')) as object;
}

export const handler = eventHandler(createService({ environment: process.env }, { openApi }));

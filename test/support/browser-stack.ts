import { buildSite } from '../../infra/build/site';
import { offlineEnvironment } from '../../infra/local/account';
import { startSchedules } from '../../infra/local/services';
import { builtSiteReader } from '../../infra/local/site-server';
import { startStack } from '../../infra/local/stack';
import { connectDirectly } from './direct-calls';
import { inMemory } from './storage';

// What `npm start` runs, with its data in memory and the table reached directly. For a stack that is never started again.
Object.assign(process.env, offlineEnvironment);
const stack = await startStack({
  port: 0,
  dataDir: process.env.DATA_DIR,
  storage: inMemory(),
  onEmulators: connectDirectly,
  site: async () => ({ read: builtSiteReader(await buildSite()) }),
});
startSchedules(stack.services);
console.log(`Ready at ${stack.address}`);

import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative } from 'node:path';
import { builtInDuties } from '../../functions/duties/built-in';
import { describeService } from '../../functions/features';
import { fontFiles } from '../../functions/lib/typeset/pdf/font-files';
import { buildOpenApi } from '../../functions/system/openapi';
import { serviceList } from '../../shared/services';
import { checkBreachRules } from './breach-rules';
import { bundleForLambda } from './bundle';
import { cachedBuild, PROJECT_ROOT } from './cache';
import { checkContentFormats } from './content-formats';
import { checkDuties } from './duties';
import { buildGuide, EMBEDDING_MODEL, prepareEmbeddingModel } from './guide';
import { loadCourse } from './lessons';
import { unverifiedFiles } from './models';
import { loadPolicyLibrary } from './policy-library';
import { checkReadiness } from './readiness';
import { loadStarterBank } from './starter-bank';

const folders = new Map(serviceList.map(([name]): [string, string] => [name, describeService(name).folder]));
folders.set('sign-up', 'users/sign-up');

export const functionNames = [...folders.keys()];

/**
 * ONNX Runtime for the chat function, which runs on x86-64 Linux. The npm package holds every platform's binaries, so
 * the bundle is the same wherever it is built.
 */
const EMBEDDING_RUNTIME = [
  'onnxruntime-common/package.json',
  'onnxruntime-common/dist/cjs',
  'onnxruntime-node/package.json',
  'onnxruntime-node/dist',
  'onnxruntime-node/bin/napi-v6/linux/x64/onnxruntime_binding.node',
  'onnxruntime-node/bin/napi-v6/linux/x64/libonnxruntime.so.1',
];

function addGuide(chatFolder: string, guide: string): void {
  cpSync(guide, join(chatFolder, 'guide'), { recursive: true });
  if (!existsSync(join(guide, 'vectors.bin'))) return;
  for (const path of EMBEDDING_RUNTIME)
    cpSync(join(PROJECT_ROOT, 'node_modules', path), join(chatFolder, 'node_modules', path), { recursive: true });
}

const typesets = (source: string): boolean => /functions.lib.typeset.(pdf|docx)[\\/]/.test(source);

/** Copies what `lib/typeset` reads from beside its bundle: fonts, the logo, and fontkit's Unicode table. */
export function copyTypesetAssets(folder: string): void {
  const packages = createRequire(import.meta.url);
  for (const font of new Set(Object.values(fontFiles).flat()))
    cpSync(packages.resolve(font), join(folder, 'fonts', basename(font)));
  cpSync(join(PROJECT_ROOT, 'functions/lib/typeset/docx/logo.png'), join(folder, 'logo.png'));
  const table = createRequire(packages.resolve('fontkit')).resolve('unicode-properties/data.trie');
  cpSync(table, join(folder, 'data.trie'));
}

/** A function needs a `lambda.ts` only if it takes more than the platform. */
function entryPointOf(folder: string): string {
  if (existsSync(join(PROJECT_ROOT, 'functions', folder, 'lambda.ts')))
    return `export { handler } from './functions/${folder}/lambda';`;
  return `import { lambdaHandler } from './functions/lib/http/lambda-handler';
    import { createService } from './functions/${folder}/service';
    export const handler = lambdaHandler(createService);`;
}

/** Bundles each Lambda into `<name>/index.mjs`, with the files that it reads beside it. */
export async function buildFunctions(): Promise<string> {
  const guide = await buildGuide();
  // This path holds the guide's fingerprint, so the model and the vectors need not be read.
  const inputs = ['functions', 'shared', 'content', relative(PROJECT_ROOT, join(guide, 'guide.json'))];
  return cachedBuild('functions', inputs, async (outdir) => {
    checkContentFormats();
    for (const [name, folder] of folders) {
      const sources = await bundleForLambda(entryPointOf(folder), join(outdir, name));
      if (sources.some(typesets)) copyTypesetAssets(join(outdir, name));
    }
    addGuide(join(outdir, 'chat'), guide);
    const library = loadPolicyLibrary();
    checkDuties(builtInDuties, library.templates);
    checkBreachRules();
    checkReadiness(library.templates);
    writeFileSync(join(outdir, 'policies/library.json'), JSON.stringify(library));
    writeFileSync(join(outdir, 'personal/course.json'), JSON.stringify(loadCourse()));
    writeFileSync(join(outdir, 'questions/starter-bank.json'), JSON.stringify(loadStarterBank()));
    writeFileSync(join(outdir, 'system/openapi.json'), JSON.stringify(buildOpenApi()));
  });
}

/** Like `buildFunctions`, but fails without the chatbot's search model, which a local start can do without. */
export async function buildDeployableFunctions(): Promise<string> {
  await prepareEmbeddingModel().catch((error: Error) => {
    throw new Error(`A deployment needs the chatbot's search model: ${error.message}`);
  });
  const built = await buildFunctions();
  const wrong = unverifiedFiles(EMBEDDING_MODEL, join(built, 'chat/guide'));
  if (wrong.length === 0) return built;
  throw new Error(
    `The chat bundle lacks the pinned ${wrong.join(', ')}. Delete .build/guide and .build/functions, and try again.`,
  );
}

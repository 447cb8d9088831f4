import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { PROJECT_ROOT } from './cache';

const ENTRY = join(PROJECT_ROOT, 'bundle-entry.js');

function entryWith(source: string): Plugin {
  const filter = { id: /bundle-entry\.js$/ };
  return { name: 'entry', resolveId: { filter, handler: () => ENTRY }, load: { filter, handler: () => source } };
}

/** A cache by source text, since most files are in every bundle. */
const annotated = new Map<string, string>();

/**
 * A bundler keeps `const schema = z.object(…).extend(…)` although nothing uses it, since a call may have effects. Ours
 * have none, and without this a function would build the schemas of every feature that it takes one thing from.
 */
const pureConstants: Plugin = {
  name: 'pure-constants',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ } },
    handler(source) {
      if (annotated.has(source)) return annotated.get(source);
      const values = this.parse(source, { lang: 'ts' })
        .body.map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
        .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []))
        .flatMap(({ init }) => (init && !/Function|Literal$/.test(init.type) ? init : []));
      const result = values.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
        source,
      );
      annotated.set(source, result);
      return result;
    },
  },
};

/**
 * Bundles a module for Lambda, SDK included, as `index.mjs` in `folder`. Its imports start from the project's root, and
 * what an `import()` loads stays out of a cold start. Returns the paths of the files that went into it.
 */
export async function bundleForLambda(source: string, folder: string): Promise<string[]> {
  const { build } = await import('rolldown');
  const { output } = await build({
    cwd: PROJECT_ROOT,
    input: { index: ENTRY },
    platform: 'node',
    external: ['onnxruntime-node'],
    plugins: [entryWith(source), pureConstants],
    resolve: {
      // The SDK's ES modules can be tree-shaken.
      mainFields: ['module', 'main'],
      alias: { '@aws-sdk/credential-provider-node': join(PROJECT_ROOT, 'infra/build/no-credential-search.ts') },
    },
    // Lets the entry's file hold what later chunks share with it, so that a start reads one file.
    preserveEntrySignatures: 'allow-extension',
    transform: { target: 'node20' },
    output: {
      dir: folder,
      entryFileNames: '[name].mjs',
      chunkFileNames: '[name]-[hash].mjs',
      comments: { legal: true, annotation: false, jsdoc: false },
      // With one curly quote in it, V8 holds a whole file at two bytes a character.
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

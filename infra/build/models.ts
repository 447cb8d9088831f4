import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PROJECT_ROOT } from './cache';

/** A model on the Hugging Face hub, at one commit. */
export interface PinnedModel {
  id: string;
  revision: string;
  /** The SHA-256 of each file that we use, by its path in the repository. */
  files: Record<string, string>;
}

export function modelsFolder(): string {
  return resolve(PROJECT_ROOT, process.env.MODELS_DIR || '.build/models');
}

/** The model's files that a folder lacks, or holds with other content. */
export function unverifiedFiles({ files }: PinnedModel, folder: string): string[] {
  return Object.keys(files).filter(
    (file) => !existsSync(join(folder, file)) || hash('sha256', readFileSync(join(folder, file))) !== files[file],
  );
}

function hubAddress(): string {
  return process.env.HF_ENDPOINT || 'https://huggingface.co';
}

async function download({ id, revision, files }: PinnedModel, file: string): Promise<Buffer> {
  const address = `${hubAddress()}/${id}/resolve/${revision}/${file}`;
  const bytes = await fetch(address, { signal: AbortSignal.timeout(300_000) })
    .then(async (response) => {
      if (!response.ok) throw new Error(`status ${response.status}`);
      return Buffer.from(await response.arrayBuffer());
    })
    .catch((error: Error) => {
      throw new Error(`${address} could not be fetched (${error.message}).`);
    });
  if (hash('sha256', bytes) !== files[file]) throw new Error(`${address} does not have the pinned checksum.`);
  return bytes;
}

/** Returns a folder with the model's verified files. A cached file is checked each time, and replaced if it differs. */
export async function fetchModel(model: PinnedModel): Promise<string> {
  const folder = join(modelsFolder(), model.id);
  const wanted = unverifiedFiles(model, folder);
  if (wanted.length > 0) console.error(`Fetching the model ${model.id} from ${hubAddress()} into ${folder}…`);
  for (const file of wanted) {
    const bytes = await download(model, file);
    const [path, partial] = [join(folder, file), join(folder, `partial-${process.pid}`)];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, bytes);
    renameSync(partial, path);
  }
  return folder;
}

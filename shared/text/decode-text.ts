import { analyse } from 'chardet';

const SAMPLE_BYTES = 2000;

/**
 * The encoding of a text file: Unicode where chardet is sure of it, and otherwise that of Windows in the US.
 * Its single best guess would take English UTF-8 with one accent for Latin-1, and a short list of Spanish names for Polish.
 */
export function encodingOf(bytes: Uint8Array): string {
  // chardet takes seconds over a large file, and plain ASCII tells it nothing.
  const sample = bytes.filter((byte, index) => byte > 127 || (bytes[index - 1] ?? 255) > 127).subarray(0, SAMPLE_BYTES);
  const unicode = analyse(sample).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 80);
  return unicode?.name ?? 'windows-1252';
}

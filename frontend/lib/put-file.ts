import { contentTypeOf } from '../../shared/file-names';

/** PUTs a file to a presigned address. XMLHttpRequest, because `fetch` reports no upload progress. */
export function putFile(
  url: string,
  file: File,
  signal: AbortSignal,
  onProgress: (sentBytes: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('PUT', url);
    request.setRequestHeader('Content-Type', contentTypeOf(file.name));
    request.upload.addEventListener('progress', (event) => onProgress(event.loaded));
    request.addEventListener('loadend', () => {
      if (request.status === 200) resolve();
      else if (request.status === 0) reject(new Error('The connection was lost, or the file could not be read.'));
      else reject(new Error(`The storage service refused the file (${request.status}).`));
    });
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

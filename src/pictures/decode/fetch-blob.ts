import { GameError } from '../../core/errors.js';
import { stopIfCancelled } from '../../core/loading.js';
import { pictureError, quoted } from '../model/errors.js';
import { checkFileSize } from './limits.js';

const isInline = (url: string) => /^\s*(data|blob):/i.test(url);

function fileNameOf(url: string): string {
  const last = isInline(url) ? '' : url.split(/[?#]/)[0]!.split('/').pop()!;
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

/** Counts as it reads, since a server need not say how much is coming. */
async function readWithinLimit(response: Response): Promise<BlobPart[]> {
  const reader = response.body?.getReader();
  if (!reader) return [];
  try {
    checkFileSize(Number(response.headers.get('content-length')));
    const chunks: BlobPart[] = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      checkFileSize((size += part.value.length));
      chunks.push(part.value);
    }
    return chunks;
  } finally {
    await reader.cancel();
  }
}

/** Downloads a file, and names it after the last part of its URL. */
export async function fetchBlob(url: string, signal?: AbortSignal): Promise<File> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw pictureError('http-error', { url, status: response.status });
    return new File(await readWithinLimit(response), fileNameOf(url));
  } catch (error) {
    stopIfCancelled(signal);
    if (error instanceof GameError) throw error;
    throw pictureError('unreachable', { url: isInline(url) ? quoted(url) : url });
  }
}

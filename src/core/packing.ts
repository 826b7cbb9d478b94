// Bytes or JSON as compressed text for a link.
import { fromBase64Url, isBase64Url, toBase64Url } from './base64.js';

const through = (bytes: Uint8Array<ArrayBuffer>, stream: CompressionStream | DecompressionStream) =>
  new Blob([bytes]).stream().pipeThrough(stream);

/** The `deflate` format ends in a checksum, so text that is cut or altered will not unpack. */
export async function packBytes(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const packed = await new Response(through(bytes, new CompressionStream('deflate'))).arrayBuffer();
  return toBase64Url(new Uint8Array(packed));
}

/** Gives nothing if the text is damaged. It stops as soon as there are more than `mostBytes`. */
export async function unpackBytes(
  text: string,
  mostBytes: number,
): Promise<Uint8Array | undefined> {
  if (text.length > 2 * mostBytes || !isBase64Url(text)) return undefined;
  try {
    const reader = through(fromBase64Url(text), new DecompressionStream('deflate')).getReader();
    const bytes = new Uint8Array(mostBytes);
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (length + chunk.value.length > mostBytes)
        return void reader.cancel().catch(() => undefined);
      bytes.set(chunk.value, length);
      length += chunk.value.length;
    }
    return bytes.subarray(0, length);
  } catch {
    return undefined;
  }
}

export const packJson = (value: unknown): Promise<string> =>
  packBytes(new TextEncoder().encode(JSON.stringify(value)));

/** Gives nothing if the text is damaged, or holds no JSON. */
export async function unpackJson(text: string, mostBytes: number): Promise<unknown> {
  const bytes = await unpackBytes(text, mostBytes);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

const MAX_NAME_LETTERS = 60;
/** Long enough for any browser to have begun the download. */
const URL_LIFE_MS = 60_000;

/** Keeps letters and digits of any script, so that a name cannot be a path or hide its ending. */
export function fileName(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['playtags'];
  return `${[...words.join('-')].slice(0, MAX_NAME_LETTERS).join('')}.${ending}`;
}

export function download(content: Blob, name: string, ending: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName(name, ending) }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function downloadSvg(svg: string, name: string): void {
  download(new Blob([svg], { type: 'image/svg+xml' }), name, 'svg');
}

export function downloadPng(canvas: HTMLCanvasElement, name: string): void {
  canvas.toBlob((png) => png && download(png, name, 'png'));
}

/** Opens the system's file picker. `onPick` is not called if the player picks nothing. */
export function pickFile(accept: string, onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => input.files?.[0] && onPick(input.files[0]);
  input.click();
}

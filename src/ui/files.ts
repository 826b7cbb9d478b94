const MAX_NAME_LETTERS = 60;
/** Long enough for any browser to have begun the download. */
const URL_LIFE_MS = 60_000;

/** Keeps letters and digits of any script, so that a name cannot be a path or hide its ending. */
export function fileName(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['playtags'];
  return `${[...words.join('-')].slice(0, MAX_NAME_LETTERS).join('')}.${ending}`;
}

/** Resolves to false if the player has called it off, which only a share sheet tells. */
export async function download(content: Blob, name: string, ending: string): Promise<boolean> {
  const file = new File([content], fileName(name, ending), { type: content.type });
  // In an installed iOS app a download link saves nothing, or leaves no way back.
  const isIosApp = 'standalone' in navigator && navigator.standalone === true;
  if (isIosApp && navigator.canShare?.({ files: [file] })) return share(file);
  downloadByLink(file);
  return !isIosApp;
}

async function share(file: File, isFreshTap = false): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
  } catch (failure) {
    const { name } = failure as DOMException;
    // The player has called it off, or an earlier share sheet is still open.
    if (name === 'AbortError' || name === 'InvalidStateError') return false;
    if (name === 'NotAllowedError' && !isFreshTap) {
      const { askToShare } = await import('./share-prompt.js');
      return (await askToShare(file)) && share(file, true);
    }
    downloadByLink(file);
    return false;
  }
  return true;
}

function downloadByLink(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function downloadSvg(svg: string, name: string): void {
  void download(new Blob([svg], { type: 'image/svg+xml' }), name, 'svg');
}

export function downloadPng(canvas: HTMLCanvasElement, name: string): void {
  canvas.toBlob((png) => png && void download(png, name, 'png'));
}

export const canSharePng = (): boolean =>
  navigator.canShare?.({ files: [new File([], 'a.png', { type: 'image/png' })] }) ?? false;

export function sharePng(canvas: HTMLCanvasElement, name: string): void {
  canvas.toBlob(
    (png) => png && void share(new File([png], fileName(name, 'png'), { type: png.type })),
  );
}

let picker: HTMLInputElement | undefined;

/** Opens the system's file picker. `onPick` is not called if the player picks nothing. */
export function pickFile(accept: string, onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  // Older browsers do not report a cancelled picker.
  picker?.remove();
  picker = input;
  input.style.display = 'none';
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) onPick(input.files[0]);
  };
  // iOS collects a detached input while its picker is open, and then no file arrives.
  document.body.append(input);
  input.click();
}

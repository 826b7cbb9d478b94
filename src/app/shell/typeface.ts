const FONT = '1em Nunito';

/**
 * On a first visit the app's font may come after the page. The system's then stands in until the
 * next click or change of page, so that no text moves while it is being read.
 */
export function awaitTypeface(app: HTMLElement): void {
  const root = document.documentElement;
  if (navigator.serviceWorker?.controller) return;
  if (!('systemFont' in root.dataset) && document.fonts.check(FONT)) return;
  root.dataset.systemFont = '';
  const change = () => delete root.dataset.systemFont;
  const changeSoon = () => {
    for (const type of ['click', 'hashchange']) addEventListener(type, change, { once: true });
  };
  // Without the font, the system's serves as well.
  const load = () => void document.fonts.load(FONT).then(changeSoon, () => undefined);
  app.addEventListener('page-open', load, { once: true });
}

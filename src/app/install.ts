import { html } from 'lit';
import type { Dialogs } from '../ui/dialogs.js';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) &&
  (navigator.maxTouchPoints > 0 || !navigator.userAgent.includes('Macintosh'));

/** Installs the app through the browser's prompt, or says how where there is none. */
export class Installer {
  isInstalled = matchMedia('(display-mode: standalone)').matches;
  #prompt: InstallPrompt | undefined;

  constructor(onChange: () => void) {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
    });
    addEventListener('appinstalled', () => {
      this.isInstalled = true;
      onChange();
    });
  }

  install(dialogs: Dialogs): void {
    if (this.#prompt) void this.#prompt.prompt();
    else dialogs.open('Install Playtags', isIos() ? iosSteps : otherSteps);
    // A prompt works only once.
    this.#prompt = undefined;
  }
}

const iosSteps = () =>
  html`<p>Tap your browser’s <b>Share</b> button, then <b>Add to Home Screen</b>.</p>
    <p>
      Safari clears a site’s storage after seven days without a visit, but not that of an app on the
      Home Screen. That app starts empty: to bring your games along, export a backup in Settings and
      import it there.
    </p>`;

const otherSteps = () =>
  html`<p>
      Open your browser’s menu and choose <b>Install</b>, <b>Add to Home screen</b> or
      <b>Add to Dock</b>.
    </p>
    <p>If it has none of these, a bookmark works offline just as well.</p>`;

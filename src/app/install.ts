import { html } from 'lit';
import type { Dialogs } from '../ui/dialogs.js';
import { t } from './text.js';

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
    else dialogs.open(t('Install Playtags'), isIos() ? iosSteps : otherSteps);
    // A prompt works only once.
    this.#prompt = undefined;
  }
}

const iosSteps = () =>
  html`<p>${t('Tap your browser’s Share button, then “Add to Home Screen”.')}</p>
    <p>
      ${t('Safari clears a site’s storage after seven days without a visit, but not that of an app on the Home Screen. That app starts empty: to bring your games along, export a backup in Settings and import it there.')}
    </p>`;

const otherSteps = () =>
  html`<p>
      ${t('Open your browser’s menu and choose “Install”, “Add to Home screen” or “Add to Dock”.')}
    </p>
    <p>${t('If it has none of these, a bookmark works offline just as well.')}</p>`;

import { html } from 'lit';
import { Emitter } from '../../core/emitter.js';
import type { Dialogs } from '../../ui/dialogs.js';
import { t } from '../shell/messages.js';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) &&
  (navigator.maxTouchPoints > 0 || !navigator.userAgent.includes('Macintosh'));

/** Installs the app through the browser's prompt, or says how where there is none. */
export class Installer {
  readonly changes = new Emitter();
  isInstalled = matchMedia('(display-mode: standalone)').matches;
  #prompt: InstallPrompt | undefined;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
    });
    addEventListener('appinstalled', () => {
      this.isInstalled = true;
      this.changes.emit();
    });
  }

  install(dialogs: Dialogs): void {
    if (this.#prompt) void this.#prompt.prompt();
    else dialogs.open(t('installTitle'), isIos() ? iosSteps : otherSteps);
    // A prompt works only once.
    this.#prompt = undefined;
  }
}

const iosSteps = () =>
  html`<p>${t('installOnIos')}</p>
    <p>${t('installOnIosNote')}</p>`;

const otherSteps = () =>
  html`<p>${t('installElsewhere')}</p>
    <p>${t('installElsewhereNote')}</p>`;

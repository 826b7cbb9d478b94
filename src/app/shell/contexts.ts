// What the app gives to every element inside it.
import { ContextConsumer, createContext, type Context } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { Emitter } from '../../core/emitter.js';
import type { Stores } from '../../storage/stores.js';
import type { Installer } from '../pwa/install.js';
import type { Updates } from '../pwa/updates.js';
import type { SettingsStore } from './settings.js';

/** The app keeps all that the player has under this `storage-key`. */
export const STORAGE_KEY = 'app';

export const storesContext = createContext<Stores>(Symbol('stores'));
export const settingsContext = createContext<SettingsStore>(Symbol('settings'));
export const updatesContext = createContext<Updates>(Symbol('updates'));
export const installerContext = createContext<Installer>(Symbol('installer'));

export interface Changing {
  readonly changes: Pick<Emitter<unknown>, 'subscribe'>;
}

/** Hears of every change to the `sources` for as long as the host is on the page. */
export function follow(
  host: ReactiveElement,
  sources: () => Changing[],
  onChange: () => void = () => host.requestUpdate(),
): void {
  let endings: (() => void)[] = [];
  host.addController({
    hostConnected() {
      endings = sources().map(({ changes }) => changes.subscribe(onChange));
    },
    hostDisconnected: () => endings.forEach((end) => end()),
  });
}

/** Gives the host a context's value, and renders the host again when that changes. */
export function consume<Value extends Changing>(
  host: ReactiveElement,
  context: Context<unknown, Value>,
): () => Value {
  const consumer = new ContextConsumer(host, { context });
  const value = () => consumer.value as Value;
  follow(host, () => [value()]);
  host.addController({ hostConnected: () => host.requestUpdate() });
  return value;
}

import { isRecord } from '../../core/checks.js';
import { Emitter } from '../../core/emitter.js';
import {
  bestLanguage,
  keepPackOffline,
  loadPack,
  setPageLanguage,
} from '../../i18n/page-language.js';
import { keep, readKept } from './web-storage.js';

const THEMES = ['system', 'light', 'dark'] as const;

export interface Settings {
  version: 1;
  theme: (typeof THEMES)[number];
  sound: boolean;
  vibration: boolean;
  /** Without it, the app follows the browser's languages. */
  language?: string | undefined;
}

const KEY = 'playtags/settings';
const USUAL: Settings = { version: 1, theme: 'system', sound: false, vibration: false };

export function checkSettings(value: unknown): Settings | undefined {
  if (!isRecord(value) || value.version !== USUAL.version) return undefined;
  const theme = THEMES.find((each) => each === value.theme) ?? USUAL.theme;
  return {
    ...USUAL,
    theme,
    sound: value.sound === true,
    vibration: value.vibration === true,
    ...(typeof value.language === 'string' && { language: value.language }),
  };
}

const readStored = () => checkSettings(readKept('localStorage', KEY));

const languageFor = (chosen = '') => bestLanguage([chosen, ...navigator.languages]);

/** Kept in `localStorage`, which unlike IndexedDB can be read before the first paint. */
export class SettingsStore {
  readonly changes = new Emitter();
  /** Absent until the player has made a choice. */
  chosen = readStored();
  /** Settles once the page is in the wanted language, or its pack has failed to come. */
  languageReady: Promise<void>;

  constructor() {
    this.#applyTheme();
    this.languageReady = this.#applyLanguage();
    addEventListener('storage', ({ key }) => key === KEY && this.#take(readStored()));
  }

  get settings(): Settings {
    return this.chosen ?? USUAL;
  }

  /** The value for a game's `feedback` attribute. */
  get feedback(): string {
    return (['sound', 'vibration'] as const).filter((kind) => this.settings[kind]).join(' ');
  }

  change(changes: Partial<Settings>): void {
    this.#take({ ...this.settings, ...changes });
    keep('localStorage', KEY, this.chosen);
  }

  /** Without the language's pack nothing changes, and this gives false. */
  async chooseLanguage(language: string | undefined): Promise<boolean> {
    const isLoaded = await loadPack(languageFor(language));
    if (isLoaded) this.change({ language });
    return isLoaded;
  }

  #take(settings: Settings | undefined): void {
    this.chosen = settings;
    this.#applyTheme();
    this.languageReady = this.#applyLanguage();
    this.changes.emit();
  }

  async #applyLanguage(): Promise<void> {
    await loadPack(languageFor(this.settings.language));
    // The player may have chosen again meanwhile.
    const language = languageFor(this.settings.language);
    setPageLanguage(language);
    // Where there is no cache there is no service worker either.
    keepPackOffline(language).catch(() => undefined);
    this.changes.emit();
  }

  #applyTheme(): void {
    const { theme } = this.settings;
    document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
    document.documentElement.dataset.scheme = theme;
    // The browser takes its own bars' color from the first of these tags whose query holds.
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-theme]')) {
      const forced = meta.dataset.theme === theme ? 'all' : 'not all';
      meta.media = theme === 'system' ? `(prefers-color-scheme: ${meta.dataset.theme})` : forced;
    }
  }
}

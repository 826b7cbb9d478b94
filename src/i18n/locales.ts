// The language packs that the page has loaded. See docs/languages.md.
import { ownValue, type Phrase } from './messages.js';

export interface Locale {
  lang: string;
  dir: 'ltr' | 'rtl';
  /** By section, and then by key. */
  texts: Record<string, Record<string, Phrase>>;
}

/** A pack and the tags are separate scripts that load in either order, so they meet in a global. */
export const LOCALES_KEY = 'playtags.locales';
export const LOCALE_EVENT = 'playtags-locale';

/** The best of the `available` languages for a tag such as `uk-UA`. */
export function matchLanguage(tag: string, available: readonly string[]): string | undefined {
  const wanted = `${tag.trim().toLowerCase().replaceAll('_', '-')}-`;
  return available
    .filter((lang) => wanted.startsWith(`${lang.toLowerCase()}-`))
    .sort((a, b) => b.length - a.length)[0];
}

export function loadedLocale(tag: string): Locale | undefined {
  const loaded = (Reflect.get(globalThis, Symbol.for(LOCALES_KEY)) ?? {}) as Record<string, Locale>;
  return loaded[matchLanguage(tag, Object.keys(loaded)) ?? ''];
}

export function phraseIn(
  locale: Locale | undefined,
  section: string,
  key: string,
): Phrase | undefined {
  return ownValue(locale?.texts[section], key) ?? ownValue(locale?.texts.common, key);
}

/** An error's code means the same in every section, and one game may meet another's, as a maze does a picture's. */
export const sectionOfError = (locale: Locale | undefined, code: string): string | undefined =>
  Object.keys(locale?.texts ?? {}).find((section) => phraseIn(locale, section, code));

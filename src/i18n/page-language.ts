/// <reference types="vite/types/importMeta.d.ts" />
import { loadedLocale, matchLanguage } from './locales.js';

const PACKS = Object.keys(import.meta.glob('../i18n/packs/*.json'));

const LANGUAGES = ['en', ...PACKS.map((path) => /([\w-]+)\.json$/.exec(path)![1]!)];

export const packPath = (lang: string): string => `locales/${lang}.js`;

/** The app's page names the version of its packs, so that a waiting update cannot change its texts. */
const ownPackPath = (lang: string) =>
  packPath(lang) + (document.querySelector<HTMLMetaElement>('meta[name=packs]')?.content ?? '');

/** The first of the `wanted` languages that Playtags has. */
export const bestLanguage = (wanted: readonly string[]): string =>
  wanted.map((tag) => matchLanguage(tag, LANGUAGES)).find(Boolean) ?? 'en';

function nameOfLanguage(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!;
  return name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
}

/** For a menu, where each language names itself. */
export const languageChoices = (): [string, string][] =>
  LANGUAGES.map((lang) => [lang, nameOfLanguage(lang)]);

/** A classic script, as a sandboxed frame may load nothing else. Settles with whether it came. */
export function loadPack(lang: string): Promise<boolean> {
  // A loaded `pt` would stand in for `pt-PT`.
  const isLoaded = () => loadedLocale(lang)?.lang === lang;
  if (lang === 'en' || isLoaded()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.onload = script.onerror = () => resolve(isLoaded());
    script.src = ownPackPath(lang);
    document.head.append(script);
  });
}

/** The page stays in English without the language's pack. */
export function setPageLanguage(lang: string): void {
  const locale = loadedLocale(lang);
  Object.assign(document.documentElement, {
    lang: locale?.lang ?? 'en',
    dir: locale?.dir ?? 'ltr',
  });
}

/** A first visit loads its pack before the service worker is there to keep it. */
export async function keepPackOffline(lang: string): Promise<void> {
  if (lang === 'en') return;
  // The service worker's cache of this name is set up in scripts/locales/offline-packs.js.
  const cache = await caches.open('playtags-locales');
  if (!(await cache.match(ownPackPath(lang)))) await cache.add(ownPackPath(lang));
}

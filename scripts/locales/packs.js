import { readdirSync, readFileSync } from 'node:fs';

/** Stands before a text that is not yet translated. */
export const TO_DO = 'TODO ';

export const languages = readdirSync('src/i18n/packs')
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.replace('.json', ''));

export const packFile = (lang) => `src/i18n/packs/${lang}.json`;

export const readPack = (lang) => JSON.parse(readFileSync(packFile(lang), 'utf8'));

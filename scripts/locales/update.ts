// `npm run locale -- it` starts a pack. Each run gives every pack the texts that it lacks, marked to do.
import { existsSync, writeFileSync } from 'node:fs';
import { ENGLISH, NAME_TABLES } from './english.js';
import { languages, packFile, readPack, TO_DO } from './packs.js';

const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));

const marked = (phrase) =>
  typeof phrase === 'string' ? TO_DO + phrase : mapValues(phrase, marked);

/** The translations of `known`, in the shape of `english`. */
const merged = (english, known = {}) =>
  mapValues(english, (phrase, key) =>
    NAME_TABLES.includes(key) ? merged(phrase, known[key]) : (known[key] ?? marked(phrase)),
  );

for (const lang of new Set([...languages, ...Intl.getCanonicalLocales(process.argv.slice(2))])) {
  const known = existsSync(packFile(lang)) ? readPack(lang) : { dir: 'ltr' };
  const texts = mapValues(ENGLISH, (section, name) => merged(section, known[name]));
  writeFileSync(packFile(lang), `${JSON.stringify({ dir: known.dir, ...texts }, null, 2)}\n`);
}

// Weighs each bundle, gzipped. The ceilings catch accidents, such as a library that comes in whole.
// They are no budgets: raise one when a feature needs the room.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './package/bundles.js';
import { tagEntries } from './package/entries.js';
import { fail } from './system.js';

const BYTES_A_KB = 1000;
const BLOCKING_TAGS = /<script\b[^>]*>|<link\b[^>]*\brel="(?:modulepreload|stylesheet)"[^>]*>/g;

/** The page, with the scripts and styles that every route waits for. */
function appPage() {
  const page = readFileSync('dist/app/index.html', 'utf8');
  const paths = page
    .match(BLOCKING_TAGS)
    .flatMap((tag) => /(?:src|href)="(.+?)"/.exec(tag)?.[1] ?? []);
  return [page, ...paths.map((path) => readFileSync(join('dist/app', path)))];
}

/** The entry chunk and its static imports. Chunks behind a dynamic import load later. */
async function eagerChunks(entry) {
  const chunks = await bundle(entry);
  const eager = new Set([chunks[0]]);
  for (const { imports } of eager) {
    for (const name of imports) eager.add(chunks.find(({ fileName }) => fileName === name));
  }
  return [...eager].map(({ code }) => code);
}

const BUNDLES = [
  { name: 'The app’s page', ceilingKb: 100, readFiles: appPage },
  ...tagEntries.map(({ specifier, built }) => ({
    name: specifier,
    ceilingKb: 150,
    readFiles: () => eagerChunks(built),
  })),
  ...['dist/playtags.js', 'dist/play.js'].map((name) => ({
    name,
    ceilingKb: 400,
    readFiles: () => [readFileSync(name)],
  })),
];

const tooLarge = [];
for (const { name, ceilingKb, readFiles } of BUNDLES) {
  const files = await readFiles();
  const kb = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / BYTES_A_KB;
  console.log(`${name.padEnd(26)}${kb.toFixed(1).padStart(6)} kB, of at most ${ceilingKb} kB`);
  if (kb > ceilingKb) tooLarge.push(name);
}
if (tooLarge.length > 0) fail(`Too large: ${tooLarge.join(', ')}`);

// Weighs what must load before the first move, gzipped and with Lit, against its budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './package/bundles.js';
import { tagEntries } from './package/entries.js';
import { fail } from './system.js';

const TAG_BUDGETS_KB = {
  'score-board': 18,
  'disk-game': 36,
  'maze-game': 45,
  'color-by-number': 50,
};
/** Where a budget is missed, the run fails only above this. docs/performance.md says why. */
const CEILINGS_KB = {
  '<maze-game>': 54,
  '<disk-game>': 42,
  '<color-by-number>': 53,
  '  with its gallery': 70,
  '<score-board>': 20,
  'dist/playtags.js': 152,
};
const OTHER_TAG_BUDGET_KB = 45;
const BYTES_A_KB = 1000;
const BLOCKING_TAGS = /<script\b[^>]*>|<link\b[^>]*\brel="(?:modulepreload|stylesheet)"[^>]*>/g;

function homePage() {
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

/** The color entry brings the gallery's pictures too, which the app loads only when it needs one. */
const COLOR_ENTRY = {
  name: '  with its gallery',
  budgetKb: 65,
  readFiles: () => eagerChunks('dist/lib/entries/color-by-number.js'),
};

const WEIGHED = [
  { name: 'Home page', budgetKb: 30, readFiles: homePage },
  ...tagEntries.flatMap(({ name, folder }) => [
    {
      name: `<${name}>`,
      budgetKb: TAG_BUDGETS_KB[name] ?? OTHER_TAG_BUDGET_KB,
      readFiles: () => eagerChunks(`${folder.replace('src', 'dist/lib')}/element.js`),
    },
    ...(name === 'color-by-number' ? [COLOR_ENTRY] : []),
  ]),
  { name: 'dist/playtags.js', budgetKb: 130, readFiles: () => [readFileSync('dist/playtags.js')] },
];

const printRow = (name, ...cells) =>
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(13)).join(''));

const tooLarge = [];
printRow('', 'Gzipped', 'Budget');
for (const { name, budgetKb, readFiles } of WEIGHED) {
  const files = await readFiles();
  const kb = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / BYTES_A_KB;
  printRow(name, `${kb.toFixed(2)} kB`, `${budgetKb} kB`, kb > budgetKb ? 'over budget' : 'ok');
  if (kb > (CEILINGS_KB[name] ?? budgetKb)) tooLarge.push(name);
}
if (tooLarge.length > 0) fail(`Too large: ${tooLarge.join(', ')}`);

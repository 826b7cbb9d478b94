// Weighs the built files, gzipped and with Lit counted in, against their budgets.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundleScript } from './package/bundles.js';
import { fail } from './system.js';

const BYTES_A_KB = 1000;
const BLOCKING_TAGS = /<script\b[^>]*>|<link\b[^>]*\brel="(?:modulepreload|stylesheet)"[^>]*>/g;

function homePage() {
  const page = readFileSync('dist/app/index.html', 'utf8');
  const paths = page
    .match(BLOCKING_TAGS)
    .flatMap((tag) => /(?:src|href)="(.+?)"/.exec(tag)?.[1] ?? []);
  return [page, ...paths.map((path) => readFileSync(join('dist/app', path)))];
}

const alone = (tag) => async () => [await bundleScript(`dist/lib/entries/${tag}.js`)];

const WEIGHED = [
  { name: 'Home page', budgetKb: 25, readFiles: homePage },
  { name: '<score-board>', budgetKb: 16, readFiles: alone('score-board') },
  { name: '<disk-game>', budgetKb: 24, readFiles: alone('disk-game') },
  { name: '<maze-game>', budgetKb: 34, readFiles: alone('maze-game') },
  { name: '<color-by-number>', budgetKb: 56, readFiles: alone('color-by-number') },
  { name: 'dist/playtags.js', budgetKb: 95, readFiles: () => [readFileSync('dist/playtags.js')] },
];

const printRow = (name, ...cells) =>
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(13)).join(''));

const tooLarge = [];
printRow('', 'Gzipped', 'Budget');
for (const { name, budgetKb, readFiles } of WEIGHED) {
  const files = await readFiles();
  const kb = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / BYTES_A_KB;
  printRow(name, `${kb.toFixed(2)} kB`, `${budgetKb} kB`, kb > budgetKb ? 'over budget' : 'ok');
  if (kb > budgetKb) tooLarge.push(name);
}
if (tooLarge.length > 0) fail(`Too large: ${tooLarge.join(', ')}`);

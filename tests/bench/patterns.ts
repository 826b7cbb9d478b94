// Times large generated pictures.
import { generatePicture } from '../../src/entries/color.js';
import { PATTERNS } from '../../src/pictures/patterns/catalog.js';
import { median } from '../unit/maze/measures.js';

const SEEDS = 100;
const TARGET_MS = 50;

function timeMs(pattern, seed) {
  const start = performance.now();
  generatePicture({ pattern, seed, size: 'large' });
  return performance.now() - start;
}

const printRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

printRow(`Large, ${SEEDS} seeds`, 'First', `Median (≤ ${TARGET_MS} ms)`, 'Slowest of the rest');
printRow('---', '---', '---', '---');
for (const pattern of PATTERNS) {
  const [first, ...rest] = Array.from({ length: SEEDS }, (_, seed) => timeMs(pattern, seed));
  printRow(pattern, ...[first, median(rest), Math.max(...rest)].map((ms) => `${ms.toFixed(0)} ms`));
}

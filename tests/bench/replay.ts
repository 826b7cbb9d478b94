// Times `checkSave` on the costliest saves that it refuses, and on the costliest that it takes.
import { checkSave } from '../../src/entries/saves.js';
import { FIELD, MAZE, OVERLONG_SAVES, saveOf, times } from '../unit/support/costly-saves.js';

const LARGEST_MAZE = {
  ...MAZE,
  algorithm: 'wilson',
  columns: 200,
  rows: 200,
  difficulty: 'hard',
  loops: 50,
};
const singleFill = (at) => [0, [at % 60_000, Math.floor(at / 60_000) % 2]];

const SAVES = [
  ...OVERLONG_SAVES,
  ['a hard 200×200 maze with loops', () => saveOf('maze', LARGEST_MAZE, [])],
  ['190,000 single fills', () => saveOf('color', FIELD, times(190_000, singleFill))],
];

console.log('| Save | Result | Time |\n| --- | --- | --- |');
for (const [name, make] of SAVES) {
  const saved = make();
  const start = performance.now();
  let result = 'checked';
  try {
    checkSave(saved);
  } catch ({ code }) {
    result = code;
  }
  console.log(`| ${name} | ${result} | ${((performance.now() - start) / 1000).toFixed(1)} s |`);
}
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`);

// Makes Fit puzzles from fresh seeds, and has bots and unsteady fingers play them.
import { randomInt } from 'node:crypto';
import { randomSeed } from '../../src/core/ids.js';
import { DIFFICULTIES } from '../../src/games/disks/rules/choices.js';
import { randomBotShare, snugBotWins, SNUGNESS } from '../unit/disks/fit/bots.js';
import { startFit, winsByFinger, winsByNooks } from '../unit/disks/fit/play.js';

const PUZZLES = 200;
const RANDOM_GAMES = 20;
const MISS = 6;
const HARD = { mostMs: 500, snug: 0.1, random: 0.05 };

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const percent = (share) => `${Number((100 * share).toFixed(1))}%`;

function measure(difficulty) {
  const options = { difficulty, seed: randomSeed() };
  const startMs = performance.now();
  const { state } = startFit(options);
  return {
    ms: performance.now() - startMs,
    snug: Object.values(SNUGNESS).map((snugness) => snugBotWins(state, snugness)),
    random: randomBotShare(state, randomInt, RANDOM_GAMES),
    fingers: winsByFinger(startFit(options), MISS, randomInt),
    nooks: winsByNooks(startFit(options)),
  };
}

console.log('| Difficulty | Median | Slowest | Snug bot | Random bot | Fingers | Nooks |');
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const difficulty of DIFFICULTIES) {
  const runs = Array.from({ length: PUZZLES }, () => measure(difficulty));
  const times = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const snug = Math.max(
    ...Object.keys(SNUGNESS).map((_, index) => mean(runs.map((run) => run.snug[index]))),
  );
  const [random, fingers, nooks] = ['random', 'fingers', 'nooks'].map((name) =>
    mean(runs.map((run) => run[name])),
  );
  const shares = [snug, random, fingers, nooks].map(percent).join(' | ');
  console.log(`| ${difficulty} | ${times[PUZZLES / 2]} ms | ${times.at(-1)} ms | ${shares} |`);
  const isHardEnough = snug <= HARD.snug && random <= HARD.random;
  if (nooks < 1 || times.at(-1) > HARD.mostMs || (difficulty === 'hard' && !isHardEnough)) {
    console.error(`${difficulty} misses a target.`);
    process.exitCode = 1;
  }
}

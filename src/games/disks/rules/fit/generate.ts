// Packs puzzles until one is as hard as was asked. Seeds depend on this file, so it must never change.
import { seededRandom, type Random } from '../../../../core/random.js';
import type { Work } from '../../../../core/work.js';
import type { Difficulty } from '../choices.js';
import type { Circle } from '../disks.js';
import { cornersFor, fill, spaceAmong, type Corner } from './corners.js';
import { leastBy } from './least-by.js';
import { pack, type FitLayout, type Materials } from './pack.js';
import { search } from './search.js';
import { RADII } from './sizes.js';

const MOST_CANDIDATES = 52;
/** Puzzles whose snuggest nook is a wrong choice are rare, so only the first candidates must have one. */
const CANDIDATES_FOR_TRAP = 20;

/** A puzzle on trial. */
interface Trial {
  stones: Circle[];
  /** The largest first. */
  radii: number[];
  random: Random;
}

type Test = (trial: Trial) => boolean;

/** A bot takes the largest disk first, and puts it where looseness plus some `chance` is least. */
interface Bot {
  chance: number;
  /** How far its disks may overlap, which stands for nudging. */
  overlap: number;
}

const SNUG: Bot = { chance: 3, overlap: 0 };
const PUSHY: Bot = { chance: 6, overlap: 1.5 };
const RANDOM: Bot = { chance: 1_000_000, overlap: 0 };

function winsAny({ chance, overlap }: Bot, games: number, { stones, radii, random }: Trial) {
  const start = spaceAmong(stones, radii, -overlap);
  const costOf = ({ looseness }: Corner) => looseness + (chance * random(1024)) / 1024;
  return Array.from({ length: games }).some(() => {
    let space = start;
    for (const [slot, radius] of radii.entries()) {
      const disk = leastBy(cornersFor(space, radius), costOf);
      if (!disk) return false;
      space = fill(space, disk, radii.slice(slot + 1));
    }
    return true;
  });
}

const beats =
  (bot: Bot, games: number): Test =>
  (trial) =>
    !winsAny(bot, games, trial);

const losesTo =
  (bot: Bot, games: number): Test =>
  (trial) =>
    winsAny(bot, games, trial);

interface Recipe extends Omit<Materials, 'radii'> {
  /** The trays to choose from. Each digit is a disk, as an index of `RADII`. */
  trays: string[];
  /** The search must win within this many. It uses only nooks, so that keys alone can win too. */
  mostMistakes: number;
  /** Whether the snuggest nook should be a trap at least once. */
  wantsTrap?: boolean;
  /** The most needed come first. */
  tests: Test[];
}

const RECIPES: Record<Difficulty, Recipe> = {
  easy: {
    trays: ['4432', '4431', '4332', '4322', '4321', '4421'],
    stoneRadii: [46, 42, 38, 34, 30, 26, 22, 18, 14],
    slack: 3,
    mostMistakes: 0,
    tests: [losesTo(SNUG, 1), losesTo(RANDOM, 1)],
  },
  medium: {
    trays: ['4433221', '4332221', '4332211', '4432211', '4333210', '4433210'],
    stoneRadii: [42, 38, 34, 30, 26, 23, 20, 17, 14],
    slack: 1,
    mostMistakes: 0,
    tests: [beats(RANDOM, 6)],
  },
  hard: {
    trays: ['4332221110', '4333222110', '4433221110', '4332222111', '4333221100', '4432221110'],
    stoneRadii: [38, 35, 32, 29, 26, 23, 20, 17, 14, 11],
    slack: 1,
    mostMistakes: 30,
    wantsTrap: true,
    tests: [beats(SNUG, 8), beats(PUSHY, 12), beats(RANDOM, 20)],
  },
};

/** The first candidate that passes every test, or else the one that got furthest through them. */
export function* generate(seed: string, difficulty: Difficulty): Work<FitLayout> {
  const { trays, mostMistakes, wantsTrap, tests, ...materials } = RECIPES[difficulty];
  const random = seededRandom(`fit ${difficulty} ${seed}`);
  const radii = Array.from(trays[random(trays.length)]!, (size) => RADII[Number(size)]!);
  let best: { layout: FitLayout; passed: number } | undefined;
  for (let count = 0; count < MOST_CANDIDATES; count++) {
    const progress = count / MOST_CANDIDATES;
    yield progress;
    const layout = pack({ ...materials, radii }, random);
    if (!layout) continue;
    // Even one that is turned down at once has a solution, and so is better than none.
    best ??= { layout, passed: -1 };
    const way = search(layout.stones, radii, mostMistakes);
    if (!way || (wantsTrap && way.mistakes === 0 && count < CANDIDATES_FOR_TRAP)) continue;
    const trial = { stones: layout.stones, radii, random };
    let passed = 0;
    for (; tests[passed]?.(trial); passed++) yield progress;
    if (passed === tests.length) return layout;
    if (passed > best.passed) best = { layout, passed };
  }
  // A packing fails about once in a hundred, so they do not all fail.
  return best!.layout;
}

import type { Options } from '../kit/rules/options.js';

// Everyone must get the same puzzles on a date, whichever release they have, so the lists, the
// stride and the `daily` functions must not change.

const MAZES = [
  { shape: 'square', size: '15' },
  { shape: 'hex', size: '12' },
  { shape: 'circle', size: '8' },
  { shape: 'triangle', size: '21x12' },
];

const PICTURES = `
rainbow tulip mushroom sunflower rose cottage hibiscus island valley frog pig fox puppy
kitten lion panda hedgehog squirrel tiger chick duck ladybug owl butterfly parrot bee fish
penguin whale crab turtle dolphin watermelon strawberry avocado burger cupcake pizza
doughnut pineapple car rocket sailboat helicopter fire-engine tractor steam-train heart gem
present crown robot kite paints guitar alien pumpkin snowman ghost dinosaur unicorn castle
dragon`
  .trim()
  .split(/\s+/);

/** Shares no factor with the number of pictures, so each has its day before any comes again. */
const PICTURE_STRIDE = 17;
const DAY_MS = 86_400_000;

const dayNumber = (date: string) => Math.abs(Date.parse(date) / DAY_MS);

/** The calendar date where the player is, as `2031-04-09`. */
export function localDate(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dailyMaze(date: string): Options {
  return { ...MAZES[dayNumber(date) % MAZES.length], algorithm: 'wilson', seed: date };
}

export function dailyDisks(date: string): Options {
  return { mode: 'classic', 'time-limit': '5', seed: date };
}

export function dailyPicture(date: string): Options {
  return {
    picture: PICTURES[(dayNumber(date) * PICTURE_STRIDE) % PICTURES.length]!,
    mode: 'guided',
  };
}

/** All the pictures in the order of their days, from the one after `id`. */
export function picturesAfter(id = ''): string[] {
  const from = PICTURES.indexOf(id);
  return PICTURES.map((_, day) => PICTURES[(from + (day + 1) * PICTURE_STRIDE) % PICTURES.length]!);
}

// Everyone must get the same picture on a date, so the list and the stride must not change.
import { dayNumber } from '../../core/meta.js';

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

export function pictureOfTheDay(date: string): string {
  return PICTURES[(dayNumber(date) * PICTURE_STRIDE) % PICTURES.length]!;
}

/** All the pictures in the order of their days, from the one after `id`. */
export function picturesAfter(id = ''): string[] {
  const from = PICTURES.indexOf(id);
  return PICTURES.map((_, day) => PICTURES[(from + (day + 1) * PICTURE_STRIDE) % PICTURES.length]!);
}

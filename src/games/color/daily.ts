// Everyone must get the same picture on a date, so the lists and the stride must not change.
// Pictures that join the gallery need a list of their own, from a later date.
import { dayNumber, LAST_FIRST_RELEASE_DATE } from '../../core/dates.js';

const idsIn = (text: string) => text.trim().split(/\s+/);

const FIRST_PICTURES = idsIn(`
rainbow tulip mushroom sunflower rose cottage hibiscus island valley frog pig fox puppy
kitten lion panda hedgehog squirrel tiger chick duck ladybug owl butterfly parrot bee fish
penguin whale crab turtle dolphin watermelon strawberry avocado burger cupcake pizza
doughnut pineapple car rocket sailboat helicopter fire-engine tractor steam-train heart gem
present crown robot kite paints guitar alien pumpkin snowman ghost dinosaur unicorn castle
dragon`);

const LATER_PICTURES = idsIn(`
cactus blossom sun maple-leaf palm volcano bouquet campsite bear mouse rabbit koala monkey
cow hamster raccoon elephant giraffe sloth songbird hatchling snail flamingo caterpillar
turkey rooster peacock shell octopus angelfish seal shark lobster ice-cream apple peach
cherries carrot cookie grapes taco cake bus taxi saucer airplane scooter ship balloon trophy
beach-umbrella teddy drum violin carousel crystal-ball clown planet t-rex wizard genie
circus fairy`);

const ALL_PICTURES = [...FIRST_PICTURES, ...LATER_PICTURES];

/** Shares no factor with the number of pictures, so each has its day before any comes again. */
const PICTURE_STRIDE = 17;

/** Days after the first release's begin with the pictures that it lacks, and then go on to its own. */
export function pictureOfTheDay(date: string): string {
  const day = dayNumber(date);
  const later = date > LAST_FIRST_RELEASE_DATE ? day - dayNumber(LAST_FIRST_RELEASE_DATE) - 1 : -1;
  const isNew = later >= 0 && Math.floor(later / LATER_PICTURES.length) % 2 === 0;
  const list = isNew ? LATER_PICTURES : FIRST_PICTURES;
  return list[(day * PICTURE_STRIDE) % list.length]!;
}

/** All the pictures in a mixed order, from the one after `id`. */
export function picturesAfter(id = ''): string[] {
  const from = ALL_PICTURES.indexOf(id);
  return ALL_PICTURES.map(
    (_, turn) => ALL_PICTURES[(from + (turn + 1) * PICTURE_STRIDE) % ALL_PICTURES.length]!,
  );
}

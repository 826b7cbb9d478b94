// Everyone must get the same picture on a date, so nothing here may change for a day that has come.
import {
  dayNumber,
  FIRST_ENDLESS_DATE,
  LAST_FIRST_RELEASE_DATE,
  weekdayOf,
} from '../../core/dates.js';
import type { Options } from '../../core/options.js';
import type { Pattern } from '../../pictures/patterns/catalog.js';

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

/** Shares no factor with the number of pictures, so each has its day before any comes again. */
const PICTURE_STRIDE = 17;

/** They take turns. Five do not divide a week, so each comes on every weekday. */
const FAMILIES: Pattern[] = ['town', 'mandala', 'quilt', 'stained-glass', 'landscape'];

/**
 * Each comes once, so later years need new pictures and dates. The dates are written out because
 * engines differ on lunar calendars, and the albums' seasons are only reckoned to a day or so.
 */
const OCCASION_PICTURES: Record<string, string> = {
  '2027-02-06': 'lucky-dragon',
  '2027-02-08': 'crescent',
  '2027-02-14': 'chocolates',
  '2027-03-09': 'mosque',
  '2027-03-28': 'bunny',
  '2027-06-21': 'wave',
  '2027-09-01': 'backpack',
  '2027-10-29': 'diya',
  '2027-10-31': 'black-cat',
  '2027-12-25': 'christmas-tree',
  '2027-12-26': 'menorah',
  '2028-01-01': 'fireworks',
  '2028-01-26': 'red-envelope',
  '2028-02-14': 'cupids-arrow',
  '2028-02-26': 'star-and-crescent',
  '2028-04-16': 'nest',
  '2028-06-21': 'sunglasses',
  '2028-09-01': 'books',
  '2028-10-17': 'lotus',
  '2028-10-31': 'vampire',
  '2028-12-13': 'star-of-david',
  '2028-12-25': 'santa',
  '2029-01-01': 'party-popper',
  '2029-02-13': 'red-lantern',
  '2029-02-14': 'teapot',
  '2029-04-01': 'lamb',
  '2029-06-21': 'cool-drink',
  '2029-09-01': 'schoolhouse',
  '2029-10-31': 'bat',
  '2029-11-05': 'temple',
  '2029-12-02': 'candle',
  '2029-12-25': 'snowflake',
  '2030-01-01': 'kadomatsu',
  '2030-02-03': 'firecracker',
  '2030-02-04': 'prayer-beads',
  '2030-02-14': 'love-letter',
  '2030-04-21': 'hyacinth',
  '2030-06-21': 'life-ring',
  '2030-09-01': 'globe',
  '2030-10-26': 'sparkler',
  '2030-10-31': 'spider',
  '2030-12-21': 'synagogue',
  '2030-12-25': 'sled',
  '2031-01-01': 'clover',
  '2031-02-14': 'ring',
  '2031-04-13': 'seedling',
  '2031-09-01': 'microscope',
  '2031-10-31': 'candy',
  '2031-11-14': 'sari',
  '2031-12-10': 'gelt',
  '2031-12-25': 'bell',
};

/**
 * The second release's picture for any date. Days after the first release's begin with the pictures
 * that it lacks, and then go on to its own.
 */
export function formerPictureOn(date: string): Options {
  const day = dayNumber(date);
  const later = date > LAST_FIRST_RELEASE_DATE ? day - dayNumber(LAST_FIRST_RELEASE_DATE) - 1 : -1;
  const isNew = later >= 0 && Math.floor(later / LATER_PICTURES.length) % 2 === 0;
  const list = isNew ? LATER_PICTURES : FIRST_PICTURES;
  return { picture: list[(day * PICTURE_STRIDE) % list.length]! };
}

/** The options that name the daily picture of a date. */
export function pictureOn(date: string): Options {
  if (date < FIRST_ENDLESS_DATE) return formerPictureOn(date);
  const picture = OCCASION_PICTURES[date];
  if (picture) return { picture };
  const day = dayNumber(date) - dayNumber(FIRST_ENDLESS_DATE);
  const isWeekend = weekdayOf(date) >= 5;
  return {
    pattern: FAMILIES[day % FAMILIES.length]!,
    size: isWeekend ? 'medium' : 'small',
    seed: date,
  };
}

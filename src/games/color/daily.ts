// Everyone must get the same picture on a date, so the lists and the stride must not change.
// A picture that joins the gallery must be kept out of `LATER_PICTURES` until a later date.
import { dayNumber, LAST_FIRST_RELEASE_DATE } from '../../core/meta.js';
import { GALLERY } from '../../pictures/gallery/catalog.js';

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

/** Later days begin with the pictures that the first release lacks, and then go on to its own. */
const LATER_PICTURES = GALLERY.map(({ id }) => id).filter((id) => !PICTURES.includes(id));

export function pictureOfTheDay(date: string): string {
  const day = dayNumber(date);
  const later = date > LAST_FIRST_RELEASE_DATE ? day - dayNumber(LAST_FIRST_RELEASE_DATE) - 1 : -1;
  const isNew = later >= 0 && Math.floor(later / LATER_PICTURES.length) % 2 === 0;
  const list = isNew ? LATER_PICTURES : PICTURES;
  return list[(day * PICTURE_STRIDE) % list.length]!;
}

/** All the pictures in a mixed order, from the one after `id`. */
export function picturesAfter(id = ''): string[] {
  const from = GALLERY.findIndex((entry) => entry.id === id);
  return GALLERY.map(
    (_, turn) => GALLERY[(from + (turn + 1) * PICTURE_STRIDE) % GALLERY.length]!.id,
  );
}

import { GALLERY } from '../../gallery/catalog.js';
import { UNTOUCHED, type PictureLibrary, type PictureProgress } from '../../library.js';
import { countByColor, usedColorCount, type Picture } from '../../model/picture.js';
import { recipeOf } from '../../picture-id.js';

/** One picture of the picker. */
export interface Card extends PictureProgress {
  id: string;
  name: string;
  /** The album of a gallery picture. */
  theme?: string;
  /** An own picture has it at once, and a gallery picture after `fetchPictures`. */
  picture?: Picture;
  /** A drawing's earlier version. */
  isOutdated?: boolean;
}

/** What the picture is wanted for. Only `playing` shows progress, and an `outline` needs a shape. */
export type Use = 'playing' | 'coloring' | 'drawing' | 'outline' | 'reveal';

/** With fewer blank cells than this, a picture's outline is its frame. */
const LEAST_BLANK_SHARE = 0.05;

export const cellsToColor = (picture: Picture): number =>
  countByColor(picture).reduce((sum, count) => sum + count, 0);

/** Of just two colors, one may be the paper. */
const hasOutline = (picture: Picture) =>
  usedColorCount(picture) === 2 ||
  cellsToColor(picture) <= (1 - LEAST_BLANK_SHARE) * picture.cells.length;

/** Fetches every album, for what only the cells can tell. One that cannot be had is passed over. */
export async function fetchPictures(library: PictureLibrary, cards: Card[]): Promise<void> {
  const lacking = cards.filter(({ theme, picture }) => theme && !picture);
  await Promise.allSettled(
    lacking.map(async (card) => (card.picture = await library.get(card.id))),
  );
}

export interface Stock {
  /** The own pictures, the gallery, and the generated pictures that have been played. */
  cards: Card[];
  /** By picture id. The finished ones are in it with the latest first. */
  progress: Map<string, PictureProgress>;
}

/** What there is for this use. Outside a game, that is no mystery and no drawing's earlier version. */
export async function readStock(
  library: PictureLibrary,
  use: Use,
  except: string[] = [],
): Promise<Stock> {
  const [own, progress] = await Promise.all([library.listOwn(), library.progress()]);
  const generated = use === 'outline' ? [] : [...progress.keys()].filter(recipeOf);
  const all: Card[] = [
    ...own.map((record) => ({ ...record, name: record.picture.name })),
    ...GALLERY,
    ...generated.map((id) => ({ id, name: '' })),
  ].map((entry) => ({ ...entry, ...(progress.get(entry.id) ?? UNTOUCHED) }));
  if (use === 'playing') return { cards: all, progress };

  const cards = all.filter(
    (card) => !card.isMystery && !card.isOutdated && !except.includes(card.id),
  );
  if (use !== 'outline') return { cards, progress };
  await fetchPictures(library, cards);
  return { cards: cards.filter(({ picture }) => picture && hasOutline(picture)), progress };
}

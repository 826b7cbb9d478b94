import 'fake-indexeddb/auto';
import { formatMessage } from '../../../src/i18n/messages.js';
import { fetchPictures, readStock } from '../../../src/pictures/components/picker/cards.js';
import { shelvesOf } from '../../../src/pictures/components/picker/shelves.js';
import { pictureMessages } from '../../../src/pictures/messages.js';

const WISH = { query: '', duration: undefined, size: 'small', date: '2031-10-25' };

/** The first cards on each shelf of the picker, by its key. `pack` replaces English texts. */
export async function cardsOnShelves(library, { use = 'playing', except, pack, ...wish } = {}) {
  const text = (key, values) => formatMessage(pack?.[key] ?? pictureMessages[key], values);
  const stock = await readStock(library, use, except);
  await fetchPictures(library, stock.cards);
  const shelves = shelvesOf(stock, use, { ...WISH, ...wish }, text);
  return Object.fromEntries(shelves.map((shelf) => [shelf.key, shelf.first(200)]));
}

export async function idsOnShelves(library, options) {
  const shelves = Object.entries(await cardsOnShelves(library, options));
  return Object.fromEntries(shelves.map(([key, cards]) => [key, cards.map(({ id }) => id)]));
}

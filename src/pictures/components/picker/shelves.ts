import { fingerprint } from '../../../core/random.js';
import type { Translate } from '../../../i18n/messages.js';
import { themesOn } from '../../gallery/seasons.js';
import { UNTOUCHED } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { isOwnId } from '../../model/own-id.js';
import { PATTERNS, type Pattern, type PatternSize } from '../../patterns/catalog.js';
import { generatedId, recipeOf } from '../../picture-id.js';
import { shownTitle } from '../../title.js';
import type { Card, Stock, Use } from './cards.js';
import { durationOf, type Duration } from './durations.js';
import { hasWords, search } from './search.js';

type Text = Translate<PictureMessages>;

/** Cards under one heading. */
export interface Shelf {
  /** A family's id, an album's theme, or the message key of the title. */
  key: string;
  kind: 'family' | 'album' | 'own' | 'played' | 'found';
  title: string;
  /** A family's is infinite. */
  count: number;
  first(count: number): Card[];
}

/** What the player has asked to see. */
export interface Wish {
  query: string;
  duration: Duration | undefined;
  /** Of the fresh pictures. */
  size: PatternSize;
  /** Decides the fresh pictures, and which album is in season. */
  date: string;
}

const SEED_LENGTH = 7;

/** Pictures and families that people look for by other words than their names, by message key. */
const FOUND_BY = {
  dogWords: ['puppy'],
  catWords: ['kitten'],
  flowerWords: ['tulip', 'rose', 'blossom', 'hibiscus', 'bouquet', 'sunflower'],
  landscapeWords: ['landscape'],
  townWords: ['town'],
};

const otherWords = (id: string, text: Text) =>
  (Object.keys(FOUND_BY) as (keyof typeof FOUND_BY)[])
    .filter((key) => FOUND_BY[key].includes(id))
    .map((key) => text(key));

const shelfOf = (key: string, kind: Shelf['kind'], title: string, cards: Card[]): Shelf => ({
  key,
  kind,
  title,
  count: cards.length,
  first: (count) => cards.slice(0, count),
});

/** Gives a family's first cards: the same all day, but for those that have been begun. */
function freshSupply({ progress }: Stock, pattern: Pattern, { size, date }: Wish): Shelf['first'] {
  const cards: Card[] = [];
  let turn = 0;
  return (count) => {
    while (cards.length < count) {
      const seed = fingerprint([date, pattern, size, turn++].join()).slice(-SEED_LENGTH);
      const id = generatedId({ pattern, size, seed });
      const { game, isFinished, isMystery } = progress.get(id) ?? UNTOUCHED;
      if (!game && !isFinished && !isMystery) cards.push({ id, name: '', ...UNTOUCHED });
    }
    return cards.slice(0, count);
  };
}

function familyShelves(stock: Stock, wish: Wish, text: Text): Shelf[] {
  return search(PATTERNS, wish.query, (pattern) => [
    text(pattern),
    ...otherWords(pattern, text),
  ]).map((pattern) => ({
    key: pattern,
    kind: 'family',
    title: text(pattern),
    count: Infinity,
    first: freshSupply(stock, pattern, wish),
  }));
}

const albumName = (theme: string, text: Text) => text('themeName', { id: theme, name: theme });
const isUnderWay = ({ game, percent, isMystery }: Card) => isMystery || (game && percent < 100);
const isMine = ({ id, isOutdated }: Card) => isOwnId(id) && !isOutdated;

/** A mystery is not found by its name, its family or its album. */
function namesOf(card: Card, text: Text): string[] {
  const title = shownTitle(card, text);
  if (isMine(card)) return [title, text('myPictures')];
  return card.theme && !card.isMystery
    ? [title, albumName(card.theme, text), ...otherWords(card.id, text)]
    : [title];
}

/** An untouched mystery has no game yet, and is the latest. */
function underWayShelf(cards: Card[], text: Text): Shelf {
  const playedAt = ({ game }: Card) => game?.updatedAt ?? Number.MAX_SAFE_INTEGER;
  const latestFirst = cards.filter(isUnderWay).sort((a, b) => playedAt(b) - playedAt(a));
  return shelfOf('underWay', 'played', text('underWay'), latestFirst);
}

function finishedShelf(cards: Card[], { progress }: Stock, text: Text): Shelf {
  const finished = cards.filter(({ isFinished, isMystery }) => isFinished && !isMystery);
  const byId = new Map(finished.map((card) => [card.id, card]));
  const latestFirst = [...progress.keys()].flatMap((id) => byId.get(id) ?? []);
  return shelfOf('album', 'played', text('album'), latestFirst);
}

/** The cards that are listed somewhere, and take as long as is wished. */
export function cardsWithin(stock: Stock, duration: Duration | undefined): Card[] {
  return stock.cards
    .filter((card) => card.theme || isMine(card) || card.isFinished || isUnderWay(card))
    .filter((card) => !duration || durationOf(card) === duration);
}

/** The shelves that have anything on them, in the order to show. */
export function shelvesOf(stock: Stock, use: Use, wish: Wish, text: Text): Shelf[] {
  const cards = cardsWithin(stock, wish.duration);
  const hasFamilies = use !== 'outline' && wish.duration !== 'tiny';
  const families = hasFamilies ? familyShelves(stock, wish, text) : [];
  const filled = (...shelves: Shelf[]) => shelves.filter(({ count }) => count > 0);
  if (hasWords(wish.query)) {
    const found = search(cards, wish.query, (card) => namesOf(card, text));
    return filled(
      ...families,
      shelfOf('found', 'found', text('found', { count: found.length }), found),
    );
  }

  const own = shelfOf('myPictures', 'own', text('myPictures'), cards.filter(isMine));
  const finished = finishedShelf(cards, stock, text);
  const albums = themesOn(wish.date).map((theme) => {
    const inAlbum = cards.filter((card) => card.theme === theme && !card.isMystery);
    return shelfOf(theme, 'album', albumName(theme, text), inAlbum);
  });
  if (use === 'playing')
    return filled(underWayShelf(cards, text), ...families, own, finished, ...albums);
  if (use === 'outline') return filled(own, ...albums);
  // A figure on a blank ground makes a better maze than a picture that fills its frame.
  if (use === 'reveal') return filled(own, ...albums, ...families);
  // A generated picture that has been begun is on no other shelf.
  const generated = cards.filter(({ id, isMystery }) => recipeOf(id) && !isMystery);
  return filled(underWayShelf(generated, text), own, ...families, finished, ...albums);
}

import type { Translate } from '../../../i18n/messages.js';
import { GALLERY } from '../../../pictures/gallery/catalog.js';
import { loadGalleryPicture } from '../../../pictures/gallery/load.js';
import { snapshot } from '../../../pictures/components/grid/bitmap.js';
import { isOwnId } from '../../../pictures/model/own-id.js';
import type { PictureGame } from '../../../pictures/picture-store.js';
import type { ColorMessages } from '../messages.js';
import { titleOf } from '../title.js';

/** One picture of the gallery dialog. Its drawing comes later. */
export interface Card {
  id: string;
  title: string;
  /** The game that keeps the picture, or that has come furthest in it. */
  game: PictureGame | undefined;
  percent: number;
  drawn?: { thumbnail: HTMLCanvasElement; columns: number; rows: number };
}

export interface CardGroup {
  title: string;
  cards: Card[];
}

/**
 * The player's own pictures, the gallery by theme, and an album that takes the finished ones out
 * of both. It needs only the games' summaries.
 */
export function groupCards(games: PictureGame[], text: Translate<ColorMessages>): CardGroup[] {
  const gameByPicture = new Map<string, PictureGame>();
  for (const game of games) {
    const known = gameByPicture.get(game.pictureId);
    if (!known || (game.percent ?? 0) > (known.percent ?? 0))
      gameByPicture.set(game.pictureId, game);
  }
  const cardOf = (id: string, title: string): Card => {
    const game = gameByPicture.get(id);
    return { id, title, game, percent: game?.percent ?? 0 };
  };

  const own = [...gameByPicture]
    .filter(([id]) => isOwnId(id))
    .map(([id, { name }]) => cardOf(id, name));
  const themes = [...new Set(GALLERY.map(({ theme }) => theme))].map((theme) => ({
    title: text('themeName', { id: theme, name: theme }),
    cards: GALLERY.filter((entry) => entry.theme === theme).map(({ id, name }) =>
      cardOf(id, titleOf(id, name, text)),
    ),
  }));
  const groups = [{ title: text('myPictures'), cards: own }, ...themes];
  const isFinished = ({ percent }: Card) => percent === 100;
  return [
    { title: text('album'), cards: groups.flatMap(({ cards }) => cards.filter(isFinished)) },
    ...groups.map(({ title, cards }) => ({
      title,
      cards: cards.filter((card) => !isFinished(card)),
    })),
  ].filter(({ cards }) => cards.length > 0);
}

/** Whether the card can be drawn only by replaying its game. */
export const needsReplay = ({ game }: Card): boolean => game !== undefined;

/** Shows the picture as far as it is colored, or finished if it is untouched and no mystery. */
export async function drawCard(card: Card): Promise<void> {
  const played = await card.game?.read();
  const picture = played?.picture ?? (await loadGalleryPicture(card.id));
  if (!picture) return;
  if (played) card.percent = played.percent;
  const isMystery = card.game?.isMystery;
  const thumbnail = snapshot(
    picture,
    card.percent > 0 || isMystery ? played?.filled : undefined,
    isMystery,
  );
  card.drawn = { thumbnail, columns: picture.columns, rows: picture.rows };
}

import type { Translate } from '../../../core/messages.js';
import { GALLERY } from '../../../pictures/gallery/catalog.js';
import { loadGalleryPicture } from '../../../pictures/gallery/load.js';
import { snapshot } from '../../../pictures/grid/bitmap.js';
import { isOwnId } from '../../../pictures/own-id.js';
import type { PictureGame } from '../../../pictures/picture-store.js';
import { titleOf, type ColorMessages } from '../messages.js';

/** One picture of the gallery dialog. Its drawing comes later. */
export interface Card {
  id: string;
  title: string;
  /** The game that keeps the picture, or the player's progress in it. */
  game: PictureGame | undefined;
  /** Progress is shown only for the present mode. */
  showsProgress: boolean;
  percent: number;
  drawn?: { thumbnail: HTMLCanvasElement; columns: number; rows: number };
}

export interface CardGroup {
  title: string;
  isOwn: boolean;
  cards: Card[];
}

/** The player's own pictures, then the gallery by theme, from the games' summaries alone. */
export function groupCards(
  games: PictureGame[],
  mode: string,
  text: Translate<ColorMessages>,
): CardGroup[] {
  const gameByPicture = new Map<string, PictureGame>();
  for (const game of games) {
    const known = gameByPicture.get(game.pictureId);
    if (!known || (known.mode !== mode && game.mode === mode))
      gameByPicture.set(game.pictureId, game);
  }
  const cardOf = (id: string, title: string): Card => {
    const game = gameByPicture.get(id);
    const showsProgress = game?.mode === mode;
    return { id, title, game, showsProgress, percent: showsProgress ? (game.percent ?? 0) : 0 };
  };

  const own = [...gameByPicture]
    .filter(([id]) => isOwnId(id))
    .map(([id, { name }]) => cardOf(id, name));
  const themes = [...new Set(GALLERY.map(({ theme }) => theme))].map((theme) => ({
    title: text('themeName', { name: theme }),
    isOwn: false,
    cards: GALLERY.filter((entry) => entry.theme === theme).map(({ id, name }) =>
      cardOf(id, titleOf(id, name, text)),
    ),
  }));
  return [
    ...(own.length > 0 ? [{ title: text('myPictures'), isOwn: true, cards: own }] : []),
    ...themes,
  ];
}

/** Whether the card can be drawn only by replaying its game. */
export const needsReplay = ({ id, showsProgress }: Card): boolean => showsProgress || isOwnId(id);

/** Shows the picture as far as it is colored, or finished if it is untouched. */
export async function drawCard(card: Card): Promise<void> {
  const played = needsReplay(card) ? await card.game?.read() : undefined;
  const picture = played?.picture ?? (await loadGalleryPicture(card.id));
  if (!picture) return;
  if (played && card.showsProgress) card.percent = played.percent;
  const thumbnail = snapshot(picture, card.percent > 0 ? played?.filled : undefined);
  card.drawn = { thumbnail, columns: picture.columns, rows: picture.rows };
}

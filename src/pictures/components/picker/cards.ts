import type { Translate } from '../../../i18n/messages.js';
import { GALLERY } from '../../gallery/catalog.js';
import { UNTOUCHED, type PictureLibrary, type PictureProgress } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { isOwnId } from '../../model/own-id.js';

/** One picture of the picker. */
export interface Card extends PictureProgress {
  id: string;
  name: string;
}

export interface CardGroup {
  title: (text: Translate<PictureMessages>) => string;
  cards: Card[];
}

/**
 * The player's own pictures, and the gallery by theme. `withProgress`, the finished ones move to an
 * album and the mysteries to a group that gives no theme away. Without it, mysteries are left out.
 */
export async function groupCards(
  library: PictureLibrary,
  withProgress: boolean,
  except: string[] = [],
): Promise<CardGroup[]> {
  const [own, progress] = await Promise.all([library.listOwn(), library.progress()]);
  const cardOf = (id: string, name: string): Card => ({
    id,
    name,
    ...(progress.get(id) ?? UNTOUCHED),
  });
  const ownCards = (areOutdated: boolean) =>
    own
      .filter(({ id, isOutdated = false }) => isOutdated === areOutdated && !except.includes(id))
      .map(({ id, picture }) => cardOf(id, picture.name));
  const themes = [...new Set(GALLERY.map(({ theme }) => theme))].map((theme): CardGroup => ({
    title: (text) => text('themeName', { id: theme, name: theme }),
    cards: GALLERY.filter((each) => each.theme === theme).map(({ id, name }) => cardOf(id, name)),
  }));
  const groups: CardGroup[] = [
    { title: (text) => text('myPictures'), cards: ownCards(false) },
    ...themes,
  ];

  /** Moves cards out of the groups above. */
  const take = (isWanted: (card: Card) => boolean): Card[] =>
    groups.flatMap((group) => {
      const taken = group.cards.filter(isWanted);
      group.cards = group.cards.filter((card) => !isWanted(card));
      return taken;
    });
  const mysteries = take(({ id, isMystery }) => isMystery && !(withProgress && isOwnId(id)));
  if (withProgress) {
    const isInAlbum = ({ isFinished, isMystery }: Card) => isFinished && !isMystery;
    const finished = [...ownCards(true).filter(isInAlbum), ...take(isInAlbum)];
    groups.unshift(
      { title: (text) => text('mystery'), cards: mysteries },
      { title: (text) => text('album'), cards: finished },
    );
  }
  return groups.filter(({ cards }) => cards.length > 0);
}

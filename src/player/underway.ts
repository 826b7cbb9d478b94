// The games that the player can go on with.
import { GAMES } from '../games/registry.js';
import { puzzleTitle } from '../games/titles.js';
import { joined, pageLocale } from '../i18n/page-text.js';
import { PictureLibrary } from '../pictures/library.js';
import { isMystery } from '../pictures/mystery.js';
import { pictureIdOf } from '../pictures/picture-id.js';
import type { Stores } from '../storage/stores.js';
import type { GameSummary } from '../storage/summary.js';
import { t } from './messages.js';
import { rivalName, shortDate, visitTitle } from './titles.js';
import { visitOf, type Visit } from './visit.js';

export interface Underway {
  summary: GameSummary;
  visit: Visit;
  /** In the language that the page has when it is called. */
  title(): string;
}

/** The games that are begun and not ended, the latest first. An import can leave a puzzle with two. */
export async function listUnderway(stores: Stores): Promise<Underway[]> {
  const library = new PictureLibrary(stores);
  const [own, progress] = await Promise.all([library.listOwn(), library.progress()]);
  const lists = GAMES.map(async (game) => {
    const begun = (await stores.games.list(game.id)).filter(({ isUnderway }) => isUnderway);
    const describe = async (summary: GameSummary): Promise<Underway> => {
      const ownName = own.find(({ id }) => id === summary.options.picture)?.picture.name;
      const visit = await visitOf(stores, game, summary.options);
      // A game in another mode may have solved it, and only an own picture's name gives nothing away.
      const isSecret =
        isMystery(summary) &&
        ownName === undefined &&
        !progress.get(pictureIdOf(summary.options)!)?.isFinished;
      const title = () => (isSecret ? mysteryTitle(visit) : titleOf(summary, visit, ownName));
      return { summary, visit, title };
    };
    return Promise.all(begun.map(describe));
  });
  return (await Promise.all(lists))
    .flat()
    .sort((a, b) => b.summary.updatedAt - a.summary.updatedAt);
}

const mysteryTitle = (visit: Visit) =>
  joined(t('mystery'), visit.kind === 'daily' && shortDate(visit.date));

function titleOf(summary: GameSummary, visit: Visit, ownName: string | undefined): string {
  const title =
    visitTitle(visit) ?? puzzleTitle(summary.game, summary.options, pageLocale(), ownName);
  return joined(title, visit.race && rivalName(visit.race.rival));
}

// The games that the player can go on with.
import { GAMES } from '../games/registry.js';
import { puzzleTitle } from '../games/titles.js';
import { joined, pageLocale } from '../i18n/page-text.js';
import { PictureLibrary } from '../pictures/library.js';
import { isMystery } from '../pictures/mystery.js';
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
  const own = await new PictureLibrary(stores).listOwn();
  const lists = GAMES.map(async (game) => {
    const begun = (await stores.games.list(game.id)).filter(({ isUnderway }) => isUnderway);
    const describe = async (summary: GameSummary): Promise<Underway> => {
      const ownName = own.find(({ id }) => id === summary.options.picture)?.picture.name;
      const visit = await visitOf(stores, game, summary.options);
      return { summary, visit, title: () => titleOf(summary, visit, ownName) };
    };
    return Promise.all(begun.map(describe));
  });
  return (await Promise.all(lists))
    .flat()
    .sort((a, b) => b.summary.updatedAt - a.summary.updatedAt);
}

function titleOf(summary: GameSummary, visit: Visit, ownName: string | undefined): string {
  // Only an own picture's name gives nothing away.
  if (isMystery(summary) && ownName === undefined)
    return joined(t('mystery'), visit.kind === 'daily' && shortDate(visit.date));
  const title =
    visitTitle(visit) ?? puzzleTitle(summary.game, summary.options, pageLocale(), ownName);
  return joined(title, visit.race && rivalName(visit.race.rival));
}

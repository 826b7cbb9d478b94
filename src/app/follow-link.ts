import type { GameMeta } from '../core/meta.js';
import { without } from '../core/options.js';
import type { GameErrorDetail } from '../element/events.js';
import type { GameTag } from './game-tag.js';
import { loadGameList } from './games.js';
import { damagedLink, readLink } from './links.js';

/** Opens a link's puzzle, with its progress if it has any. The game before it stays saved. */
export async function followLink(game: GameMeta, element: GameTag, query: string): Promise<void> {
  const options = readLink(query, Object.keys(game.fields));
  if (!options) throw damagedLink();
  try {
    await element.open(options);
    for (const [name, { isSetting, choices }] of Object.entries(game.fields)) {
      const value = choices?.find((choice) => choice === options[name]);
      if (isSetting && value) element.setAttribute(name, value);
      else if (isSetting) element.removeAttribute(name);
    }
  } catch (failure) {
    const { code } = failure as GameErrorDetail;
    // A later link has taken this one's place.
    if (code === 'cancelled') return;
    throw code.startsWith('missing-') || code === 'part-not-loaded'
      ? failure
      : damagedLink(failure);
  }
}

/** Puts a new puzzle on the board, and unlike the game's own button, keeps the one that was there. */
export async function startAnother(game: GameMeta, element: GameTag): Promise<void> {
  await element.whenReady();
  const { status, options } = element.state;
  if (status === 'ready') return;
  const gameList = await loadGameList();
  const kept = (await gameList.list(game.id)).filter(({ isDisposable }) => !isDisposable);
  await element.open(
    game.another?.(
      options,
      kept.map((summary) => summary.options),
    ) ?? without(options, 'seed'),
  );
}

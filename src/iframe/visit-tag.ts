// The tag that plays a frame's link, and follows the visitor when they choose another puzzle.
import { fits, puzzleKey, type Options } from '../core/options.js';
import type { GameTag } from '../element/game-tag.js';
import { isDailyOn } from '../player/daily.js';
import { occasionOf, rivalName } from '../player/titles.js';
import type { Visit } from '../player/visit.js';

/** Where a frame may store nothing, merely reading this throws. The game then plays without a word of it. */
function mayStore(): boolean {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

export function isPuzzleOf(visit: Visit, options: Options): boolean {
  return visit.kind === 'daily'
    ? isDailyOn(visit.game, options, visit.date)
    : fits(options, visit.options);
}

export function createTag(visit: Visit): GameTag {
  const { game, options, race } = visit;
  const isMystery = visit.kind === 'daily' && game.daily.isMystery;
  const attributes = { ...options, ...(isMystery && { mystery: 'on' }) };
  const tag = document.createElement(game.tag) as GameTag;
  for (const [name, value] of Object.entries(attributes)) if (value) tag.setAttribute(name, value);
  if (mayStore()) tag.setAttribute('storage-key', `play/${puzzleKey(attributes)}`);
  const occasion = occasionOf(visit);
  tag.addEventListener('game-ready', () =>
    Object.assign(tag, { occasion: isPuzzleOf(visit, tag.state.options) ? occasion : undefined }),
  );
  return Object.assign(tag, {
    occasion,
    ...(race && { rival: race.run, messages: { rivalName: rivalName(race.rival) } }),
  });
}

import type { GameMeta } from '../../core/meta.js';
import type { Options } from '../../core/options.js';
import type { GameTag } from '../game-tag.js';
import { gameById, GAMES } from '../games.js';
import { PROGRESS_FIELDS, damagedLink, readLink } from '../links.js';
import { isDate } from '../progress/days.js';
import { LEVELS } from '../progress/levels.js';
import { nameOf, readRival } from '../progress/rival.js';

interface Play {
  game: GameMeta;
  attributes: Options;
  properties?: Pick<GameTag, 'rival' | 'messages'>;
}

/** What a tag needs to play any of the app's links. */
export async function readPlayLink(
  page: string,
  fields: Options,
  maxLength: number,
): Promise<Play> {
  const game = page ? gameById(page) : GAMES[0];
  const query = new URLSearchParams(fields).toString();
  const link =
    game && readLink(query, [...Object.keys(game.fields), ...PROGRESS_FIELDS], maxLength);
  if (!game || !link) throw damagedLink();
  const { rival: packed, name = '', daily, level, ...attributes } = link;

  if (packed) {
    const { saved, options } = await readRival(game, packed);
    const messages = { rivalName: () => nameOf({ packed, name }) };
    return { game, attributes: options, properties: { rival: saved, messages } };
  }
  if (isDate(daily)) return { game, attributes: { ...game.daily(daily!), mystery: 'on' } };
  const ofLevel = game.id === 'maze' && LEVELS[Number(level) - 1];
  if (ofLevel) return { game, attributes: ofLevel };
  if (daily ?? level) throw damagedLink();
  return { game, attributes };
}

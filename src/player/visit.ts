// Which puzzle is played and why: read from a link, or for a stored game, from the stores.
import { isSamePuzzle, type Options } from '../core/options.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { isDate } from './calendar.js';
import { dailyDateOf, isDailyOn } from './daily.js';
import { damagedLink } from './errors.js';
import { JOURNEY_GAME, levelOf, LEVELS } from './journey.js';
import { readFields } from './links.js';
import type { Race } from './races.js';

type Reason = { kind: 'free' } | { kind: 'daily'; date: string } | { kind: 'level'; level: number };

export type Visit = Reason & {
  game: GameMeta;
  /** A link may leave options out, and the game then takes its defaults. */
  options: Options;
  /** Any puzzle can be raced, a daily or a level too. */
  race?: Race;
};

/** The fields that say why a puzzle is played. The others are attributes of the game's tag. */
const REASON_FIELDS = ['daily', 'level', 'rival', 'name'];

const loadRaces = () => import('./races.js');

/** Reads the query of a link to `game`, or rejects with `damaged-link`. */
export async function parseLink(game: GameMeta, query: string, maxLength?: number): Promise<Visit> {
  const fields = readFields(query, [...Object.keys(game.fields), ...REASON_FIELDS], maxLength);
  if (!fields) throw damagedLink();
  const { rival: packed, name = '', daily: date, level: levelText, ...options } = fields;

  if (packed !== undefined) {
    const race = await (await loadRaces()).raceAgainst(game, { packed, name });
    return { kind: 'free', game, options: race.options, race };
  }
  if (date !== undefined) {
    const daily = isDate(date) && { ...game.daily.optionsOn(date), ...options };
    if (!daily || !isDailyOn(game, daily, date)) throw damagedLink();
    return { kind: 'daily', game, options: daily, date };
  }
  if (levelText !== undefined) {
    const level = Number(levelText);
    if (game !== JOURNEY_GAME || !LEVELS[level - 1]) throw damagedLink();
    return { kind: 'level', game, options: LEVELS[level - 1]!, level };
  }
  return { kind: 'free', game, options };
}

/** The fields of a link to this visit. A daily's give its date, and so keep a mystery. */
export function fieldsOf(visit: Visit): Options {
  if (visit.kind !== 'daily') return visit.options;
  const usual = visit.game.daily.optionsOn(visit.date);
  const others = Object.entries(visit.options).filter(([name, value]) => usual[name] !== value);
  return { daily: visit.date, ...Object.fromEntries(others) };
}

/** Why the puzzle with these complete `options` is being played, leaving races aside. */
export async function visitOf(stores: Stores, game: GameMeta, options: Options): Promise<Visit> {
  const level = levelOf(game.id, options);
  if (level > 0) return { kind: 'level', game, options, level };
  const date = await dailyDateOf(stores, game, options);
  return date ? { kind: 'daily', game, options, date } : { kind: 'free', game, options };
}

/** The visit of the puzzle on a board. It keeps what the `latest` visit knew of the same puzzle. */
export async function presentVisit(
  stores: Stores,
  game: GameMeta,
  options: Options,
  latest: Visit | undefined,
): Promise<Visit> {
  const isSameDaily = latest?.kind === 'daily' && isDailyOn(game, options, latest.date);
  const visit = isSameDaily ? { ...latest, options } : await visitOf(stores, game, options);
  const hasRival = game.canRace && (await stores.rivals.get(game.id)) !== undefined;
  const race =
    latest?.race ?? (hasRival ? await (await loadRaces()).lastRace(stores, game) : undefined);
  return { ...visit, race: race && isSamePuzzle(race.options, options) ? race : undefined };
}

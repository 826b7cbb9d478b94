// Which puzzle is played and why: read from a link, or for a stored game, from the stores.
import { isSamePuzzle, parseOptions, type Options } from '../core/options.js';
import type { SavedGame } from '../core/saved-game.js';
import type { GameMeta } from '../games/meta.js';
import type { Stores } from '../storage/stores.js';
import { hasCome, isDate } from './calendar.js';
import { dailyDateOf, isDailyOn } from './daily.js';
import { damagedLink, linkError } from './errors.js';
import { levelOf, LEVELS } from './journey.js';
import { linkTo, readFields } from './links.js';
import { puzzleId } from './puzzle-id.js';
import type { Race } from './races.js';

type Reason = { kind: 'free' } | { kind: 'daily'; date: string } | { kind: 'level'; level: number };

export type Visit = Reason & {
  game: GameMeta;
  /** Complete, unless a typed link leaves some to the game, as it does the seed of a random maze. */
  options: Options;
  /** Any puzzle can be raced, a daily or a level too. */
  race?: Race;
  /** A game under way, which a frame on another site hands to the app. */
  progress?: SavedGame;
};

/** The fields that say why a puzzle is played. The others are attributes of the game's tag. */
const REASON_FIELDS = ['daily', 'level', 'rival', 'name', 'progress'];

/** A link with progress goes straight from a frame to the app, and may hold a large picture. */
const MAX_PROGRESS_LETTERS = 1_000_000;

const loadRaces = () => import('./races.js');

/** Free play, of the game's usual puzzle unless `options` say otherwise. */
export const freeVisit = (game: GameMeta, options: Options = {}): Visit => ({
  kind: 'free',
  game,
  options,
});

/** Reads the query of a link to `game`, or rejects with `damaged-link`. */
export async function parseLink(game: GameMeta, query: string, maxLength?: number): Promise<Visit> {
  const limit = query.includes('&progress=') ? MAX_PROGRESS_LETTERS : maxLength;
  const fields = readFields(query, [...Object.keys(game.fields), ...REASON_FIELDS], limit);
  if (!fields) throw damagedLink();
  const { progress, ...others } = fields;
  const visit = await visitFrom(game, others);
  if (progress === undefined) return visit;
  const brought = await (await loadRaces()).readProgress(game, progress);
  if (visit.kind === 'daily' && !isDailyOn(game, brought.options, visit.date)) throw damagedLink();
  return { ...visit, ...brought };
}

async function visitFrom(game: GameMeta, fields: Options): Promise<Visit> {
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
    if (LEVELS[level - 1]?.game !== game) throw damagedLink();
    return { kind: 'level', game, options: LEVELS[level - 1]!.options, level };
  }
  return freeVisit(game, options);
}

/**
 * The same, but it also rejects values that the game refuses, and a day that has not come. The
 * player's own challenge becomes a race against their best run.
 */
export async function readLink(stores: Stores, game: GameMeta, query: string): Promise<Visit> {
  const [visit, { parsers }] = await Promise.all([
    parseLink(game, query),
    game.loadDefinition(stores),
  ]);
  const { options, errors } = parseOptions(parsers, visit.options);
  const [refusal] = errors.values();
  if (refusal) throw damagedLink(refusal);
  if (visit.kind === 'daily' && !hasCome(visit.date)) throw linkError('future-day');
  // A link that was typed may spell its values in any way that an attribute can.
  if (!visit.race) return visit.kind === 'free' ? { ...visit, options } : visit;
  return { ...visit, race: await (await loadRaces()).recognizeOwnRun(stores, game, visit.race) };
}

/** The fields of a link to this visit. A daily's give its date, and so keep a mystery. */
export function fieldsOf(visit: Visit): Options {
  if (visit.kind !== 'daily') return visit.options;
  // A day that was begun in the second release may have another puzzle than its date gives now.
  if (!isDailyOn(visit.game, visit.options, visit.date)) return visit.options;
  const usual = visit.game.daily.optionsOn(visit.date);
  const others = Object.entries(visit.options).filter(([name, value]) => usual[name] !== value);
  return { daily: visit.date, ...Object.fromEntries(others) };
}

/** With the `options` of a finish, the link leads to that game, in whatever mode it was played. */
export function dailyLink(game: GameMeta, date: string, options?: Options): string {
  const visit = {
    kind: 'daily',
    game,
    date,
    options: options ?? game.daily.optionsOn(date),
  } as const;
  return linkTo(game.id, fieldsOf(visit));
}

/**
 * Why the puzzle with these complete `options` is being played. A picture is the daily of many
 * days, so `asked`, the last visit that a link asked for, may tell which.
 */
export async function visitOf(
  stores: Stores,
  game: GameMeta,
  options: Options,
  asked?: Visit,
): Promise<Visit> {
  const askedRace =
    asked?.race && isSamePuzzle(asked.race.options, options) ? asked.race : undefined;
  const puzzle = { game, options, race: askedRace ?? (await raceOn(stores, game, options)) };
  const level = levelOf(game.id, options);
  if (level > 0) return { kind: 'level', level, ...puzzle };
  const isAsked = asked?.kind === 'daily' && isDailyOn(game, options, asked.date);
  const date = isAsked ? asked.date : await dailyDateOf(stores, game, options);
  return date ? { kind: 'daily', date, ...puzzle } : { kind: 'free', ...puzzle };
}

async function raceOn(stores: Stores, game: GameMeta, options: Options): Promise<Race | undefined> {
  // The second release kept one rival for each game, under the game's id.
  const ids = game.canRace ? [puzzleId(game, options), game.id] : [];
  const rivals = await Promise.all(ids.map((id) => Promise.resolve(stores.rivals.get(id))));
  return rivals.some(Boolean) ? (await loadRaces()).storedRace(stores, game, options) : undefined;
}

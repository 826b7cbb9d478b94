// A whole game as text for a link. See docs/formats.md.
import { isRecord } from './checks.js';
import type { Options } from './options.js';
import { packJson, unpackJson } from './packing.js';
import { fingerprint } from './random.js';
import type { AnyRules } from './rules.js';
import {
  refuseNewer,
  SAVE_VERSION,
  saveError,
  type Entry,
  type SavedGame,
  type SavedView,
} from './saved-game.js';
import { Session, type AnySession } from './session.js';
import type { Work } from './work.js';

const PREFIX = 's1_';
const MOST_BYTES = 1_000_000;
const MOST_ENTRIES = 100_000;

function rulesOf(game: unknown, allRules: AnyRules[]): AnyRules {
  const rules = allRules.find((each) => each.game === game);
  if (!rules) throw saveError('damaged-save');
  return rules;
}

/** What a save must be of. Another is refused before anything is replayed. */
export interface ExpectedSave {
  game?: string;
  /** All of the puzzle's options, as `state.options` has them. */
  options?: Options;
}

export function* restoreAny(
  saved: unknown,
  allRules: AnyRules[],
  { game, options }: ExpectedSave = {},
): Work<AnySession> {
  refuseNewer(saved);
  const rules = rulesOf(isRecord(saved) && saved.game, allRules);
  if (game !== undefined && game !== rules.game)
    throw saveError('wrong-game', { game: rules.game });
  return yield* Session.restoreInSteps(rules, saved, () => 0, { options });
}

export async function packRun({
  rules,
  savedPuzzle,
  log,
  elapsedMs,
  view,
}: AnySession): Promise<string> {
  const { fields, tickMs = 1 } = rules.packing;
  const values = fields.map((name) => (savedPuzzle as Record<string, unknown>)[name] ?? null);
  while (values.at(-1) === null) values.pop();
  const ticks = [...log.map(([atMs]) => atMs), elapsedMs].map((ms) => Math.floor(ms / tickMs));
  let cell = 0;
  // A cell is written as its difference from the last one. Those repeat, and so compress well.
  const actions = log.map(([, action, joined]) => {
    if (typeof action !== 'number') return joined ? { joined: action } : action;
    const step = action - cell;
    cell = action;
    return step;
  });
  const parts = [
    SAVE_VERSION,
    rules.game,
    values,
    ticks.map((tick, at) => tick - (ticks[at - 1] ?? 0)),
    actions,
  ];
  if (rules.showsHelp?.(view)) parts.push([view]);
  return PREFIX + (await packJson(parts));
}

function readRun(parts: unknown, id: string, allRules: AnyRules[]): SavedGame {
  const [version, game, values, gaps, actions, [view = {}] = []] = parts as [
    number,
    string,
    unknown[],
    number[],
    unknown[],
    SavedView[]?,
  ];
  const { fields, tickMs = 1, mostEntries = MOST_ENTRIES } = rulesOf(game, allRules).packing;
  if (actions.length > mostEntries) throw saveError('damaged-save');
  let [atMs, cell] = [0, 0];
  const times = gaps.map((gap) => (atMs += gap * tickMs));
  const log = actions.map((action, at): Entry => {
    if (isRecord(action) && 'joined' in action) return [times[at]!, action.joined, 1];
    return [times[at]!, typeof action === 'number' ? (cell += action) : action];
  });
  const puzzle = Object.fromEntries(fields.map((name, at) => [name, values[at] ?? undefined]));
  return { version, game, id, puzzle, log, elapsedMs: atMs, view };
}

/** The save is not yet checked. Its id follows from the text. */
export async function unpackRun(text: string, allRules: AnyRules[]): Promise<SavedGame> {
  const packed = String(text).trim();
  if (!packed.startsWith(PREFIX))
    throw saveError(/^s\d+_/.test(packed) ? 'newer-save' : 'damaged-save');
  const parts = await unpackJson(packed.slice(PREFIX.length), MOST_BYTES);
  try {
    return readRun(parts, fingerprint(packed), allRules);
  } catch {
    throw saveError('damaged-save');
  }
}
